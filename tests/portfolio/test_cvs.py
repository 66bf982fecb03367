"""One career, set in many styles."""

import pytest

from concierge.events import UserError
from concierge.portfolio.labels import Private
from tests.portfolio.documents import column, pdf, word
from tests.portfolio.facts import entries, report, skills, texts

JOBS = [("Senior Nurse", "Larch Hospital", "Mar 2021 – now"), ("Staff Nurse", "Bramble", "Jun 2017 – Feb 2021")]
DEGREE = [("BSc Nursing", "University of Orwick", "2014 – 2017")]
WARD, NIGHTS = "Ran a ward of 30 beds", "Worked nights in intensive care"

MARKDOWN = {
    "headings for entries": f"""# Ada Quill
ada@example.com | +44 7700 900123
## Experience
### Senior Nurse, Larch Hospital
*March 2021 – Present*
- {WARD}
### Staff Nurse, Bramble
*June 2017 – February 2021*
- {NIGHTS}
## Education
### BSc Nursing, University of Orwick
2014–2017""",
    "bold lines with bars": f"""# Resume
**Ada Quill**
ada@example.com
## Work Experience
**Senior Nurse** | Larch Hospital | 03/2021 - Present
- {WARD}

**Staff Nurse** | Bramble | 06/2017 - 02/2021
- {NIGHTS}
## Education
**BSc Nursing** | University of Orwick | 2014 - 2017""",
    "emoji and line breaks": f"""# Ada Quill
📧 ada@example.com
📍 Leeds, UK
## 💼 Experience
**Senior Nurse**
Larch Hospital – Mar 2021 to Present
- {WARD}

**Staff Nurse**
Bramble – Jun 2017 to Feb 2021
- {NIGHTS}
## 🎓 Education
**BSc Nursing**
University of Orwick – 2014–2017""",
    "employer above role": f"""# Ada Quill
- **Email**: ada@example.com
- **Location**: Leeds, UK
## Relevant Work Experience
### Larch Hospital, Leeds, UK
#### Senior Nurse, Mar 2021 - Present
- {WARD}
### Bramble, York, UK
#### Staff Nurse, Jun 2017 - Feb 2021
- {NIGHTS}
## Education
### University of Orwick
- **BSc Nursing**, 2014 - 2017""",
    "spans and front matter": f"""---
name: Ada Quill
email: ada@example.com
---
## Experience
### <span>Senior Nurse at Larch Hospital</span> <span>Mar 2021 -- Present</span>
{WARD}.
### <span>Staff Nurse at Bramble</span> <span>Jun 2017 -- Feb 2021</span>
{NIGHTS}.
## Education
### <span>University of Orwick, BSc Nursing</span> <span>2014 -- 2017</span>""",
    "a list of jobs": f"""Ada Quill
=========
<ada@example.com>

Employment
----------
* **Larch Hospital** — Senior Nurse (Mar 2021 – now)
    * {WARD}
* **Bramble** — Staff Nurse (Jun 2017 – Feb 2021)
    * {NIGHTS}

Education
---------
* BSc Nursing, University of Orwick, 2014-17""",
    "tables": f"""# Ada Quill
ada@example.com
## Experience
| Dates | Role | Employer | Notes |
|---|---|---|---|
| Mar 2021 – Present | Senior Nurse | Larch Hospital | {WARD} |
| Jun 2017 – Feb 2021 | Staff Nurse | Bramble | {NIGHTS} |
## Education
| Years | Degree | School |
|---|---|---|
| 2014 – 2017 | BSc Nursing | University of Orwick |""",
    "dates first in code": f"""# Ada Quill
[Mail me](mailto:ada@example.com)
## Experience
`Mar 2021 - now`
__Larch Hospital__, Senior Nurse

- {WARD}

`Jun 2017 - Feb 2021`
__Bramble__, Staff Nurse

- {NIGHTS}
## Education
`2014 - 2017`
__University of Orwick__, BSc Nursing""",
    "plain text": f"""ADA QUILL
ada@example.com

PROFESSIONAL EXPERIENCE

Larch Hospital
Senior Nurse
March 2021 - Present
{WARD}.

Bramble
Staff Nurse
June 2017 - February 2021
{NIGHTS}.

EDUCATION

University of Orwick
BSc Nursing
2014 - 2017""",
}
LAID_OUT = {
    "dates on the right": f"""# Ada Quill
ada@example.com | (555) 010-0123 | Leeds, UK
## Experience
*Senior Nurse\tMar 2021 – Present
Larch Hospital\tLeeds, UK
• {WARD}
*Staff Nurse\tJun 2017 – Feb 2021
Bramble\tYork, UK
• {NIGHTS}
## Education
*University of Orwick\tOrwick, UK
BSc Nursing\t2014 – 2017""",
    "bold capitals only": f"""*ADA QUILL
ada@example.com
*WORK HISTORY
*Larch Hospital, Leeds\tMar 2021 – Present
*Senior Nurse
• {WARD}
*Bramble, York\tJun 2017 – Feb 2021
*Staff Nurse
• {NIGHTS}
*EDUCATION AND TRAINING
*BSc Nursing, University of Orwick\t2014 – 2017""",
    "dates above": f"""Curriculum Vitae
# Ada Quill
Email: ada@example.com
## Career History
03/2021 – present
*Senior Nurse
Larch Hospital
{WARD}.
06/2017 – 02/2021
*Staff Nurse
Bramble
{NIGHTS}.
## Education
2014 – 2017
*BSc Nursing
University of Orwick""",
    "three rows and prose": f"""# Ada Quill
ada@example.com
## Experience
*Larch Hospital
Senior Nurse
March 2021 - Present (4 years 2 months)
Leeds, England, United Kingdom
{WARD}
*Bramble
Staff Nurse
June 2017 - February 2021 (3 years 9 months)
{NIGHTS}
## Education
*University of Orwick
BSc Nursing · (2014 - 2017)""",
}
MAIN = LAID_OUT["dates on the right"].replace("ada@example.com | (555) 010-0123 | Leeds, UK\n", "")
SIDEBAR = "## Contact\nada@example.com\nLeeds, UK\n## Skills\nTriage\nWound care\n## Languages\nWelsh"
FILES = {
    "typed in a notepad.txt": f"""Ada Quill
Cell: (217) 555-0134   Email: ada@example.com
Work Experience:
----------------
Senior Nurse - Larch Hospital - Joliet, IL     03/2021 to Current
* {WARD}
Bramble, Joliet, IL
Staff Nurse, Jun. 2017 - Feb 2021
* Worked nights
  in intensive care
Education:
University of Orwick, Orwick, UK
BSc Nursing, 2014-2017""",
    **{f"{style}.md": text for style, text in MARKDOWN.items()},
    **{f"{style}.pdf": pdf(column(text)) for style, text in LAID_OUT.items()},
    **{f"{style}.docx": word(text.replace("• ", "- ")) for style, text in LAID_OUT.items()},
    "sidebar on the left.pdf": pdf(column(SIDEBAR, 40, 92) + column(MAIN, 200, tab=470)),
    "sidebar on the right.pdf": pdf(column(MAIN, 40, tab=300) + column(SIDEBAR, 440, 85)),
    "two pages.pdf": pdf(
        [*column(f"# Ada Quill\nada@example.com\n## Experience\n"
        f"*Senior Nurse, Larch Hospital\tMar 2021 – now\n• {WARD}"),
         (280, 770, "Page 1 of 2", 9, False)],
        column("*Staff Nurse, Bramble\tJun 2017 – Feb 2021\n• Worked nights in in-\n tensive care\n## Education\n"
               "*BSc Nursing, University of Orwick\t2014 – 2017"),
    ),
    "headings in the margin.pdf": pdf(column(
        f"# Ada Quill\nada@example.com\n## Experience\t*Senior Nurse, Larch Hospital\n\tMar 2021 – now\n\t• {WARD}\n"
        f"\t*Staff Nurse, Bramble\n\tJun 2017 – Feb 2021\n\t• {NIGHTS}\n"
        "## Education\t*BSc Nursing, University of Orwick\n\t2014 – 2017", tab=180,
    )),
    "a table of dates.docx": word(
        f"## Experience\n|Mar 2021 – Present|*Senior Nurse¶Larch Hospital¶- {WARD}\n"
        f"|Jun 2017 – Feb 2021|*Staff Nurse¶Bramble¶- {NIGHTS}\n"
        "## Education\n|2014 – 2017|BSc Nursing|University of Orwick",
        page_header=["# Ada Quill", "ada@example.com"],
    ),
    "a table as columns.docx": word("|" + f"{SIDEBAR}|{MAIN}".replace("\n", "¶")),
}  # fmt: skip


