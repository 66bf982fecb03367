import pytest

from tests.portfolio.facts import left_out, texts, told


def bio(read, text):
    return read({"profile.md": f"---\nname: Cy Ames\n---\n{text}"})


@pytest.mark.parametrize(
    ("text", "kept"),
    [
        ("I bake. I live at 221B Baker Street, London NW1 6XE.", "I bake. I live in London."),
        ("Post goes to Flat 3, 12 Mill Lane, York. I bake.", "Post goes to York. I bake."),
        ("1200 N. Lamar Blvd, Apt 4, Austin, TX 78703", "Austin, TX"),
        ("I bake. I live at 9 Elm Road.", "I bake."),
        ("Hauptstraße 12, 10115 Berlin", "Berlin"),
        ("8 rue de la Paix, Paris", "Paris"),
        ("Home address: the old mill by the bridge", None),
        ("I bake. Date of birth: 03/05/1994", "I bake."),
        ("I was born on 3 May 1994 in Leeds.", "I was born in Leeds."),
        ("Born in Leeds on May 3rd, 1994, I bake.", "Born in Leeds, I bake."),
        ("I bake. I was born on 3 May 1994. I swim.", "I bake. I swim."),
        ("My referee is Dr Pike, owen@example.org, 0113 496 0000.", "My referee is Dr Pike."),
        ("I bake. I live at 17 The Ridings, Leeds LS6 2AB with my dog.", "I bake. I live in Leeds with my dog."),
        ("Rose Cottage, Mill Lane, Otley, Leeds LS21 1AB", "Leeds"),
        ("I bake. My passport number is Z1234567.", "I bake."),
        ("National Insurance No: QQ 12 34 56 C", None),
        ("I bake. My current salary is £48,000.", "I bake."),
        ("Ask my manager, Tom Hale, on 07700 900456.", "Ask my manager, Tom Hale."),
    ],
)
def test_private_details_are_cut_from_prose_and_reported(read, text, kept):
    portfolio = bio(read, text)

    assert texts(portfolio.profile) == ([kept] if kept else [])
    assert portfolio.left_out and all(line in text for line in left_out(portfolio))


@pytest.mark.parametrize(
    "text",
    [
        "I advised 3 Wall Street banks and merged 40 Google Drive accounts.",
        "In 2019 Main Street was repaved to my design.",
        "The idea was born in 2019, on a train.",
        "Write to me at cy@example.com or call 0113 496 0000.",
        "I wrote the reference manual, at https://example.com/manual.",
        "I gave the keynote address: Bread and Roses.",
        "Cut salary costs by £40,000 and won a grant of $1,200,000.",
        "Saved $30,000 a year, and grew sales to 1 200 000 a month.",
        "I am 32 years old, and live with my wife.",
        "Height: 42 metres",
        "Built passport checks for 12000 travellers a day.",
        "Race: London Marathon, 2019",
    ],
)
def test_ordinary_prose_is_left_alone(read, text):
    portfolio = bio(read, text)

    assert (texts(portfolio.profile), portfolio.left_out) == ([text], ())


def test_private_fields_are_never_loaded(read):
    portfolio = read({
        "profile.md": "---\naddress: The Old Mill\nDOB: 1994-05-03\nlocation: 12 Mill Lane, York YO1 7HH\n---",
        "referees/pike.md": "---\nname: Owen Pike\nemail: owen@example.org\nurl: https://pike.example.org\n---\n"
        "Cy is reliable. Call +44 113 496 0000.",
    })  # fmt: skip

    assert not any(
        each in repr((portfolio.profile, portfolio.items)) for each in ("Mill", "1994", "YO1", "example", "496")
    )
    assert portfolio.profile.location == "York"
    assert texts(portfolio.items[0]) == ["Cy is reliable."]


def test_a_cv_kept_as_data_is_held_to_the_same_rules(read):
    portfolio = read({"cv.yaml": """
        name: Cy Ames
        location: Rose Cottage, Mill Lane, Leeds
        sections:
          work: [{company: Bramble, position: Baker, salary: 30000, highlights: [Ask Tom on 07700 900456]}]
          other: [{label: Passport, details: Z1234567}, {label: Date of birth, details: 3 May 1994}]
          references: [{name: Tom Hale, reference: "Reliable. Write to tom@example.org, 5 Kingsway Leeds LS6 2AB"}]
        """})  # fmt: skip

    assert not any(each in told(portfolio) for each in ("Cottage", "30000", "900456", "Z123", "1994", "@", "Kingsway"))
    assert (portfolio.profile.location, len(portfolio.left_out)) == ("Leeds", 6)
    assert texts(portfolio.section("references")[0]) == ["Reliable."]
