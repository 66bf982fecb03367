"""A student's portfolio, whose dates run into the future, and the follow-ups that a recruiter asks of it."""

from datetime import date

import pytest

from concierge.portfolio.reading import read_portfolio

NEXT_YEAR = max(date.today().year, 2026) + 1
FILES = {
    "profile.md": "---\nname: Omar Reed\npronouns: he/him\nlocation: Toledo\n---\n"
    "I like finding out why parts broke. At weekends I go climbing or play bass. I speak English and Polish.",
    "faq.md": "## Do you need a visa?\nI am a citizen.\n\n"
    "## What are you looking for?\nI want a test engineering role.",
    "education/lakeside.md": f"---\ntitle: BS Mechanical Engineering\norganisation: Lakeside University\n"
    f"start: 2024-08\nend: {NEXT_YEAR}-05\n---\nMy honours project is a gearbox.",
    "experience/corvid.md": f"---\ntitle: Intern\norganisation: Corvid Turbines\n"
    f"start: {NEXT_YEAR}-06\nend: {NEXT_YEAR}-08\n---\n",
    "experience/pellin.md": "---\ntitle: Technician\norganisation: Pellin Medical\nlocation: Duluth\n"
    "start: 2025-05\nend: 2025-08\ntags: [LabVIEW]\n---\nPellin Medical makes insulin pumps.\n\n"
    "- Automated a drop test in LabVIEW\n- Supervised five assemblers\n- Certified in security basics",
    "projects/kiln.md": "---\ntitle: Ember Choir\nstart: 2025-01\nend: 2025-12\n---\n"
    "A singing stove for a village hall. I built it from 900 firebricks salvaged from a smelter. "
    "Installation took five weeks. My partner was Anna Dressler.",
    "publications/stock.md": "---\ntitle: In Defense of Spares\ndate: 2025\n---\nDebunks the case for empty shelves.",
}
ANSWERED = {
    "Where did he study?": "he is studying for a BS",
    "When is he at Corvid?": "he is due to be an Intern",
    "What was his most recent job?": "Pellin Medical",
    "How long has he been at Lakeside?": "has spent 2 years 5 months so far",
    "What did he do at Pellin?|Where were they located?": "Duluth",
    "What did he do at Pellin?|What do they make?": "insulin pumps",
    "What kind of position is he after?": "test engineering",
    "Would he need a visa?": "citizen",
    "Can he speak anything besides English?": "Polish",
    "Has he ever supervised other people?": "five assemblers",
    "We're a big LabVIEW shop. What's he done with it?": "drop test",
    "What does he do for fun?": "goes climbing or plays bass",
    "tell me about ember quire": "singing stove",
    "Open Ember Choir|Where did the bricks come from?": "smelter",
    "Open Ember Choir|How long did it take to put up?": "five weeks",
    "Open Ember Choir|Was anyone else involved?": "Anna Dressler",
    "Open Ember Choir|Who was it for?": "village hall",
    "Tell me about In Defense of Spares": "Debunks the case",
    "Hiya, how's your day going?": "Hello",
}
NOT_THERE = (
    "What was his GPA at Lakeside?",
    "What does he currently earn?",
    "Does he have any brothers or sisters?",
    "Open Ember Choir|Did anything break?",
    "Someone said he's got a payroll start-up. Who's that with?",
)


@pytest.fixture
def recruiter(visitors_of, tmp_path):
    for name, text in FILES.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text)
    return visitors_of(read_portfolio(tmp_path))()


@pytest.mark.parametrize(("turns", "expected"), ANSWERED.items())
def test_the_answer_holds_the_fact_in_its_right_tense(recruiter, turns, expected):
    answer = recruiter.asks(*turns.split("|"))
    assert expected in answer.text
    assert not answer.declined


@pytest.mark.parametrize("turns", NOT_THERE)
def test_a_passage_that_only_shares_a_word_is_no_answer(recruiter, turns):
    assert recruiter.asks(*turns.split("|")).declined
