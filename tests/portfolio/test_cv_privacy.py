"""A CV gives visitors only what is meant for them."""

import io

import docx
import pytest

from concierge.portfolio.put_back import set_put_back
from concierge.portfolio.reading import read_portfolio
from concierge.portfolio.writer import write_folder
from tests.portfolio.documents import column, pdf, word
from tests.portfolio.facts import entries, left_out, skills, texts, told

CAREER = "## Experience\n*Data Engineer, Norrow Freight\t2021 – 2024\n- Moved 26 accounts to Terraform"
JOB = [("Data Engineer", "Norrow Freight", "2021 – 2024")]
FORMATS = {
    ".md": lambda text: text.replace("*", "### ").replace("\n", "\n\n"),
    ".pdf": lambda text: pdf(column(text.replace("\n- ", "\n• "))),
    ".docx": word,
}
ADDRESSES = {
    "Rose Cottage, Mill Lane, Harrogate, HG1 1AB": "Harrogate",
    "42 acacia avenue, leeds ls6 2ab": "Leeds",
    "17 The Ridings, Leeds LS6 2AB": "Leeds",
    "5 Kingsway Leeds LS6 2AB": "Leeds",
    "12 Baker Street": "",
    "Rose Cottage": "",
    "Rose Cottage, Cornwall": "Cornwall",
    "LS6 2AB": "",
    "742 Evergreen Terrace, Springfield, OR 97477": "Springfield, OR",
    "2210 El Camino Real, Palo Alto, CA 94306": "Palo Alto, CA",
    "155 East 400 South, Provo, UT 84606": "Provo, UT",
    "Unter den Linden 7, 10117 Berlin": "Berlin",
    "Keizersgracht 123, 1015 CJ Amsterdam": "Amsterdam",
    "ul. Marszałkowska 10/5, 00-590 Warszawa": "Warszawa",
    "H.No 12-3-45, Jubilee Enclave, Hyderabad 500081": "Hyderabad",
    "House 12, Street 5, F-8/2, Islamabad": "Islamabad",
    "Rua Augusta 100, 1100-053 Lisboa": "Lisboa",
    "4/18 Wattle Bend, Sydney NSW 2000": "Sydney NSW",
    "Address: Trevanion, Nowhere Much": "",
}
BIRTHS = [
    "Date of birth: 14 March 1994", "D.O.B. 14.03.1994", "Born on 14th March 1994 in Leeds", "DOB 14-Mar-94",
    "Date/Place of Birth: 14.03.1994 / Leeds", "Date of birth (dd/mm/yyyy): 14/03/1994", "b. 14 March 1994, Leeds",
    "Age: 32 (14/03/1994)", "14/03/1994", "1994-03-14", "14 03 1994", "19940314", "Place of birth: Leeds",
]  # fmt: skip
OTHERS = [
    "QQ 12 34 56 C", "078-05-1120", "1234 5678 9012", "940314-1234", "123.456.789-09", "9403145009087", "Male",
    "Married, two children", "Indian", "Son of a teacher", "Shoe size: 42", "Father's mobile: +91 98765 43210",
    "Emergency contact: sam@example.org", "Visa number: 0123456789", "https://maps.google.com/?q=9+Elm+Road",
]  # fmt: skip


@pytest.fixture
def cv(read):
    def cv(top="", end="", suffix=".md"):
        text = "\n".join(filter(None, ("# Ada Quill", top, CAREER, end)))
        return read({f"cv{suffix}": FORMATS[suffix](text)}, alone=True)

    return cv


@pytest.mark.parametrize("line", [*ADDRESSES, *BIRTHS, *OTHERS])
def test_a_private_line_in_the_header_gives_at_most_a_town(cv, line):
    found = cv(line)

    assert found.profile == type(found.profile)(name="Ada Quill", location=ADDRESSES.get(line, ""))
    assert list(left_out(found)) == [line]
    assert entries(found) == JOB


