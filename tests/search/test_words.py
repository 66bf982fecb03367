import pytest
from hypothesis import given
from hypothesis import strategies as st

from concierge.search.sounds import SoundAlikes, likeness, spelt_out
from concierge.search.words import keywords, sentences, words


def test_names_with_punctuation_stay_whole():
    assert words("C++, C# and Node.js 3.5 for Inês's 1,400") == (
        "c++",
        "c#",
        "and",
        "node.js",
        "3.5",
        "for",
        "ines",
        "1,400",
    )


@pytest.mark.parametrize(
    ("one", "other"), [("built", "building"), ("organised", "organized"), ("colour", "colors"), ("taught", "teaches")]
)
def test_forms_of_a_word_share_a_stem(one, other):
    assert keywords(one) == keywords(other)


def test_titles_initials_and_versions_end_no_sentence():
    first, second = "Dr. Ada J. Moss used v1.2 of it, e.g. Mondays.", "It cost $3.5 million!"
    assert sentences(f"{first} {second}") == [first, second]


@given(st.text(alphabet="aB .!?“”'1é。", max_size=40))
def test_sentences_are_verbatim_and_lose_nothing(text):
    pieces = sentences(text)
    assert all(piece in text for piece in pieces)
    assert "".join(pieces).replace(" ", "") == text.replace(" ", "")


@pytest.mark.parametrize(
    ("heard", "name"),
    [("post gress", "postgres"), ("terror form", "terraform"), ("sky lark", "skylark"), ("graph anna", "grafana")],
)
def test_a_name_is_matched_by_sound_across_word_breaks(heard, name):
    found, alike = SoundAlikes(["postgres", "terraform", "skylark", "grafana", "python"]).nearest(heard)
    assert (found, alike > 0.85) == (name, True)


def test_unlike_words_do_not_match():
    assert SoundAlikes(["react", "python"]).nearest("revit") == ("", 0.0)


def test_letters_are_heard_by_their_names():
    assert likeness("cue lab", spelt_out("QLab")) > 0.9
