import pytest
from PIL import Image

from concierge.desk import trash
from concierge.desk.draft import Draft
from concierge.desk.faq import add_answer
from concierge.desk.folder import add_media, new_item, unlisted
from concierge.events import UserError
from concierge.portfolio.model import Faq
from concierge.portfolio.reading import read_portfolio


def test_hidden_and_broken_files_are_listed_for_the_owner(root):
    (root / "experience" / "a.md").write_text("---\ntitle: Secret\ndraft: true\n---\n")
    (root / "experience" / "b.md").write_bytes(bytes(range(8)) * 100)

    found = unlisted(root, read_portfolio(root))

    assert [(each.item.title, each.hidden) for each in found] == [("Secret", True), ("b.md", False)]


@pytest.mark.parametrize("section", ["", "?!", "Drafts"])
def test_a_section_that_would_never_be_shown_is_refused(root, section):
    with pytest.raises(UserError):
        new_item(root, section)


def test_a_deleted_item_is_gone_until_it_is_restored(root, job):
    before = job.read_bytes()

    trash.delete(root, job)
    assert not read_portfolio(root).items
    (deleted,) = trash.deleted_files(root)

    assert deleted.restore() == job
    assert job.read_bytes() == before
    assert not (root / ".trash").exists()


def test_restoring_replaces_nothing(root, job):
    deleted = trash.delete(root, job)
    job.write_text("Newer")

    assert deleted.restore().name == "norrow-2.md"
    assert job.read_text() == "Newer"


def test_a_restored_profile_changes_places_with_the_present_one(root):
    deleted = trash.delete(root, root / "profile.md")
    (root / "profile.md").write_text("Newer")

    deleted.restore()

    assert read_portfolio(root).profile.name == "Ada Quill"
    assert [each.file.read_text() for each in trash.deleted_files(root)] == ["Newer"]


def test_a_picture_is_copied_in_once_and_replaces_none(root, job, tmp_path):
    picture = tmp_path / "My Photo #1.PNG"
    Image.new("RGB", (8, 8), "red").save(picture)
    first = add_media(root, picture)
    assert add_media(root, picture) == first == "images/my-photo-1.png"
    Image.new("RGB", (8, 8), "blue").save(picture)

    Draft.open(root, job).edited("image", f"{first}\n{add_media(root, picture)}").save()

    assert [each.name for each in read_portfolio(root).items[0].images] == ["my-photo-1.png", "my-photo-1-2.png"]


def test_what_is_not_a_picture_is_refused(root, tmp_path):
    (tmp_path / "notes.png").write_text("words")

    with pytest.raises(UserError, match=r"^notes\.png could not be opened as a picture"):
        add_media(root, tmp_path / "notes.png")


def test_an_answer_is_added_after_what_the_file_holds(root):
    (root / "FAQ.md").write_bytes(b"<!-- mine -->\r\n## Why?\r\nBecause.")

    add_answer(root, "do you know C#", "Yes.\n# Since 2019")

    assert (root / "FAQ.md").read_bytes().startswith(b"<!-- mine -->\r\n## Why?\r\nBecause.\r\n\r\n## Do you know C")
    assert read_portfolio(root).faq == (Faq("Why?", "Because."), Faq("Do you know C#?", "Yes. # Since 2019"))


@pytest.mark.parametrize("question", ["Is *this* [a](link)?", "One\n## Two?", "A `b` & c_d_ \\?", "<!-- Gone?"])
def test_a_visitors_wording_stays_text(root, question):
    add_answer(root, question, "Yes.")
    add_answer(root, "And then?", "More.")

    assert read_portfolio(root).faq == (Faq(" ".join(question.split()), "Yes."), Faq("And then?", "More."))


@pytest.mark.parametrize("faq", ["---\ndraft: true\n---\n", "---\nnever: closed\n"])
def test_an_answer_that_visitors_would_not_get_is_refused(root, faq):
    (root / "faq.md").write_text(faq)

    with pytest.raises(UserError, match=r"faq\.md"):
        add_answer(root, "Why?", "Because.")
    assert (root / "faq.md").read_text() == faq


@pytest.mark.parametrize("asked", ["## Any pets?", "**Any pets?**", "Q: any pets?", "Any pets?\n---------"])
def test_answering_a_question_again_replaces_only_its_answer(root, asked):
    before, after = "## Tea?\nAlways.\n\n", "\n## Why?\nBecause.\n"
    (root / "faq.md").write_text(f"{before}{asked}\nA cat.\n\n<!-- ask\n# Sam -->\nShe is old.\n{after}")

    add_answer(root, "any pets", "A dog.")

    assert [entry.answer for entry in read_portfolio(root).faq] == ["Always.", "A dog.", "Because."]
    assert (root / "faq.md").read_text() == f"{before}{asked}\nA dog.\n<!-- ask\n# Sam -->\n{after}"


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("What salary are you looking for?", "I'm looking for £55,000 to £60,000 a year."),
        ("Why did you leave Norrow?", "I left because the team was made redundant."),
        ("Do you have the right to work here?", "Yes, I am a British citizen."),
    ],
)
def test_what_recruiters_ask_can_be_answered_whole(root, question, answer):
    add_answer(root, question, answer)

    assert read_portfolio(root).faq == (Faq(question, answer),)


def test_an_answer_that_would_lose_a_private_line_is_refused_with_the_cause(root):
    with pytest.raises(UserError, match="looks private"):
        add_answer(root, "Where?", "In York. My home address is 9 Elm Road, York YO1 7HH.")

    assert not (root / "faq.md").exists()