@pytest.mark.parametrize(
    ("top", "field", "value"),
    [
        ("07700 900123", "phone", "07700 900123"),
        ("+91 98765 43210 (mobile)", "phone", "+91 98765 43210"),
        ("Madrid | 612 345 678", "phone", "612 345 678"),
        ("Mobile No.: 9876543210", "phone", "9876543210"),
        ("E: ada@example.com T: (217) 555-0134", "phone", "(217) 555-0134"),
        ("Email address: ada@example.com", "email", "ada@example.com"),
        ("Kraków, Poland", "location", "Kraków, Poland"),
        ("Hebden Bridge, UK", "location", "Hebden Bridge, UK"),
        ("Location: Little Snoring", "location", "Little Snoring"),
        ("San Francisco Bay Area", "location", "San Francisco Bay Area"),
        ("3D Artist", "headline", "3D Artist"),
        ("Data and Terraform", "headline", "Data and Terraform"),
    ],
)
def test_what_is_meant_for_visitors_is_kept(cv, top, field, value):
    found = cv(top)

    assert (getattr(found.profile, field), found.left_out) == (value, ())


def test_a_summary_needs_no_heading_but_loses_its_private_sentences(cv):
    found = cv("I move data about for people who make ships. I am married with a dog.\nFull right to work in the UK")

    assert texts(found.profile) == ["I move data about for people who make ships.", "Full right to work in the UK"]


@pytest.mark.parametrize("suffix", FORMATS)
@pytest.mark.parametrize("heading", ["## Personal Details\n", "## Personal Profile\n", "## Odds and Ends\n", ""])
def test_personal_details_are_known_under_any_heading_or_none(cv, heading, suffix):
    private = ["Father's Name: Suresh Raman", "Religion: Hindu", "Star sign: Pisces", "Passport No: Z1234567"]

    found = cv(end=heading + "\n".join([*private, "Languages known: Tamil, English"]), suffix=suffix)

    assert list(left_out(found)) == private
    assert skills(found) == {"Languages": ["Tamil", "English"]}
    assert [texts(item) for item in found.items] == [["Moved 26 accounts to Terraform"]]
    assert texts(found.profile) == []


def test_details_that_share_a_row_or_stand_under_their_labels_are_told_apart(cv):
    found = cv("Gender: Female Phone number: +39 333 1234567 Nationality: Italian\nPlace of birth\nTurin\nCity\nMilan")

    assert (found.profile.phone, found.profile.location) == ("+39 333 1234567", "Milan")
    assert list(left_out(found)) == ["Gender: Female", "Nationality: Italian", "Place of birth: Turin"]


@pytest.mark.parametrize("suffix", FORMATS)
@pytest.mark.parametrize("heading", ["## Reference", "## Emergency Contact", "## People Who Know Me", ""])
def test_another_persons_contact_never_becomes_the_owners(cv, heading, suffix):
    found = cv(end=f"{heading}\nDr Tom Hale\ntom.hale@norrow.example\n07700 900456".strip(), suffix=suffix)

    assert not any(each in told(found) for each in ("norrow.example", "900456"))


def test_the_owner_may_sign_off_with_their_own_contact(cv):
    assert cv(end="a.quill@example.com | 07700 900123 | 9 Elm Road").profile.phone == "07700 900123"


@pytest.mark.parametrize(
    ("line", "kept"),
    [
        (
            "Supervisor: Tom Hale, 07700 900456, tom@norrow.example (may contact)",
            [],
        ),
        ("Salary: $84,000 per year", []),
        ("Current CTC 12 LPA", []),
        ("£32 per hour", []),
        ("Led the team. Promoted with a salary of €61,000.", ["Led the team."]),
        ("Reason for leaving: dispute with manager", []),
    ],
)
def test_a_job_tells_no_pay_contact_or_reason_for_leaving(cv, line, kept):
    assert texts(cv(end=f"- {line}").items[0])[1:] == kept


@pytest.mark.parametrize(
    "line",
    [
        "Budget: £250,000", "Cut waste by $32,000", "Outcome: cut waste by $32,000 a year", "£2m pipeline",
        "Paid 300 suppliers on time", "Served 1 200 000 users and 1500000 requests", "Grew users from 12000 - 45000",
        "Named on patent 10,123,456 (US10123456)", "Certified to ISO 27001-2013", "Married two data sets by postcode",
    ],
)  # fmt: skip
def test_a_job_keeps_the_sums_and_numbers_of_its_work(cv, line):
    assert texts(cv(end=f"- {line}").items[0])[1:] == [line]


