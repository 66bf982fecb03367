"""Sites of one potter, laid out in the ways that generators and themes do it."""

import json

import pytest

from concierge.portfolio.reading import is_native
from tests.portfolio.facts import entries, report, skills, texts

JOB = ("Head Potter", "Slip Works", "Apr 2019 – now")
SITES = {
    "jobs in a data file": {
        "_config.yml": "title: Pots and more\nauthor:\n  name: Bo Tran\ndefaults: []",
        "_data/experience.yml": "- company: Slip Works\n  position: Head Potter\n"
        "  duration: April 2019 &ndash; Present",
        "_data/navigation.yml": "main: [broken",
    },
    "one data file": {
        "_config.yml": "title: My Resume",
        "_data/data.yml": "sidebar:\n  name: Bo Tran\n  education: true\n"
        "experiences:\n  title: Jobs\n  info:\n  - role: Head Potter\n    time: Apr 2019 - now\n"
        "    company: Slip Works",
    },
    "everything in the config": {
        "_config.yml": "name: Bo Tran\ncontent:\n- title: Experience\n  layout: list\n  content:\n"
        "  - title: Slip Works\n    sub_title: Head Potter\n    caption: April 2019 - Present",
    },
    "titled tables": {
        "_config.yml": "first_name: Bo\nlast_name: Tran",
        "_data/cv.yml": "- title: Experience\n  type: time_table\n  contents:\n"
        "  - {title: Head Potter, institution: Slip Works, year: 04/2019 - now}",
    },
    "a CV page": {
        "_config.yml": "title: Bo Tran | Ceramics\ninclude: [_pages]",
        "_pages/cv.md": "---\ntitle: CV\n---\n{% include base %}\n## Work\n* Head Potter, Slip Works, Apr 2019 - now",
    },
    "a CV on the about page": {
        "hugo.toml": 'title = "Bo Tran\'s blog"',
        "content/about.md": "I throw pots.\n## Experience\n**Head Potter**, Slip Works (Apr 2019 - now)",
    },
    "parameters": {
        "hugo.yaml": "languages: {en: {weight: 1}}\nparams:\n  author: Bo Tran\n  experience:\n"
        "    enable: true\n    items:\n"
        "    - company: Slip Works\n      jobs:\n      - {name: Head Potter, date: Apr 2019 - present}",
    },
    "sections by language": {
        "config.yaml": "title: Site",
        "data/en/author.yaml": "name: Bo Tran",
        "data/en/sections/experiences.yaml": "section: {name: Experiences, id: experiences}\nexperiences:\n"
        "- company: {name: Slip Works, location: Hue}\n  positions:\n  - {designation: Head Potter, start: Apr 2019}",
    },
    "widgets": {
        "config/_default/config.toml": 'title = "Academic"',
        "content/authors/admin/_index.md": "---\ntitle: Bo Tran\nrole: Potter\n---\nI throw pots.",
        "content/authors/guest/_index.md": "---\ntitle: Al Other\n---\nI visit.",
        "content/home/experience.md": '+++\nwidget = "experience"\n[[experience]]\ntitle = "Head Potter"\n'
        'company = "Slip Works"\ndate_start = "2019-04-01"\ndate_end = ""\n+++',
        "content/home/skills.md": "+++\nactive = false\n+++\nJuggling",
    },
    "collections": {
        "astro.config.mjs": "export default {}",
        "src/consts.ts": 'export const SITE = {\n  NAME: "Bo Tran",\n  EMAIL: "bo@example.com",\n};',
        "src/content/work/slip.md": "---\ncompany: Slip Works\nrole: Head Potter\ndateStart: 04/15/2019\n"
        "dateEnd: Now\n---",
        "node_modules/theme/src/content/work/demo.md": "---\ncompany: Demo\n---",
        "dist/content/work/slip.md": "---\ncompany: Built\n---",
    },
    "a JSON file for each job": {
        "src/data/profile.json": '{"name": "Bo Tran"}',
        "src/content/jobs/slip.json": '{"title": "Head Potter", "company": "Slip Works", "from": "2019-04", '
        '"to": null}',
    },
    "folders with an index": {
        "gatsby-config.js": "module.exports = {siteMetadata: {title: `Pots`, author: {name: `Bo Tran`}}}",
        "content/jobs/Slip/index.md": "---\ndate: '1'\ntitle: Head Potter\ncompany: Slip Works\n"
        "range: April 2019 - Present\n---",
    },
    "one folder down, in two languages": {
        "README.md": "# My site",
        "docs/hugo.toml": 'title = "Bo Tran"',
        "docs/content/en/jobs/slip.md": "---\ntitle: Head Potter\ncompany: Slip Works\nstart: 2019-04\n---",
        "docs/content/fr/jobs/slip.md": "---\ntitle: Chef potier\ncompany: Slip Works\nstart: 2019-04\n---",
    },
    "a resume among the assets": {
        "_config.yml": "title: blank",
        "assets/json/resume.json": json.dumps(
            {
                "basics": {"name": "Bo Tran"},
                "work": [{"name": "Slip Works", "position": "Head Potter", "startDate": "2019-04"}],
            }
        ),
    },
}