@pytest.mark.parametrize("name", FILES)
def test_every_style_gives_the_same_career(read, name):
    cv = read({name: FILES[name]}, alone=True)

    assert (cv.profile.name, cv.profile.email) == ("Ada Quill", "ada@example.com")
    assert entries(cv) == JOBS
    assert entries(cv, "education") == DEGREE
    assert [[text.rstrip(".") for text in texts(job)] for job in cv.section("experience")] == [[WARD], [NIGHTS]]
    assert (cv.sections, texts(cv.profile), cv.problems) == (("experience", "education"), [], ())


def test_a_line_at_the_foot_of_a_page_is_not_taken_for_a_page_number(read):
    cv = read({"cv.pdf": pdf(column("# Ada Quill\n## Experience\n*Nurse, Bramble\t2017-03 – 2021-05", top=730))})

    assert entries(cv) == [("Nurse", "Bramble", "Mar 2017 – May 2021")]


def test_a_sidebar_is_read_apart_from_the_main_column(read):
    cv = read({"cv.pdf": FILES["sidebar on the left.pdf"]})

    assert skills(cv) == {"Skills": ["Triage", "Wound care"], "Languages": ["Welsh"]}
    assert cv.profile.location == "Leeds, UK"


@pytest.mark.parametrize(
    "section",
    [
        "### Larch Hospital\n#### Senior Nurse, 2021 - now\n- A\n#### Staff Nurse, 2017 - 2021\n- B",
        "**Larch Hospital**\n\nSenior Nurse | 2021 - now\n- A\n\nStaff Nurse | 2017 - 2021\n- B",
        "**Larch Hospital** | 2017 - now\n\n**Senior Nurse** | 2021 - now\n- A\n\n**Staff Nurse** | 2017 - 2021\n- B",
        "### Larch Hospital\n8 years 2 months\n#### Senior Nurse\n2021 - now\n#### Staff Nurse\n2017 - 2021",
        "### Larch Hospital\n**Senior Nurse**\n2021 - now\n- A\n\n**Staff Nurse**\n2017 - 2021\n- B",
    ],
)
def test_roles_under_one_employer_share_its_name(read, section):
    assert entries(read({"cv.md": f"# Ada Quill\n## Experience\n{section}"})) == [
        ("Senior Nurse", "Larch Hospital", "2021 – now"),
        ("Staff Nurse", "Larch Hospital", "2017 – 2021"),
    ]


