"""The characters and dates of a PDF or Word file are those that its reader sees."""

import io
from datetime import date

import docx
import pytest

from tests.portfolio.documents import column, pdf, rewritten, word
from tests.portfolio.facts import entries, report, texts

TOP = "# Ada Quill\nada@example.com\n## Experience\n"
SOON = date.today().year + 2


def test_a_drawn_soft_hyphen_is_a_hyphen(read):
    cv = read({"cv.pdf": pdf(column(TOP + "*Planner, Bramble\tApr. 2019 \xad Oct. 2023\n• Ran long\xadhaul trips"))})

    assert entries(cv) == [("Planner", "Bramble", "Apr 2019 – Oct 2023")]
    assert texts(cv.items[0]) == ["Ran long-haul trips"]


def test_an_accent_that_is_drawn_apart_joins_its_letter(read):
    name = [(50, 40, "J", 22, True), (65, 40, "¨", 22, True), (62.2, 40, "orn Quill", 22, True)]

    assert read({"cv.pdf": pdf(name + column("## Experience\n*Nurse, Bramble\t2020"))}).profile.name == "Jörn Quill"


def test_a_ligature_is_read_from_the_text_that_it_stands_for(read):
    page = b"""BT /F1 13 Tf 50 700 Td (Experience) Tj /F0 10 Tf 0 -20 Td (Chief O) Tj
        /Span <</ActualText (ffi)>> BDC (#) Tj EMC (cer, Bramble Ferries, 2020) Tj ET"""

    assert entries(read({"cv.pdf": pdf(page)})) == [("Chief Officer", "Bramble Ferries", "2020")]


def test_a_page_that_is_stored_on_its_side_is_read_as_it_is_shown(read):
    page = b"""0 1 -1 0 612 0 cm BT /F1 13 Tf 50 500 Td (Experience) Tj /F0 10 Tf 0 -20 Td
        (Officer, Bramble Ferries, 2020) Tj ET"""
    turned = pdf(page).replace(b"/Type/Page/Parent", b"/Type/Page/Rotate 90/Parent")

    assert entries(read({"cv.pdf": turned})) == [("Officer", "Bramble Ferries", "2020")]


def test_garbled_text_is_reported(read):
    cv = read({"cv.pdf": pdf(column(TOP + "*Nurse, &ramble\t2020\n• %ed a ward at )ent&all and %arch"))})

    assert "looks garbled" in report(cv)


@pytest.mark.parametrize("tag", ["tr", "tc", "tbl"])
def test_content_controls_hide_nothing(read, tag):
    plain = word(TOP + "|2020 – 2022|*Nurse¶Bramble")
    wrapped = rewritten(plain, f"(?s)<w:{tag}>.*?</w:{tag}>", r"<w:sdt><w:sdtContent>\g<0></w:sdtContent></w:sdt>")

    assert wrapped != plain
    assert entries(read({"cv.docx": wrapped})) == [("Nurse", "Bramble", "2020 – 2022")]


def test_a_first_page_header_and_footer_that_are_switched_off_are_not_read(read):
    file = docx.Document(io.BytesIO(word("## Experience\n*Nurse, Bramble\t2020", page_header=["# Ada Quill"])))
    section = file.sections[0]
    section.first_page_header.add_paragraph("Olive Older")
    section.first_page_footer.add_paragraph("ada.quill@old.example")
    section.footer.add_paragraph("ada.quill@example.com")
    file.save(data := io.BytesIO())

    profile = read({"cv.docx": data.getvalue()}).profile

    assert (profile.name, profile.email) == ("Ada Quill", "ada.quill@example.com")


@pytest.mark.parametrize(
    ("written", "period"),
    [
        ("Mar 2021 till date", "Mar 2021 – now"),
        ("Mar 2021 - Till Date", "Mar 2021 – now"),
        ("2021 onwards", "2021 – now"),
        ("Summer 2018 and 2019", "2018 – 2019"),
        ("Summer 2017, 2018 & 2019", "2017 – 2019"),
        ("06/19 - 08/21", "Jun 2019 – Aug 2021"),
        ("06/19 - Present", "Jun 2019 – now"),
        ("Jun-2019 to Aug-2021", "Jun 2019 – Aug 2021"),
        ("2019.6 - 2021.8", "Jun 2019 – Aug 2021"),
        ("2019 Jun – 2021 Aug", "Jun 2019 – Aug 2021"),
        ("Oct. 2022 – May. 2024", "Oct 2022 – May 2024"),
        ("May. 2024 – Present | Leeds, UK", "May 2024 – now"),
        ("3rd June 2019 ~ 2021", "Jun 2019 – 2021"),
    ],
)
def test_dates_as_cvs_word_them(read, written, period):
    assert entries(read({"cv.md": f"{TOP}### Nurse, Bramble\n{written}"})) == [("Nurse", "Bramble", period)]


@pytest.mark.parametrize("written", ["Expected May {}", "Expected graduation: May {}", "May {} (expected)", "May {}"])
def test_an_expected_graduation_is_an_end(read, written):
    (degree,) = read({"cv.md": f"## Education\nBSc Nursing, University of Orwick, {written.format(SOON)}"}).items

    assert (degree.title, degree.start, str(degree.end)) == ("BSc Nursing", None, f"{SOON}-05")


def test_a_mistyped_year_is_reported_and_not_told(read):
    cv = read({"cv.md": f"{TOP}### Nurse, Bramble\nJun 2014 - Aug 2106"})

    assert entries(cv) == [("Nurse", "Bramble", "Jun 2014")]
    assert "2106-08, looks mistyped" in report(cv)
