"""JSON Resume, RenderCV and LinkedIn exports."""

import io
import json
import zipfile

import pytest

from concierge.events import UserError
from tests.portfolio.facts import entries, skills, texts

RESUME = {
    "basics": {
        "name": "Dee Osei",
        "label": "Surveyor",
        "phone": "555-0100",
        "summary": "Maps **rivers**.",
        "location": {"address": "4 Weir Road", "postalCode": "AB1 2CD", "city": "Perth", "region": "Tayside"},
        "profiles": [{"network": "GitHub", "username": "dee"}],
    },
    "work": [{"name": "Datum", "position": "Surveyor", "startDate": "2020-02-03", "highlights": ["Mapped the Tay"]}],
    "volunteer": [
        {"organization": "River Trust", "position": "Warden", "startDate": "2012-01-01", "endDate": "2014-01-01"}
    ],
    "education": [
        {"institution": "Tay College", "area": "Geomatics", "studyType": "BSc", "score": 3.9, "courses": ["GIS", "Law"]}
    ],
    "awards": [{"title": "Brass Plumb", "awarder": "Guild", "date": "2021"}],
    "certificates": [{"name": "Drone Licence", "issuer": "CAA", "date": "2022-05"}],
    "skills": [{"name": "Field", "keywords": ["Lidar"]}, {"name": "Rowing"}],
    "languages": [{"language": "Twi", "fluency": "Native"}],
    "interests": [{"name": "Birds", "keywords": ["Herons"]}],
    "references": [{"name": "Al Reed", "reference": "Exact. Ask me: al@example.org", "phone": "555-0199"}],
}
RENDERCV = """cv:
  name: Dee Osei
  sections:
    summary: [Maps rivers.]
    professional_experience:
      - {company: '[Datum](https://datum.example.com)', position: Surveyor, start_date: 2020-02, end_date: present}
      - company: Weir & Co
        position: Intern
        date: 2019
        highlights:
          - Tools: level and staff
    technologies:
      - {label: Field, details: "Lidar, sonar"}
    selected_honors:
      - bullet: Brass Plumb (2021)
design: {theme: classic}
"""
EXPORT = {
    "Profile.csv": "First Name,Last Name,Maiden Name,Address,Birth Date,Headline,Summary,Zip Code,"
    "Geo Location,Websites\n"
    'Dee,Osei,SECRET,SECRET,"May 3, 1994",Surveyor,Maps rivers.,SECRET,Perth,'
    '"[PERSONAL:https://dee.example.com,BLOG:b.example.com]"',
    "Positions.csv": "Company Name,Title,Description,Location,Started On,Finished On\n"
    'Datum,Surveyor,"Field work.  • Mapped the Tay  • Led two",Perth,Feb 2020,\n"Weir, Ltd",Intern,"One\n'
    'Two",,2018,2019',
    "Education.csv": "School Name,Start Date,End Date,Notes,Degree Name,Activities\nTay College,2014,2018,,BSc,Rowing",
    "Certifications.csv": "Name,Url,Authority,Started On,Finished On,License Number\n"
    "Drones,,CAA,May 2022,May 2027,SECRET",
    "Skills.csv": "Name\nLidar\nGIS",
    "Languages.csv": "Name,Proficiency\nTwi,Native",
    "Recommendations_Received.csv": "First Name,Last Name,Company,Job Title,Text,Status\n"
    "Al,Reed,Datum,Boss,Exact.,VISIBLE\nSECRET,,,,SECRET,HIDDEN",
    "Connections.csv": "First Name,Last Name\nSECRET,SECRET",
    "messages.csv": "FROM,CONTENT\nSECRET,SECRET",
    "Jobs/Saved Jobs.csv": "Company Name,Title\nSECRET,SECRET",
}


def zipped(files):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return data.getvalue()


