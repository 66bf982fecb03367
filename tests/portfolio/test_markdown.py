from hypothesis import assume, given, settings
from hypothesis import strategies as st

from concierge.portfolio.syntax.markdown import parse_fully, parse_markdown, parse_simple

WORDS = st.lists(
    st.sampled_from([*" *_`#|-.,~\\é", "ab", "12", "**", "**ab**", "[a](b)", "&amp;", "![a](b.png)"]), max_size=5
)
MARKERS = st.sampled_from(["", "", "- ", "* ", "## "])
LINES = st.just("") | st.builds(
    lambda *parts: "".join(parts), MARKERS, st.sampled_from(["A", "7", "**A"]), WORDS.map("".join)
)


@settings(max_examples=300)
@given(st.lists(LINES, max_size=4).map("\n".join))
def test_the_quick_way_reads_exactly_as_the_library_does(text):
    quick = parse_simple(text, 3)
    assume(quick is not None)

    assert quick == parse_fully(text, 3)


def test_labelled_lines_stay_apart_and_wrapped_ones_join():
    blocks = parse_markdown("**Licence**: MIT\n**Status**: live\n\nNote: this line\nwas wrapped").blocks

    assert [block.text for block in blocks] == ["Licence: MIT", "Status: live", "Note: this line was wrapped"]


def test_markup_becomes_plain_blocks():
    prose = parse_markdown(
        "Title\n=====\n> A [link](https://example.com), `code` and ~~not~~ more.\n\n1. One\n   - Two\n\n"
        "<ul><li><p>Three &amp; four</p></li></ul>\n\n```\nlisting\n```\n<!-- note\n\nto self -->"
    )

    assert [(block.kind, block.text) for block in prose.blocks] == [
        ("heading", "Title"),
        ("paragraph", "A link, code and more."),
        ("bullet", "One"),
        ("bullet", "Two"),
        ("bullet", "Three & four"),
    ]
