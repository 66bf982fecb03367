"""Case studies, captions, video, decks and the stand, in the native format."""

from dataclasses import replace
from pathlib import Path

import pytest

from concierge.portfolio.dates import PartialDate
from concierge.portfolio.model import Item, Link, Portfolio
from concierge.portfolio.pictures import caption_or_name
from concierge.portfolio.reading import Reader, read_portfolio
from concierge.portfolio.stand import best_work
from concierge.portfolio.writer import write_folder
from tests.media import deck, write_video

STUDY = """---
title: Tandem
summary: A shorter way to open an account.
role: Lead designer
client: Tandem Bank
team: Four
image: [{file: b.png, caption: "The *old* form"}, a.png]
video: demo.mp4
deck: talk.pdf
---
## The problem
People gave up. ![Every step](c.png)
"""
STAND = """---
name: Marta
logo: projects/a.png
greeting: Hello from Leeds
stand_note: Back at 14:00
starters: ["Who, in short, is Marta?"]
order: [zebra, Tandem]
tour: [projects/tandem]
cv: https://marta.example/cv.pdf
---
"""
SLIDES = deck(["Why it matters", "Half of all people", "gave up at step three."], ["Salary: £48,000", "Thank you"])


@pytest.fixture
def studio(folder, png):
    pictures = {f"projects/{name}.png": png for name in "abc"}
    others = {"projects/apple.md": "An apple.", "projects/zebra.md": "A zebra.", "projects/talk.pdf": SLIDES}
    root = folder({"profile.md": STAND, "projects/tandem.md": STUDY, **others, **pictures})
    write_video(root / "projects/demo.mp4")
    return root


def told(portfolio):
    item = portfolio.item("projects/tandem")
    return [block.text for block in item.body], [item.caption(each) for each in item.images], item.deck.pages


def test_a_case_study_opens_with_its_summary_role_and_client_and_has_its_media(studio):
    portfolio = read_portfolio(studio)

    assert told(portfolio) == (
        [
            "A shorter way to open an account.",
            "Role: Lead designer",
            "Client: Tandem Bank",
            "Team: Four",
            "The problem",
            "People gave up.",
        ],
        ["The old form", "", "Every step"],
        (("Why it matters", "Half of all people gave up at step three."), ("Thank you",)),
    )
    assert portfolio.item("projects/tandem").video == studio / "projects/demo.mp4"
    assert portfolio.problems == ()


def test_the_owner_sets_out_the_stand(studio):
    portfolio = read_portfolio(studio)
    profile = portfolio.profile

    assert (profile.logo.name, profile.greeting, profile.note) == ("a.png", "Hello from Leeds", "Back at 14:00")
    assert (profile.starters, profile.tour) == (("Who, in short, is Marta?",), ("projects/tandem",))
    assert profile.links == (Link("CV", "https://marta.example/cv.pdf"),)
    assert [item.title for item in portfolio.items] == ["Zebra", "Tandem", "Apple"]


def test_all_of_it_is_written_and_reads_back(studio, tmp_path):
    portfolio = read_portfolio(studio)
    write_folder(portfolio, tmp_path / "copy")
    copy = read_portfolio(tmp_path / "copy")

    assert told(copy) == told(portfolio) and copy.items[1].video and copy.problems == ()
    assert replace(copy.profile, logo=None) == replace(portfolio.profile, logo=None) and copy.profile.logo
    keys = "summary: A shorter way to open an account.\nrole: Lead designer\nclient: Tandem Bank\n"
    assert keys in (tmp_path / "copy/projects/tandem.md").read_text()


@pytest.mark.parametrize("key", ["note", "notes"])
def test_a_private_note_is_not_put_on_the_stand(read, key):
    assert read({"profile.md": f"---\nname: Marta\n{key}: Ask for more money\n---\n"}).profile.note == ""


def test_a_hidden_item_leaves_the_tour_and_the_owner_is_told(read):
    portfolio = read(
        {"profile.md": "---\ntour: [a, b]\n---", "projects/a.md": "---\ndraft: true\n---", "projects/b.md": "B."}
    )

    assert portfolio.profile.tour == ("projects/b",)
    assert "'a' in the order or the tour is not on show" in portfolio.problems[0].message


@pytest.mark.parametrize(
    ("line", "content", "cause"),
    [
        ("video: x.mp4", b"not a video", "could not be played"),
        ("video: x.mp4", b"ffconcat version 1.0\nfile demo.mp4\n", "could not be played"),
        ("video: gone.mp4", b"", "was not found"),
        ("video: ../../demo.mp4", b"", "is outside the portfolio"),
        ("deck: x.mp4", b"%PDF-1.4 cut short", "is damaged, or is not a PDF"),
        ("deck: x.mp4", deck(*[["Page"]] * 201), "more than 200 pages"),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_a_bad_media_file_names_its_cause_and_spoils_nothing_else(folder, line, content, cause):
    root = folder({"projects/a.md": f"---\ntitle: A\n{line}\n---\nStill here.", "projects/x.mp4": content})
    write_video(root / "projects/demo.mp4")
    portfolio = read_portfolio(root)

    assert [(item.summary, item.has_media) for item in portfolio.items] == [("Still here.", False)]
    assert [(cause in each.message, each.line) for each in portfolio.problems] == [(True, 3)]


def test_a_video_on_the_web_is_a_link(read):
    portfolio = read({"projects/a.md": "---\nvideo: https://example.org/watch?v=1\n---\n"})

    assert (portfolio.items[0].links, portfolio.problems) == ((Link("Video", "https://example.org/watch?v=1"),), ())


def test_a_replaced_deck_is_read_again(studio):
    reader = Reader(studio)
    reader.read()
    (studio / "projects/talk.pdf").write_bytes(deck(["New"]))

    assert reader.read().item("projects/tandem").deck.pages == (("New",),)


@pytest.mark.parametrize(
    ("name", "caption"),
    [("04-journey-map.jpg", "Journey map"), ("kelp_before2.png", "Before"), ("IMG_0042.jpg", ""), ("01-hero.png", "")],
)
def test_a_telling_file_name_stands_in_for_a_caption(name, caption):
    assert caption_or_name(Item("projects/kelp", "projects", "Kelp"), Path(name)) == caption


def test_a_bare_cv_opens_on_its_jobs_and_not_on_an_old_degree():
    job, degree = Item("experience/a", "experience", "A"), Item("education/b", "education", "B", end=PartialDate(2014))

    assert best_work(Portfolio(items=(job, degree))) == [job]