def test_a_footer_is_read_as_a_header_is(read):
    footer = "Ada Quill | 5 Kingsway, Leeds | ada@example.com | NI QQ123456C"
    document = docx.Document(io.BytesIO(word(f"# Ada Quill\n{CAREER}")))
    document.sections[0].footer.add_paragraph(footer)
    document.save(data := io.BytesIO())
    page = pdf([*column(f"# Ada Quill\n{CAREER}"), (50, 760, footer, 8, False)])

    for name, content in (("cv.docx", data.getvalue()), ("cv.pdf", page)):
        found = read({name: content}, alone=True)
        assert (found.profile.email, found.profile.location) == ("ada@example.com", "Leeds")
        assert list(left_out(found)) == ["5 Kingsway, Leeds", "NI QQ123456C"]


@pytest.mark.parametrize("suffix", FORMATS)
def test_every_line_can_be_put_back_alone_and_stays_back_in_a_copy(cv, tmp_path, suffix):
    end = "- Salary: $84,000\n- Ask Tom Hale on 07700 900456\n## Personal Details\nDate of birth\t3 May 1994"
    found = cv("5 Kingsway, Leeds\nDriving licence: full", end, suffix)
    file, marks = found.left_out[0].file, ("84,000", "900456", "1994", "Kingsway", "licence")
    assert len(found.left_out) == len(marks)

    for number, line in enumerate(found.left_out):
        set_put_back(file, line.text, wanted=True)
        write_folder(again := read_portfolio(file), tmp_path / str(number))
        for portfolio in (again, read_portfolio(tmp_path / str(number))):
            assert [each for each in marks if each in told(portfolio)] == [each for each in marks if each in line.text]
        assert list(left_out(again)) == list(left_out(found))
        set_put_back(file, line.text, wanted=False)


@pytest.mark.parametrize("suffix", FORMATS)
@pytest.mark.parametrize("heading", ["Other", "Additional Information", "Miscellaneous"])
def test_a_heading_with_no_subject_gives_only_remarks_on_work(cv, heading, suffix):
    private = ["Type 1 diabetic", "PCD: low vision", "Baptised in the parish of St Anne"]
    public = ["Willing to relocate", "Full driving licence", "Software: Revit, Rhino"]

    found = cv(end="\n- ".join([f"## {heading}", *private, *public]), suffix=suffix)

    assert list(left_out(found)) == private
    assert all(line in told(found) for line in public)


@pytest.mark.parametrize(
    ("end", "private"),
    [
        ("## Personal Data\nFather's name: Jo Quill\nOccupation: Fisherman", "Fisherman"),
        ("## Personal Data\nSpouse: Jo Quill | Mobile: 07700 900456", "900456"),
        ("## IV. Family Background\nJo Quill, retired", "Jo Quill"),
        ("Permanent Address:\nVill: Kalikapur, P.O: Bagha", "Kalikapur"),
        ("## About me\nQuick to learn. Military service: unfit.", "unfit"),
        ("- Resigned for health reasons", "health"),
        ("- Left due to a dispute with the owner", "dispute"),
        ("## Certificates\nTOEIC 905\nDesired annual income: 7 million yen", "million"),
        ("*Teacher, Elm School, 2015 – 2019 (M4, £36,413)", "36,413"),
        ("- The undersigned, born in Lecce, declares that this is true.", "Lecce"),
        ("- Registered under QLLDAA90H67D086K", "QLLDAA"),
        ("- Contact person: Jo Hale 07700 900456", "Jo Hale"),
    ],
)
def test_a_private_detail_after_the_career_is_left_out_and_listed(cv, end, private):
    found = cv(end=end)

    assert private not in told(found)
    assert private in " ".join(left_out(found))
    assert JOB[0] in entries(found)


@pytest.mark.parametrize(
    "line", ["Left the team with a full test suite", "Ported it to the STM32F407VGT6", "Taught disabled children"]
)
def test_work_that_only_sounds_private_is_kept(cv, line):
    assert texts(cv(end=f"- {line}").items[0])[1:] == [line]


@pytest.mark.parametrize(
    ("top", "field", "value"),
    [
        ("Day: (217) 555-0134", "phone", "(217) 555-0134"),
        ("Phone/WA: 0812-5550-0190", "phone", "0812-5550-0190"),
        ("Reside in: Kazan", "location", "Kazan"),
        ("Rua Sete, 41 – Campinas/SP – CEP 13010-001", "location", "Campinas, SP"),
        ("Blk 9 Bedok Ave 1 #02-1123 Singapore 460009", "location", "Singapore"),
    ],
)
def test_a_phone_or_town_is_found_in_its_local_form(cv, top, field, value):
    assert getattr(cv(top).profile, field) == value
