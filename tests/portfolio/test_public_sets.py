"""The public portfolios, when they are at hand."""

import json
from dataclasses import replace

import pytest

from concierge.portfolio.reading import read_portfolio
from concierge.portfolio.writer import write_folder

# The name, the number of jobs, and the start of the first one listed.
SETS = {
    "academicpages": ("Your Sidebar Name", 3, "2024"),
    "al-folio": ("Albert Einstein", 5, "1933"),
    "astro-nano": ("", 4, "2022-11-27"),
    "hugo-toml-creative": ("", 0, None),
    "hugoblox-dev-portfolio": ("Alex Johnson", 3, "2023-01-01"),
    "jsonresume-legacy/jrs/jane-fullstacker.json": ("Jane Q. Fullstacker", 4, "2013-09"),
    "jsonresume-legacy/jrs/jane-incomplete.json": ("Jane Q. Fullstacker", 0, None),
    "jsonresume-sample": ("Richard Hendriks", 1, "2013-12-01"),
    "landscape-architect": ("Mateo Castellanos", 4, "2022-04"),
    "linkedin-headers": ("", 0, None),
    "ml-engineer": ("Priyanka Raghunathan", 5, "2024-03"),
    "rendercv": ("John Doe", 5, "2023-06"),
    "resume-docx": ("John Doe", 2, "2020-01"),
    "resume-markdown-pandoc/resume.md": ("Johnny Coder", 3, "None"),
    "resume-markdown-pandoc/resume.docx": ("Johnny Coder", 3, "None"),
}


@pytest.fixture
def portfolios(shared):
    return shared / "data/portfolios"


@pytest.mark.parametrize("name", SETS)
def test_a_set_loads_and_survives_import(portfolios, name, tmp_path):
    portfolio = read_portfolio(portfolios / name)
    write_folder(portfolio, tmp_path)

    jobs = portfolio.section("experience")
    assert (portfolio.profile.name, len(jobs), str(jobs[0].start) if jobs else None) == SETS[name]
    assert not any(problem.unreadable for problem in portfolio.problems)
    assert read_portfolio(tmp_path).content == portfolio.content


def test_each_json_resume_gives_the_jobs_that_it_lists(portfolios):
    files = list(portfolios.glob("jsonresume-*/**/*.json"))
    assert files
    for file in files:
        data, cv = json.loads(file.read_text(encoding="utf-8")), read_portfolio(file)
        listed = [
            (job.get("name") or job["company"], job["position"], job["startDate"][:4]) for job in data.get("work", [])
        ]
        assert cv.profile.name == data["basics"]["name"]
        assert sorted((job.name, job.title, str(job.start.year)) for job in cv.section("experience")) == sorted(listed)


@pytest.mark.parametrize("theme", ["Classic", "Harvard", "Moderncv"])
def test_a_pdf_gives_what_its_source_gives(portfolios, theme):
    def career(path):
        cv = read_portfolio(portfolios / path)
        return cv.profile.name, [
            replace(item, body=item.body[:1]) for item in cv.items if item.section in ("experience", "education")
        ]

    assert career(f"resume-pdf/John_Doe_{theme}Theme_CV.pdf") == career("rendercv")
