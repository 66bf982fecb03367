"""Each piece of a job's or a degree's head is known for what it is."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from concierge.portfolio.formats.cv.careers import career_entries
from concierge.portfolio.formats.cv.rows import Row
from tests.portfolio.documents import column, pdf, word
from tests.portfolio.facts import entries, report, texts

TOP = "# Ada Quill\nada@example.com\n"
FORMATS = {".pdf": lambda text: pdf(column(text)), ".docx": lambda text: word(text.replace("\n• ", "\n- "))}
JOBS = {
    "a place beside the title": (
        "*Lead Accountant- Tacoma, WA\t2021 – now\nJuniper\n• Closes the books\n*Clerk - Lisbon\t2016 – 2021\nMillrace",
        ["Lead Accountant at Juniper", "Clerk at Millrace"],
    ),
    "a place and no employer": (
        "*Designer, Quillon, Berlin\t2021 – now\n*Freelance Designer, Leeds\t2016 – 2021",
        ["Designer at Quillon", "Freelance Designer at None"],
    ),
    "an employer with a town's name": (
        "*Nokia\tEspoo, Finland\nTester\t2021 – now\n*Quillon, UK\nAnalyst\t2016 – 2021",
        ["Tester at Nokia", "Analyst at Quillon"],
    ),
    "titles in two parts": (
        "*Designer / Developer\t2021 – now\nQuillon\n*VP, Operations, Orbix, Inc.\t2016 – 2021",
        ["Designer / Developer at Quillon", "VP, Operations at Orbix, Inc."],
    ),
    "an employer that reads as a title": (
        "*Quillon\t2021 – now\nNurse\n*Head First Media\t2019 – 2021\nRoustabout\n*Orbix\t2016 – 2019\nCashier",
        ["Nurse at Quillon", "Roustabout at Head First Media", "Cashier at Orbix"],
    ),
    "roles as bullets": (
        "*Dunmere University\tLeeds, UK\n• Tutor: Mapping\t2021 – now\n• Research Assistant: Ice Lab\t2016 – 2021",
        ["Tutor at Dunmere University", "Research Assistant at Dunmere University"],
    ),
    "an employer that is described": (
        "*Quillon, Leeds, UK\nA maker of pens with sixty staff.\nDirector, Payments\t2021 – now\n• Led the team\n"
        "Analyst\t2016 – 2021",
        ["Director, Payments at Quillon", "Analyst at Quillon"],
    ),
    "titles above the employer that they share": (
        "*Senior Nurse\t2021 – now\n*Staff Nurse\t2016 – 2021\nBramble\n• Ran a ward",
        ["Senior Nurse at Bramble", "Staff Nurse at Bramble"],
    ),
    "labels": (
        "Company: Zip Zoom\nRole: Snack Wrangler\nDuration: 2021 – now\n"
        "Company: Orbix\nRole: Cook\nDuration: 2016 – 2021",
        ["Snack Wrangler at Zip Zoom", "Cook at Orbix"],
    ),
    "subheadings and years that are no jobs": (
        "*Nurse, Bramble\t2021 – now\n*Key Achievements\n• Nurse of the Year, 2022\n*Ward Redesign\nGold Medal, 2023\n"
        "*Porter, Larch Hospital\t2016 – 2021",
        ["Nurse at Bramble", "Porter at Larch Hospital"],
    ),
    "a town with no comma before it": (
        "*Nurse\t2021 – now\nBramble Ltd San Jose, CA\n*Line Cook Leeds, UK\t2016 – 2021\nOrbix",
        ["Nurse at Bramble Ltd", "Line Cook at Orbix"],
    ),
    "sentences": (
        "Working as a Nurse at Bramble since 2021.\nWorked with Orbix as a cook from 2016 to 2021.",
        ["Nurse at Bramble", "Cook at Orbix"],
    ),
    "people and projects within a job": (
        "*Orbix\nResearch Assistant\t2016 – now\nSupervisor: Owen Pike\nProject: Tide Clock\t2018 – 2019",
        ["Research Assistant at Orbix"],
    ),
    "dates that break in the margin": (
        "*Nurse\tMar 2021 –\nBramble\tPresent\n*Cook\tJun 2016 – Feb\nOrbix\t2021",
        ["Nurse at Bramble", "Cook at Orbix"],
    ),
}
DEGREES = {
    "a subject beside the degree": (
        "*Bachelor of Arts (B.A.) - Human Geography\t2016 – 2019\nDunmere, Albany, NY",
        ["Bachelor of Arts (B.A.) in Human Geography at Dunmere"],
    ),
    "two degrees at one school": (
        "*University of Texas at Austin\tAustin, TX\nMS, Physics\t2019 – 2021\nBS, Oenology\t2015 – 2019",
        ["MS in Physics at University of Texas at Austin", "BS in Oenology at University of Texas at Austin"],
    ),
    "a degree as a bullet": (
        "*Stanford\t2016 – 2019\n• BSc in Nursing\n• Dean's List, 2018",
        ["BSc in Nursing at Stanford"],
    ),
}


def named(cv, section):
    return [f"{item.title} at {item.organisation}" for item in cv.section(section)]


@pytest.mark.parametrize("suffix", FORMATS)
@pytest.mark.parametrize("case", JOBS)
def test_jobs(read, case, suffix):
    text, jobs = JOBS[case]

    cv = read({f"cv{suffix}": FORMATS[suffix](f"{TOP}## Experience\n{text}")})

    assert named(cv, "experience") == jobs
    assert cv.items[0].ongoing and cv.items[-1].start.year == 2016


@pytest.mark.parametrize("case", DEGREES)
def test_degrees(read, case):
    text, degrees = DEGREES[case]

    assert named(read({"cv.pdf": pdf(column(f"{TOP}## Education\n{text}"))}), "education") == degrees


def test_a_timelines_dots_head_jobs_and_other_bullets_do_not(read):
    text = "*• Nurse\nBramble\n2021 – now\n• Triage: saw forty people a day\n*• Cook\nOrbix\n2016 – 2021\n• Soups"

    cv = read({"cv.pdf": pdf(column(f"{TOP}## Experience\n{text}"))})

    assert named(cv, "experience") == ["Nurse at Bramble", "Cook at Orbix"]
    assert [texts(job) for job in cv.items] == [["Triage: saw forty people a day"], ["Soups"]]


def test_a_footer_across_the_gutter_leaves_the_columns_apart(read):
    left = column(f"{TOP}## Experience\nNurse | Bramble | 2021\n• Ran a ward\nCook | Orbix | 2016\n• Made soup")
    right = column("## Education\nBA in History\nDunmere University\n2014\n## Skills\nRotas", 340, 100)

    cv = read({"cv.pdf": pdf([*left, *right, (180, 760, "Happy to travel to any part of the country", 10, False)])})

    assert named(cv, "experience") == ["Nurse at Bramble", "Cook at Orbix"]
    assert named(cv, "education") == ["BA in History at Dunmere University"]


def test_in_markdown_a_title_ends_where_its_bold_does(read):
    cv = read({"cv.md": f"{TOP}## Experience\n**Tech Lead, Ads**, Quillon, Bray, Co. Wicklow, 2019"})

    assert (named(cv, "experience"), cv.items[0].location) == (["Tech Lead, Ads at Quillon"], "Bray, Co. Wicklow")


@pytest.mark.parametrize(
    "job", ["* 2019: Nurse\n  * Bramble\n  * Ran a ward", "* Bramble (2019)\n  * Nurse\n  * Ran a ward"]
)
def test_in_a_list_the_first_bullet_may_give_the_other_name(read, job):
    cv = read({"cv.md": f"{TOP}## Experience\n{job}"})

    assert (entries(cv), texts(cv.items[0])) == ([("Nurse", "Bramble", "2019")], ["Ran a ward"])


def test_a_degree_that_fills_its_line_does_not_run_on_into_its_school(read):
    text = f"{TOP}## Education\nBachelor of Science in Marine Biology\nDunmere University\n2014"

    assert named(read({"cv.pdf": pdf(column(text))}), "education") == [
        "Bachelor of Science in Marine Biology at Dunmere University"
    ]


def test_a_large_job_title_is_not_the_name(read):
    cv = read({"cv.pdf": pdf(column("# Frontend Intern\n*Ada Quill\n## Experience\nIntern, Orbix, 2025"))})

    assert (cv.profile.name, cv.profile.headline) == ("Ada Quill", "Frontend Intern")


def test_names_that_could_be_either_way_round_are_told_as_neither(read):
    cv = read({"cv.md": f"{TOP}## Experience\n### Zip Zoom | Roustabout | 2019"})

    assert entries(cv) == [("Zip Zoom, Roustabout", "Zip Zoom, Roustabout", "2019")]
    assert "nothing shows which of 'Zip Zoom' and 'Roustabout' is the title" in report(cv)


def test_an_employer_alone_is_not_told_as_a_title(read):
    cv = read({"cv.md": f"{TOP}## Experience\n### Larch Hospital, 2019"})

    assert entries(cv) == [("Larch Hospital", "Larch Hospital", "2019")]
    assert "no title could be found" in report(cv)


PIECES = (
    "Nurse;Senior Cook;Roustabout;Orbix;Larch Hospital;Leeds;Tacoma, WA;Nokia;Remote;2019 – 2021;Mar 2018 –;2016;"
    "BSc;Physics;Role: Porter;Full-time;Handled cash and returns;Key Achievements;(Berlin);()"
).split(";")
TEXTS = st.tuples(
    st.lists(st.sampled_from(PIECES), min_size=1, max_size=4), st.sampled_from(["\t", ", ", " | ", " - ", " / "])
).map(lambda each: each[1].join(each[0]))
ROWS = st.builds(Row, TEXTS, st.sampled_from([10, 12]), st.booleans(), st.sampled_from([0, 0, 1, 2]))


@settings(max_examples=200, derandomize=True, deadline=None)
@given(st.lists(ROWS, min_size=1, max_size=8), st.booleans())
def test_however_rows_are_set_no_name_is_lost(rows, of_degrees):
    found = career_entries(rows, of_degrees=of_degrees)

    kept = " ".join(
        f"{entry.head} {entry.body} {'' if entry.head.title or entry.head.organisation else entry.rows}"
        for entry in found
    )
    written = " ".join(row.text for row in rows)
    assert [
        name for name in re.findall("Nurse|Cook|Roustabout|Orbix|Larch|Porter|cash", written) if name not in kept
    ] == []
