"""A CV, case studies and what lies beside them become one portfolio."""

import io

import docx
import pypdfium2
import pytest
from PIL import Image

from concierge.events import UserError
from concierge.portfolio.additions import add_to_folder
from concierge.portfolio.model import BlockKind
from concierge.portfolio.reading import read_portfolio, read_together, with_gaps
from concierge.portfolio.writer import write_folder
from tests.portfolio.documents import column, pdf, rewritten, word
from tests.portfolio.facts import entries, hidden, report, told

CV = "# Ada Quill\n## Experience\nDesigner, Bramble, 2020 - 2022"
STUDY = """# Quiet Ward
Bramble | Lead designer | 2021
## The problem
Nobody slept, because the ward was as loud by night as by day.
## Outcome
- Noise fell by half"""
PAGE = """<!doctype html><html><head><title>Home</title><style>h1 { color: red }</style></head><body>
<nav><a href="#work">Experience</a></nav>
<header><h1>Hi, I'm <span>Ada Quill</span>.</h1><a href="https://github.com/adaquill"><i></i></a></header>
<h2>Experience</h2>
<div><h3>Joiner</h3><span>Alder Workshop</span><span>May 2018 - Present</span>
<ul><li>Builds stairs<li>Hangs doors</ul></div>
<div hidden><h3>Spy</h3><p>Secret Service</p><p>2010 - 2018</p></div>
</body></html>"""


def picture(colour):
    Image.new("RGB", (400, 200), colour).save(data := io.BytesIO(), "PNG")
    return data.getvalue()


def illustrated(*colours):
    file = docx.Document(io.BytesIO(word(STUDY)))
    for colour in colours:
        file.add_picture(io.BytesIO(picture(colour)))
    file.save(data := io.BytesIO())
    return data.getvalue()


def slides(*titles):
    return pdf(*(column(title, top=400) for title in titles)).replace(b"0 0 612 792", b"0 0 960 540")


def test_a_folder_of_work_is_one_portfolio(read, tmp_path):
    portfolio = read({
        "Ada CV.md": CV, "headshot.png": picture("tan"), "Portfolio deck.pdf": slides("How I work"),
        "Work/Ward/story.docx": illustrated("red", "blue"), "Work/Ward/2-plan.png": picture("red"),
        "Work/Ward/10-end.png": picture("green"), "Work/Ward/rough (draft).png": picture("grey"),
        "holiday.png": picture("pink"),
    })  # fmt: skip

    (study,) = portfolio.section("projects")
    assert entries(portfolio, "projects") == [("Quiet Ward", "Bramble", "2021")]
    assert [block.text for block in study.body if block.kind is BlockKind.HEADING] == ["The problem", "Outcome"]
    assert study.body[0].text == "Role: Lead designer"
    assert [image.name for image in study.images] == ["2-plan.png", "10-end.png", "picture.png"]
    assert (portfolio.profile.name, portfolio.profile.photo.name) == ("Ada Quill", "headshot.png")
    assert portfolio.section("slides")[0].deck.pages == (("How I work",),)
    assert ([file.name for file in portfolio.unused], portfolio.problems) == (["rough (draft).png", "holiday.png"], ())

    write_folder(portfolio, tmp_path / "copy")
    assert len(read_portfolio(tmp_path / "copy").section("projects")[0].images) == 3


@pytest.mark.parametrize("name", ["ward.docx", "ward.pdf", "ward.md"])
def test_a_case_study_alone_is_no_person(folder, name):
    data = {"docx": word(STUDY), "pdf": pdf(column(STUDY)), "md": STUDY}[name.split(".")[1]]
    file = folder({name: data, "unrelated.png": picture("red")}) / name

    portfolio = with_gaps(read_portfolio(file), file)

    assert (portfolio.profile.name, [(item.title, item.images) for item in portfolio.items]) == (
        "",
        [("Quiet Ward", ())],
    )
    assert "no name was found" in report(portfolio)


def test_what_was_cropped_from_a_picture_stays_out(read):
    cropped = rewritten(illustrated("red"), "<a:stretch>", '<a:srcRect l="25000"/><a:stretch>')

    with Image.open(read({"ward.docx": cropped}).items[0].images[0]) as shown:
        assert shown.size == (300, 200)