def test_every_section_of_a_json_resume_is_read(read):
    cv = read({"resume.json": json.dumps(RESUME)}, alone=True)

    profile = cv.profile
    assert (profile.name, profile.headline, profile.phone, profile.location) == (
        "Dee Osei",
        "Surveyor",
        "555-0100",
        "Perth, Tayside",
    )
    assert (texts(profile), profile.links[0].url) == (["Maps rivers."], "https://github.com/dee")
    assert entries(cv) == [("Surveyor", "Datum", "Feb 2020 – now")]
    assert entries(cv, "volunteering") == [("Warden", "River Trust", "2012 – 2014")]
    assert entries(cv, "awards") + entries(cv, "certifications") == [
        ("Brass Plumb", "Guild", "2021"),
        ("Drone Licence", "CAA", "May 2022"),
    ]
    assert texts(cv.item("education/tay-college")) == ["Score: 3.9", "Courses: GIS, Law"]
    assert skills(cv) == {
        "Field": ["Lidar"],
        "Skills": ["Rowing"],
        "Languages": ["Twi (Native)"],
        "Interests": ["Birds (Herons)"],
    }
    assert texts(cv.item("references/al-reed"))[0].startswith("Exact.")
    assert not any(private in repr(cv) for private in ("Weir", "AB1", "al@", "0199"))


def test_the_keys_from_before_version_one_are_read(read, png):
    old = {
        "bio": {"firstName": "Dee", "lastName": "Osei", "picture": "me.png", "email": {"work": "dee@example.com"}},
        "work": [
            {"company": "Datum", "position": "Surveyor", "website": "http://datum.example.com", "startDate": "2020"}
        ],
    }
    cv = read({"resume.json": json.dumps(old), "me.png": png}, alone=True)

    assert (cv.profile.name, cv.profile.photo.name, cv.profile.email) == ("Dee Osei", "me.png", "dee@example.com")
    assert entries(cv) == [("Surveyor", "Datum", "2020 – now")]


def test_rendercv_sections_go_by_their_names(read):
    cv = read({"cv.yaml": RENDERCV}, alone=True)

    assert entries(cv) == [("Surveyor", "Datum", "Feb 2020 – now"), ("Intern", "Weir & Co", "2019")]
    assert (cv.items[0].links[0].url, texts(cv.items[1])) == ("https://datum.example.com", ["Tools: level and staff"])
    assert (texts(cv.profile), skills(cv)) == (["Maps rivers."], {"Field": ["Lidar", "sonar"]})
    assert entries(cv, "awards") == [("Brass Plumb", None, "2021")]


@pytest.mark.parametrize(
    "files",
    [
        EXPORT,
        {"export.zip": zipped(EXPORT)},
        {"export.zip": zipped({f"Basic_Export/{name}": text for name, text in EXPORT.items()})},
        {name.lower(): f"Notes:\n\n{text}\n\n".replace("\n", "\r\n").encode("utf-16") for name, text in EXPORT.items()},
    ],
    ids=["folder", "zip", "zipped folder", "saved by a spreadsheet"],
)
def test_a_linkedin_export_gives_only_what_is_allowed(read, files):
    cv = read(files)

    assert (cv.profile.name, cv.profile.location, len(cv.profile.links)) == ("Dee Osei", "Perth", 2)
    assert entries(cv) == [("Surveyor", "Datum", "Feb 2020 – now"), ("Intern", "Weir, Ltd", "2018 – 2019")]
    assert texts(cv.items[0]) == ["Field work.", "Mapped the Tay", "Led two"]
    assert entries(cv, "education") + entries(cv, "certifications") == [
        ("BSc", "Tay College", "2014 – 2018"),
        ("Drones", "CAA", "May 2022"),
    ]
    assert skills(cv) == {"Languages": ["Twi (Native)"], "Skills": ["Lidar", "GIS"]}
    assert entries(cv, "references") == [("Al Reed", "Datum", "")]
    assert "SECRET" not in repr(cv) and "1994" not in repr((cv.profile, cv.items))
    assert {line.reason for line in cv.left_out} == {"a street address", "a birth date or age"}


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("export.zip", zipped({"Profile.csv": " " * 51_000_000}), "expands to over 2 MB"),
        ("export.zip", zipped({"notes.txt": "Text"}), "not a LinkedIn export"),
        ("resume.json", '{"basics":\n{"name" "Dee"}}', ":2: this is not valid JSON"),
        ("resume.json", "[" * 10_000, "nested more than"),
        ("package.json", '{"name": "my-app", "version": "1.0.0"}', "no name, jobs"),
    ],
    ids=lambda value: str(value)[:12],
)
def test_a_file_that_is_no_career_is_refused(read, name, data, cause):
    with pytest.raises(UserError, match=cause):
        read({name: data}, alone=True)