@pytest.mark.parametrize(
    ("top", "name"),
    [
        ("# Ada Quill's CV", "Ada Quill"),
        ("# ada quill", "Ada Quill"),
        ("# Ada", "Ada"),
        ("# Résumé – Ada van Quill, RN", "Ada van Quill"),
        ("Mary Baker\n\nBramble Care", "Mary Baker"),
        ("San Diego, CA", ""),
    ],
)
def test_the_name_is_told_from_what_stands_round_it(read, top, name):
    assert read({"cv.md": f"{top}\n## Experience\nNurse, Bramble, 2020"}).profile.name == name


@pytest.mark.parametrize("head", ["Nurse, Bramble\n*2020* · Orwick", "Nurse | Bramble | Orwick | 2020"])
def test_a_town_is_known_by_where_it_stands(read, head):
    (job,) = read({"cv.md": f"## Experience\n### {head}"}).items

    assert (job.title, job.organisation, job.location, job.body) == ("Nurse", "Bramble", "Orwick", ())


def test_an_unfamiliar_title_is_placed_as_the_other_titles_are(read):
    cv = read({"cv.md": "## Experience\n### Bramble | NURSE | 2020\n### Zip and Zoom, Remote | Snack Wrangler | 2019"})

    assert entries(cv) == [("Nurse", "Bramble", "2020"), ("Snack Wrangler", "Zip and Zoom", "2019")]


def test_a_job_with_no_employer_does_not_borrow_one(read):
    cv = read({"cv.md": "## Experience\n### Bramble, Staff Nurse (2020 - 2021)\n- A\n### Freelance Writer (2019)\n- B"})

    assert entries(cv)[1] == ("Freelance Writer", None, "2019")
    assert "no organisation could be found for 'Freelance Writer'" in report(cv)