def test_a_picture_is_taken_from_a_pdf(read):
    with pypdfium2.PdfDocument(pdf(column(STUDY))) as file:
        page, figure = file[0], pypdfium2.PdfImage.new(file)
        figure.set_bitmap(pypdfium2.PdfBitmap.from_pil(Image.new("RGB", (40, 20), "blue")))
        figure.set_matrix(pypdfium2.PdfMatrix().scale(400, 200).translate(50, 300))
        page.insert_obj(figure)
        page.gen_content()
        file.save(data := io.BytesIO())

    with Image.open(read({"ward.pdf": data.getvalue()}).items[0].images[0]) as shown:
        assert round(shown.width / shown.height) == 2 and shown.getpixel((20, 20))[0] < 20


def test_a_sentence_under_the_name_is_no_greeting(read):
    profile = read({"cv.md": f"Ada Quill, RN\n\nada@example.com\n\nI am British and I nurse.\n{CV[11:]}"}).profile

    assert (profile.name, profile.email) == ("Ada Quill", "ada@example.com")


def test_letters_notes_and_confidential_work_are_not_shown(read):
    portfolio = read({
        "cv.md": CV,
        "Projects/letter.docx": word("Dear Sir,\nI would like a SECRET raise."),
        "notes.docx": word("# Bank Details\nThe SECRET is under the mat."),
        "Projects/client.docx": word("Confidential\n" + STUDY.replace("Quiet", "SECRET")),
        "Projects/ward (draft).docx": word(STUDY.replace("Quiet", "SECRET")),
    })  # fmt: skip

    assert "secret" not in told(portfolio).lower()
    assert {problem.file.name for problem in portfolio.problems} == {"letter.docx", "notes.docx"}
    assert hidden(portfolio).keys() == {"client.docx", "ward (draft).docx"}


def test_files_that_are_given_together_are_read_without_their_neighbours(folder):
    root = folder({"cv.md": CV, "ward.md": STUDY, "other.md": STUDY.replace("Quiet", "Other")})

    assert [item.title for item in read_together([root / "cv.md", root / "ward.md"]).items] == [
        "Designer",
        "Quiet Ward",
    ]


def test_adding_changes_no_file_and_adds_nothing_twice(folder, tmp_path):
    root, own = (
        folder({"cv.md": CV, "ward.docx": illustrated("red"), "bo.md": CV.replace("Ada", "Bo")}),
        tmp_path / "own",
    )
    write_folder(read_portfolio(root / "cv.md"), own)
    (own / "projects").mkdir()
    (own / "projects/quiet-ward.md").write_text("---\ntitle: An older one\n---\n")
    before = {file: file.read_bytes() for file in own.rglob("*.md")}

    counts = [len(add_to_folder(read_portfolio(root / name), own)) for name in ("ward.docx", "ward.docx", "cv.md")]

    assert counts == [1, 0, 0]
    assert {file: file.read_bytes() for file in before} == before
    assert [(item.title, len(item.images)) for item in read_portfolio(own).section("projects")] == [
        ("Quiet Ward", 1),
        ("An older one", 0),
    ]
    with pytest.raises(UserError, match="Bo Quill's"):
        add_to_folder(read_portfolio(root / "bo.md"), own)


def test_a_site_of_one_page_is_read(read):
    site = read({"index.html": PAGE, "script.js": "go()"})

    assert (site.profile.name, [link.url for link in site.profile.links]) == (
        "Ada Quill",
        ["https://github.com/adaquill"],
    )
    assert entries(site) == [("Joiner", "Alder Workshop", "May 2018 – now")]
    assert ([block.text for block in site.items[0].body], site.problems) == (["Builds stairs", "Hangs doors"], ())


@pytest.mark.parametrize(
    "greeting",
    [
        "<h2>Kia ora 👋, I'm Ada Quill!</h2>",
        "### Hi there 👋\nMy name is Ada Quill and I nurse.",
        "# Hello! I am Ada Quill.",
    ],
)
def test_a_readme_gives_the_name_in_its_greeting(read, greeting):
    assert read({"README.md": f"{greeting}\n\n### About me\n\nI like tramping."}).profile.name == "Ada Quill"


@pytest.mark.parametrize(
    ("files", "advice"),
    [
        ({"cv.tex": r"\documentclass{article}"}, "Give the PDF that it makes"),
        ({"index.html": '<div id="root"></div><script src="a.js"></script>'}, "save the page as PDF"),
        ({"package.json": "{}", "src/data/cv.ts": "export const name = 'Ada'"}, "save the page as PDF"),
    ],
)
def test_what_needs_a_program_says_what_to_give_instead(read, files, advice):
    try:
        said = report(read(files))
    except UserError as error:
        said = str(error)

    assert advice in said
