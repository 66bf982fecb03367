import pytest

from concierge.brains.builtin.wording.narrator import Narrator
from concierge.brains.builtin.wording.owner import Owner
from concierge.brains.builtin.wording.rewording import in_third_person
from concierge.portfolio.model import Block, BlockKind, Faq, Item, Portfolio, Profile
from concierge.search.index import Index

SHE = Profile("Ada Moss", pronouns="she/her")


def told(line, section="experience", *, ongoing=False, kind=BlockKind.BULLET):
    title, organisation = ("Baker", "Crumb") if section == "experience" else ("Loaf", None)
    item = Item("one", section, title, organisation, ongoing=ongoing, body=(Block(kind, line),))
    narrator = Narrator(Index(Portfolio(SHE, (item,)), None), Owner.of(SHE))
    return narrator.tell(narrator.body("one")[0]).text


@pytest.mark.parametrize(
    ("pronouns", "expected"),
    [
        ("she/her", "she is a baker, and she teaches her trade and sells bread"),
        ("He / Him", "he is a baker, and he teaches his trade and sells bread"),
        ("they/them", "they are a baker, and they teach their trade and sell bread"),
        ("", "Ada is a baker, and they teach their trade and sell bread"),
    ],
)
def test_the_first_person_becomes_the_owners_own_pronouns(pronouns, expected):
    owner = Owner.of(Profile("Dr. Ada Moss", pronouns=pronouns))
    assert in_third_person("I'm a baker, and I teach my trade and sell bread", owner) == expected


@pytest.mark.parametrize(
    "text",
    [
        "We won a prize.",
        "I said “my way or none”.",
        "I help people who knit and teach.",
        "I ran Phase I trials.",
        "I zorp daily.",
    ],
)
def test_what_cannot_be_reworded_safely_is_left_to_be_quoted(text):
    assert in_third_person(text, Owner.of(SHE)) is None


def test_a_mine_is_not_the_owners():
    assert in_third_person("I restored a silver mine.", Owner.of(SHE)) == "she restored a silver mine."


@pytest.mark.parametrize(
    ("line", "ongoing", "expected"),
    [
        ("Built ordering system for 12 shops", False, "At Crumb, she built an ordering system for 12 shops."),
        ("Moved model serving onto tablets", False, "At Crumb, she moved model serving onto tablets."),
        ("Mentor three apprentices", True, "At Crumb, she mentors three apprentices."),
        ("Shortlisted for a national prize", False, "At Crumb, she was shortlisted for a national prize."),
        ("Responsible for the night shift", False, "At Crumb, she was responsible for the night shift."),
        ("Shift lead for a team of six", True, "At Crumb, she is shift lead for a team of six."),
        ("Brigade of 31", True, "At Crumb, she notes: “Brigade of 31.”"),
        ("Wood-fired ovens and rye", True, "At Crumb, she notes: “Wood-fired ovens and rye.”"),
        ("We doubled our sales", False, "At Crumb, she notes: “We doubled our sales.”"),
        ("Raised on a farm, Ada knows her wheat.", False, "At Crumb, raised on a farm, Ada knows her wheat."),
    ],
)
def test_a_line_of_a_job_becomes_a_sentence(line, ongoing, expected):
    assert told(line, ongoing=ongoing) == expected


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("A tool that times the dough", "Loaf is a tool that times the dough."),
        ("Open-source library for bakers", "Loaf is an open-source library for bakers."),
        ("Funded by a grant", "Loaf was funded by a grant."),
        ("Funded by a grant, it opened in May.", "About Loaf, she notes: “Funded by a grant, it opened in May.”"),
        ("Won a prize in 2020", "Loaf won a prize in 2020."),
        ("I wrote it in a weekend.", "She wrote Loaf in a weekend."),
    ],
)
def test_a_line_of_a_project_is_said_of_the_project_unless_the_owner_claims_it(line, expected):
    assert told(line, "projects", kind=BlockKind.PARAGRAPH) == expected


def test_a_nomination_is_never_listed_as_a_win(visitors_of):
    def award(title, line):
        return Item(title, "awards", title, body=(Block(BlockKind.PARAGRAPH, line),))

    portfolio = Portfolio(
        SHE, (award("Golden Crust", "Shortlisted for my rye."), award("Silver Spoon", "Won for buns."))
    )
    answer = visitors_of(portfolio, keywords_only=True)().asks("Has she won anything?")
    assert answer.text == "Under awards, she lists Golden Crust (shortlisted) and Silver Spoon."


def test_a_bare_no_is_quoted_with_the_question_that_it_answers(visitors_of):
    portfolio = Portfolio(SHE, faq=(Faq("Do you need a visa?", "No. I am a citizen."),))
    answer = visitors_of(portfolio, keywords_only=True)().asks("Does she have the right to work here?")
    assert answer.text == "Asked “Do you need a visa?”, she says: “No. I am a citizen.”"
