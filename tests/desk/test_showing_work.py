"""Case studies, their media and the stand, at the desk."""

import pytest
from PIL import Image
from PySide6.QtCore import QMimeData, Qt
from PySide6.QtGui import QGuiApplication

from concierge.desk.draft import Draft
from concierge.portfolio.reading import read_portfolio
from concierge.ui.desk.pasting import pasted_markdown
from tests.media import deck, write_video

WORD_TEXT = "The problem\r\nPeople gave up.\r\nIt took ages.\r\nOutcome\r\n·\tTwice as fast\r\n·\tFewer calls"
WORD_BULLET = """<p class=MsoListParagraph style='mso-list:l0 level1 lfo1'><![if !supportLists]><span
style='font-family:Symbol'>·<span>&nbsp;&nbsp;&nbsp; </span></span><![endif]>{}<o:p></o:p></p>"""
WORD_HTML = f"""<html><head><!--[if gte mso 9]><xml><o:Author>Me</o:Author></xml><![endif]-->
<style><!-- p.MsoNormal {{margin:0}} --></style></head><body><!--StartFragment-->
<h1>The problem<o:p></o:p></h1><p class=MsoNormal>People gave
up.<s> Idiots.</s></p><p>&nbsp;</p><p>It took <b>ages</b>.</p><p><b>Outcome</b></p>
{WORD_BULLET.format("Twice as fast")}<ul><li>Fewer calls</li></ul><!--EndFragment--></body></html>"""
MARKDOWN = "## The problem\n\nPeople gave up.\n\nIt took ages.\n\n## Outcome\n\n- Twice as fast\n- Fewer calls"


def copied(text, markup=""):
    data = QMimeData()
    data.setText(text)
    if markup:
        data.setHtml(markup)
    return data


@pytest.mark.parametrize(
    ("text", "markup", "markdown"),
    [
        (WORD_TEXT, WORD_HTML, MARKDOWN),
        (WORD_TEXT, "", MARKDOWN),
        (MARKDOWN, "<div>## The problem</div>", MARKDOWN),
        ("A line from a PDF that\nwraps here.\nAnd another.", "", "A line from a PDF that wraps here.\n\nAnd another."),
        ("a few words", "<b>a few words</b>", ""),
    ],
    ids=["Word", "its plain text", "Markdown", "wrapped", "words"],
)
def test_pasted_text_keeps_its_shape(qapp, text, markup, markdown):
    assert pasted_markdown(copied(text, markup)) == markdown


def test_a_case_study_is_made_in_the_form(owner, root, tmp_path):
    (root / "projects").mkdir(exist_ok=True)
    (root / "projects/tandem.md").write_text("---\ntitle: Tandem\n---\n")
    pictures = [tmp_path / name for name in ("10.png", "bad.png", "9.png", "2.png")]
    for file in pictures:
        Image.new("RGB", (40, 30), "teal").save(file)
    pictures[1].write_text("words")
    (tmp_path / "Pitch.pdf").write_bytes(deck(["Why"]))
    owner.open_desk("Content")
    owner.tap("Tandem")

    for label, text in {"Summary": "A short form.", "Your role": "Lead", "Client": "A bank"}.items():
        owner.fill(label, text)
    owner.tap("What you did")
    QGuiApplication.clipboard().setText(WORD_TEXT)
    owner.key(Qt.Key.Key_V, Qt.KeyboardModifier.ControlModifier)
    owner.drop(pictures, on="Add pictures")
    owner.wait_for_text("bad.png could not be opened as a picture")
    owner.tap("Close this notice")
    owner.fill("Caption of 10.png", "The old form")
    owner.tap("Move 10.png up")
    owner.pick("Choose a video", write_video(tmp_path / "demo.mp4"))
    owner.pick("Choose a deck", tmp_path / "Pitch.pdf")
    owner.find("Remove pitch.pdf")
    owner.tap("Save")
    owner.wait_for(lambda: owner.offers("Saved"))

    item = read_portfolio(root).item("projects/tandem")
    assert [block.text for block in item.body] == [
        *("A short form.", "Role: Lead", "Client: A bank"),
        *("The problem", "People gave up.", "It took ages.", "Outcome", "Twice as fast", "Fewer calls"),
    ]
    assert [(each.stem, item.caption(each)) for each in item.images] == [("2", ""), ("10", "The old form"), ("9", "")]
    assert (item.video.name, item.deck.pages) == ("demo.mp4", (("Why",),))


def test_the_stand_is_set_out_in_the_profiles_form(owner, engine, root):
    (root / "projects").mkdir(exist_ok=True)
    for name in ("apple", "zebra"):
        (root / f"projects/{name}.md").write_text("Words.")
    engine.reload_content()
    owner.open_desk("Content")

    owner.fill("Greeting", "Ahoy")
    owner.fill("Note for today", "Back at 14:00")
    owner.fill("Opening questions", "Why boats?\nWhy not?")
    for name in ("Show first: Zebra", "The tour: Apple", "The tour: Zebra", "Move Apple down", "Save"):
        owner.tap(name)
    owner.wait_for(lambda: owner.offers("Saved"))

    profile = read_portfolio(root).profile
    assert (profile.greeting, profile.note, profile.starters) == ("Ahoy", "Back at 14:00", ("Why boats?", "Why not?"))
    assert (profile.order, profile.tour) == (("projects/zebra",), ("projects/zebra", "projects/apple"))


@pytest.mark.parametrize(
    ("before", "edits", "after"),
    [
        (
            "image: {src: a.jpg, alt: Old, by: Sam}",
            {"captions": '{"a.jpg": "New"}'},
            {"src": "a.jpg", "alt": "New", "by": "Sam"},
        ),
        ("image: a.jpg, b.jpg", {"captions": '{"b.jpg": "B"}'}, ["a.jpg", {"file": "b.jpg", "caption": "B"}]),
        ("image: a.jpg", {"captions": '{"a.jpg": "A"}', "image": ""}, None),
    ],
)
def test_a_caption_changes_nothing_else(root, job, before, edits, after):
    job.write_text(f"---\ntitle: T\n{before}\n---\n")

    assert Draft(root, Draft.open(root, job).file, edits).save().page.table.get("image") == after