@pytest.mark.parametrize("layout", SITES)
def test_every_layout_gives_the_name_and_the_job(read, folder, layout):
    site = read(SITES[layout])

    assert (site.profile.name, entries(site), site.sections) == ("Bo Tran", [JOB], ("experience",))
    assert (site.skills, site.problems) == ((), ())
    assert not is_native(folder({}))


def test_furniture_drafts_and_scheduled_posts_are_skipped(read):
    page = "---\ntitle: Hidden\n---\nText"
    names = "404.md README.md _pages/terms.md _layouts/post.html _drafts/a.md _site/projects/a.md _projects/_index.md"
    site = read(
        {
            **dict.fromkeys([*names.split(), "_posts/2150-01-02-later.md", "_projects/jug.fr.md"], page),
            "_config.yml": "title: Creative portfolio\ncollections: [projects, pages]",
            "_projects/jug.md": "---\ntitle: Jug\n---",
            "_projects/mug.md": "---\ntitle: Mug\npublished: false\n---",
            "_posts/2020-03-04-glazes.md": "On glazes.",
        }
    )

    assert [(item.id, str(item.start)) for item in site.items] == [
        ("projects/jug", "None"),
        ("writing/glazes", "2020-03-04"),
    ]
    assert site.profile.name == ""


@pytest.mark.parametrize(
    ("name", "body"),
    [
        (
            "a.md",
            "{% if x %}A tall{% endif %} jug.{: .lead}\n"
            "{% comment %}no{% endcomment %}{% include figure path='jug.png' %}",
        ),
        ("a.md", 'A {{< mark >}}tall{{< /mark >}} jug.<!-- no -->\n{{< figure src="/jug.png" >}}\n```\ncode\n```'),
        (
            "a.html",
            "<div>\n<p>A <b>tall</b> jug.</p><script>no()</script>\n"
            "<img src=\"{{ '/jug.png' | relative_url }}\"></div>",
        ),
        (
            "a.mdx",
            'import X from "./x"\nexport const y = {a: 1}\n\n<X on={() => 1}\n'
            '  b="c">A tall jug.</X>{/* no */}\n\n<Image src="/jug.png" />',
        ),
    ],
)
def test_template_syntax_is_stripped_and_its_pictures_kept(read, png, name, body):
    site = read({f"content/projects/{name}": f"---\ntitle: Jug\n---\n{body}", "static/jug.png": png})

    assert texts(site.items[0]) == ["A tall jug."]
    assert [image.name for image in site.items[0].images] == ["jug.png"]


def test_work_without_an_employer_is_a_project(read, png):
    site = read({"src/content/work/jug/index.md": '{"title": "Jug"}\nTall.', "src/content/work/jug/featured.png": png})

    assert [(item.id, len(item.images)) for item in site.items] == [("projects/jug", 1)]


def test_a_job_told_twice_becomes_one(read):
    job = "title: Head Potter\n  company: Slip Works\n  start: 2019-04\n  summary: "
    site = read(
        {
            "data/experience.yml": f"- {job}Fired the kiln. Hired two.",
            "content/_index.md": f"---\nexperience:\n- {job}Fired the kiln.\n  location: Hue\n---",
        }
    )

    assert entries(site) == [JOB]
    assert (" ".join(texts(site.items[0])), site.items[0].location) == ("Fired the kiln. Hired two.", "Hue")


@pytest.mark.parametrize(
    "data",
    [
        "Clay: [Throwing, Glazing]",
        "- {name: Clay, keywords: 'Throwing, Glazing'}",
        "- {category: Clay, items: [{name: Throwing, level: 90}, {label: Glazing}]}",
        "title: Skills\ncategories:\n- {title: Clay, skills: [Throwing, Glazing]}",
    ],
)
def test_skills_are_read_in_any_shape(read, data):
    assert skills(read({"_data/skills.yml": data})) == {"Clay": ["Throwing", "Glazing"]}


def test_bibtex_is_read_and_a_broken_entry_spoils_no_other(read):
    site = read({"_config.yml": "", "_bibliography/papers.bib": r"""---
---
@string{jc = {Journal of Clay}}
@article{ash, title = {{A}sh \& Gla\c{c}ure}, author = {Tran, Bo and M{\"u}ller, J.}, journal = jc,
  year = 2021, month = mar, doi = {10.1000/ash}}
@book{cut, title = {Never closed
@book{kilns, title = "Kilns", year = {2018}}
"""})  # fmt: skip

    assert entries(site, "publications") == [("Ash & Glaçure", "Journal of Clay", "Mar 2021"), ("Kilns", None, "2018")]
    assert texts(site.items[0]) == ["Authors: Bo Tran, J. Müller"]
    assert site.items[0].links[0].url == "https://doi.org/10.1000/ash"
    assert "papers.bib:6: this BibTeX entry could not be read" in report(site)
