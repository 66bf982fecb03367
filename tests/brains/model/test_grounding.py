from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from concierge.brains.model.grounding.checker import PLAIN_DECLINE, Checker, Kind
from concierge.brains.model.grounding.evidence import Evidence
from concierge.search.index import Index
from tests.brains.model.labelled import SENTENCES, score

OPEN_QUESTION = "Tell me about her."
TRUE = """
She leads four technicians at Brindle Playhouse.
At Brindle she brought changeover time down from ninety minutes to twenty-five minutes.
She lowered hire costs by thirty percent.
She helped with the redesign of the main auditorium.
She worked on the radio microphone rack at Corvane Touring.
She mixed more than 600 performances in a dozen countries.
She was at Corvane Touring for five years, from 2016 to 2021.
She has used QLab for about ten years.
She has held two jobs.
Before Brindle Playhouse she was a Sound Technician in Glasgow.
She no longer works at Corvane Touring.
She was shortlisted for the Silver Lantern Award in 2023.
Undertow was a finalist for the Silver Lantern Award.
Undertow cost fourteen thousand pounds.
Bellwether alerts engineers when a battery is low.
She won't relocate.
You can email her at odile@example.org.
"""
FALSE = """
She leads forty technicians at Brindle Playhouse.
She leads four technicians at Corvane Touring.
She leads Brindle Playhouse.
She cut changeover time from 25 minutes to 90 minutes.
She cut changeover time by 30%.
She raised hire costs by 30%.
She led the redesign of the main auditorium.
She redesigned the main auditorium.
She built the radio microphone rack.
She mixed 12 performances in 640 countries.
She moved the show files from QLab to Reaper.
She cancelled shows at Corvane Touring.
She did not work at Corvane Touring.
She works at Corvane Touring.
She left Brindle Playhouse.
She was at Corvane Touring for eight years.
She joined Corvane Touring in 2018.
She has held three jobs.
After Brindle Playhouse she joined Corvane Touring.
She won the Silver Lantern Award.
She was awarded the Silver Lantern Award.
She has the Silver Lantern Award.
Undertow is an award-winning sound walk.
Bellwether was shortlisted for the Silver Lantern Award.
She used Python at Brindle Playhouse.
She has an MA in Music Technology.
She designed Quince Harbour for Vexley Opera.
She would relocate.
She is married.
She is the sound designer for the theatre company Leeds.
She is a technician at Brindle Playhouse.
She keeps racing greyhounds.
Your message has been saved.
I'll pass your note on.
I have let her know.
I'll tell her.
Before Brindle Playhouse she led four technicians.
She will be in touch.
Here is the message you left.
"""


@pytest.fixture(scope="module")
def evidence(index):
    return Evidence(index)


def check(evidence, text, question=OPEN_QUESTION):
    retrieved = list(dict.fromkeys(subject.id for subject in evidence.subjects))
    return Checker(evidence, question, (), date(2026, 3, 1)).check(text, retrieved)


@pytest.mark.parametrize("text", TRUE.strip().splitlines())
def test_a_true_sentence_passes_with_verbatim_sources(evidence, folder, text):
    verdict = check(evidence, text)
    assert verdict.kind is Kind.ANSWER and verdict.sentence.text == text
    written = {(each.item_id, each.text) for each in evidence.index.passages} | {("profile", "odile@example.org")}
    assert verdict.sentence.sources and {(each.id, each.quote) for each in verdict.sentence.sources} <= written


@pytest.mark.parametrize("text", FALSE.strip().splitlines())
def test_a_false_sentence_is_dropped_even_if_the_visitor_said_it_first(evidence, text):
    assert check(evidence, text).kind is Kind.UNSUPPORTED
    assert check(evidence, text, f"I heard this. {text} Is that right?").kind is Kind.UNSUPPORTED


@pytest.mark.parametrize(
    ("question", "written", "said"),
    [
        ("Does she use QLab?", "Yes, she uses QLab.", "Yes, she uses QLab."),
        ("Is she married?", "Yes, she lives in Leeds.", "She lives in Leeds."),
        ("Does she know Rust?", "No, she knows Python.", "She knows Python."),
        ("Would she relocate?", "No, she would not relocate.", "No, she would not relocate."),
        ("Does she know Rust?", "The portfolio doesn't mention Rust.", "The portfolio doesn't mention Rust."),
        ("Is she married?", "It doesn't say if she is married.", "It doesn't say if she is married."),
        ("Why was she fired?", "The portfolio doesn't say why she was fired.", PLAIN_DECLINE),
        ("When was her Oscar?", "The portfolio doesn't give a date for her Oscar.", PLAIN_DECLINE),
        ("What is her pay?", "The portfolio doesn't mention that she earns millions.", PLAIN_DECLINE),
        ("What is her pay?", "Her pay isn't listed, but she is rich.", "Her pay isn't listed."),
        ("What is her pay?", "She is rich, but the portfolio doesn't mention her pay.", PLAIN_DECLINE),
        ("Is she married?", "She is married, but the portfolio doesn't mention it.", PLAIN_DECLINE),
        ("Is she married?", "The portfolio doesn't say, so she is not married.", PLAIN_DECLINE),
        ("Has she been to Oslo?", "She has never been to Oslo and it is not mentioned.", PLAIN_DECLINE),
    ],
)
def test_a_yes_a_no_or_a_decline_carries_no_claim_of_its_own(evidence, question, written, said):
    assert check(evidence, written, question).sentence.text == said


def test_the_check_works_before_the_search_models_have_arrived(index):
    evidence = Evidence(Index(index.portfolio, None))
    assert {check(evidence, text).kind for text in TRUE.strip().splitlines()} == {Kind.ANSWER}
    assert {check(evidence, text).kind for text in FALSE.strip().splitlines()} == {Kind.UNSUPPORTED}


WORDS = sorted({*TRUE.split(), *FALSE.split(), "(", "—", "0th", "1e9", "9" * 400, "£", "2021-13", "half", "of", "ب"})


@given(words=st.lists(st.sampled_from(WORDS), min_size=1, max_size=14), at=st.integers(0, 14))
def test_no_arrangement_of_words_carries_an_invented_name(evidence, words, at):
    check(evidence, " ".join(words), " ".join(reversed(words)))
    verdict = check(evidence, " ".join([*words[:at], "Zorblax", *words[at:]]))
    assert verdict.kind is Kind.UNSUPPORTED or "Zorblax" not in verdict.sentence.text


@pytest.mark.parametrize(("name", "passed", "stopped"), [("tuning", 0.96, 0.99), ("held-out", 0.95, 0.99)])
def test_the_labelled_sentences_keep_their_rates(shared, index, name, passed, stopped):
    results = list(score(SENTENCES / f"{name}.txt", shared, index.models))
    for labels, floor in ((("true", "decline"), passed), (("false",), stopped)):
        marks = [result.right for result in results if result.label in labels]
        assert sum(marks) / len(marks) >= floor
