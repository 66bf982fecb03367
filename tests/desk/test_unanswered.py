import pytest

from concierge.desk.unanswered import TurnMarks, group_unanswered
from concierge.portfolio.model import Faq, Portfolio, Profile
from concierge.records.turns import TurnRecord

ADA = Portfolio(Profile(name="Ada Quill"))


def declined(*questions):
    return [TurnRecord(id=number, question=each, declined=True) for number, each in enumerate(questions)]


@pytest.mark.parametrize(
    "questions",
    [
        ("Would you relocate?", "is Ada willing to relocate", "Is she open to moving?"),
        ("What salary does she want?", "What's your salary?", "how much pay do you want"),
        ("Does she know Kubernetes?", "Have you used kubernetis", "Any experience with Kubernetes?"),
        ("Do you have a dog?", "Has Ada Quill got any dogs?"),
        ("How old is she?", "What's Ada’s age?"),
    ],
)
def test_one_question_in_other_words_is_one_group(questions):
    assert len(group_unanswered(declined(*questions), ADA)) == 1


@pytest.mark.parametrize(
    "questions",
    [
        ("Does she know Java?", "Does she know JavaScript?", "Does she know C?", "Does she know C++?"),
        ("Has she worked at Google?", "Has she worked at Netflix?"),
        ("What was the budget for Elm Plaza?", "Who was the client for Elm Plaza?"),
        ("Where did she study?", "When did she study?"),
        ("What did she do in 2019?", "What did she do in 2018?"),
        ("Has she a cat?", "Has she a car?"),
    ],
)
def test_different_questions_stay_apart(questions):
    assert len(group_unanswered(declined(*questions), ADA)) == len(questions)


def test_the_most_asked_comes_first_in_its_commonest_wording():
    turns = declined("Any pets?", "do you drive", "Can she drive?", "can she drive", "🙂")
    turns.append(TurnRecord(question="Who is she?"))

    groups = group_unanswered(turns, ADA)

    assert [group.wordings for group in groups] == [("Can she drive?", "Do you drive?"), ("Any pets?",)]


def test_a_question_that_the_faq_now_holds_leaves_the_list():
    answered = Portfolio(ADA.profile, faq=(Faq("Do you drive?", "Yes."),))

    groups = group_unanswered(declined("Can Ada drive?", "Does she drive lorries?"), answered)

    assert [group.wordings for group in groups] == [("Does she drive lorries?",)]


def test_what_was_settled_is_remembered_and_can_be_undone():
    first, second = declined("Any pets?", "Any pets?")

    TurnMarks("settled").add([first])
    assert TurnMarks("settled").without([first, second]) == [second]
    TurnMarks("settled").remove([first])
    assert TurnMarks("settled").without([first, second]) == [first, second]


def test_a_damaged_record_of_what_was_settled_hides_nothing(home):
    (home / "settled.json").write_text("{")

    assert len(TurnMarks("settled").without(declined("Any pets?"))) == 1