def test_the_other_sections_of_a_cv_are_kept(read):
    cv = read({"cv.md": """# Ada Quill (she/her)
Nurse and head of department

## Summary
I calm things down.
## Technical Skills
- **Clinical**: triage, wound care
- **Systems**: Epic (admin, reports)
## Languages
Welsh (native), English
## Honours & Awards
- Nurse of the Year — Orwick Trust (2022)
## Volunteer Experience
**First Aider**, Fell Rescue, 2018 – 2020
## Projects
**Quiet Ward** | Python, Flask | 2023
- Measures noise at night
## Allotment
I grow leeks, and have opinions about them.
"""})  # fmt: skip

    assert (cv.profile.pronouns, cv.profile.headline) == ("she/her", "Nurse and head of department")
    assert texts(cv.profile) == ["I calm things down."]
    assert skills(cv) == {
        "Clinical": ["triage", "wound care"],
        "Systems": ["Epic (admin, reports)"],
        "Languages": ["Welsh (native)", "English"],
    }
    assert entries(cv, "awards") == [("Nurse of the Year", "Orwick Trust", "2022")]
    assert entries(cv, "volunteering") == [("First Aider", "Fell Rescue", "2018 – 2020")]
    assert entries(cv, "projects") == [("Quiet Ward", None, "2023")]
    assert texts(cv.item("more/allotment")) == ["I grow leeks, and have opinions about them."]
    assert "text under 'Allotment' could not be split" in report(cv)


def test_an_academic_cv_leads_with_years_and_cites_its_papers(read):
    text = """# ADA QUILL, PhD
## APPOINTMENTS
2021– Lecturer in Nursing and Midwifery Studies, University of Orwick
2017–21 Research Fellow, Larch Institute
## EDUCATION
2017 PhD, Nursing, University of Orwick
## Selected publications
1. Quill, A., Pike, O. (2022). Noise on wards. *Night Letters*, 25(3).
2. Pike, O. "Sleep and why." Rest, 2019."""

    cv = read({"cv.md": text})

    assert entries(cv) == [
        ("Lecturer in Nursing and Midwifery Studies", "University of Orwick", "2021 – now"),
        ("Research Fellow", "Larch Institute", "2017 – 2021"),
    ]
    assert entries(cv, "education") == [("PhD in Nursing", "University of Orwick", "2017")]
    assert entries(cv, "publications") == [("Noise on wards", None, "2022"), ("Sleep and why", None, "2019")]


def test_text_with_no_structure_stays_searchable(read):
    cv = read({"cv.txt": "I have nursed in three countries, and I would like to make it four.\n\n- Triage, since 2017"})

    assert "three countries" in repr(cv) and "Triage" in repr(cv)
    assert cv.profile.name == ""
    assert "Look it over" in report(cv)


@pytest.mark.parametrize("suffix", [".md", ".pdf", ".docx"])
def test_private_details_are_left_out_and_reported(read, suffix):
    text = """# Ada Quill
14 Tanner Street, Leeds LS1 4AB | ada@example.com
## Personal Details
Date of birth\t3 May 1994
## Experience
*Staff Nurse, 9 Tanner Street, Bramble\t2017 – 2021
## Referees
Dr Owen Pike, Ward Manager
owen.pike@example.org | 0113 496 0000
2 Mill Lane, York"""
    make = {".md": lambda text: text.replace("*", ""), ".pdf": lambda text: pdf(column(text)), ".docx": word}[suffix]

    cv = read({f"cv{suffix}": make(text)}, alone=True)

    for private in ("Tanner", "LS1", "1994", "Owen Pike", "owen.pike", "496", "Mill Lane"):
        assert private not in repr(cv)
    assert (cv.profile.location, cv.profile.phone) == ("Leeds", "")
    assert {line.reason for line in cv.left_out} == {Private.ADDRESS, Private.BIRTH, Private.CONTACT}


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("scan.pdf", pdf(b"0 0 612 792 re f"), "probably a scan"),
        ("long.pdf", pdf(*[column("Text")] * 41), "more than 40 pages"),
        ("bomb.pdf", pdf(b" " * 60_000_000), "expands to over 50 MB"),
        ("cut.pdf", b"%PDF-1.4 and no more", "not a PDF"),
        ("cut.docx", word("Text")[:900], "damaged"),
        ("old.doc", b"\xd0\xcf\x11\xe0", "Save it as PDF"),
        ("empty.md", b"", "no name, jobs"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_document_that_cannot_be_read_is_refused_by_name(read, name, data, cause):
    with pytest.raises(UserError, match=f"{name}.*{cause}"):
        read({name: data}, alone=True)


def test_a_folder_of_copies_uses_the_most_exact(read):
    cv = read({"cv.pdf": FILES["two pages.pdf"], "cv.md": MARKDOWN["plain text"]})

    assert entries(cv) == JOBS
    assert "cv.pdf: this file is not used, because cv.md is" in report(cv)


def test_a_folder_of_several_people_asks_for_one_file(read):
    with pytest.raises(UserError, match=r"different people.*a\.md.*b\.md"):
        read({"a.md": MARKDOWN["tables"], "b.md": MARKDOWN["tables"].replace("Ada", "Bea")})
