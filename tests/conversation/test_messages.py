import pytest
from hypothesis import given
from hypothesis import strategies as st

from concierge import events
from concierge.commands import MAX_CONTACT
from concierge.conversation.message_form import MessageForm, Wish, wish_in
from concierge.records.database import Database, RecordsError
from concierge.records.inbox import Inbox
from concierge.records.turns import TurnLog
from tests.kiosk import wait_until
from tests.speech import speech

NOTE = "We are hiring for a lighthouse project."


@pytest.fixture
def kiosk(kiosk):
    Inbox().erase()
    kiosk.room.speed = 30
    return kiosk


def messages():
    return [(message.note, message.contact) for message in Inbox().list()]


def test_a_message_is_stored_only_when_confirmed_and_only_once(kiosk):
    for words in ("Can I leave a message?", NOTE, "sam at example dot com"):
        kiosk.asks(words)
    assert kiosk.all(events.MessageFormChanged)[-1].contact == "sam@example.com"
    assert messages() == []

    kiosk.asks("Yes, send it")
    kiosk.asks("Yes, send it")

    assert messages() == [(NOTE, "sam@example.com")]


def test_what_is_said_to_the_form_reaches_no_model_history_log_or_speaker(kiosk, model):
    kiosk.engine.open_message()
    kiosk.sees(events.TurnEnded)

    replies = [kiosk.asks(words) for words in (NOTE, "send it")]
    replies += [kiosk.asks("repeat"), kiosk.asks("What did the last visitor say?")]

    assert messages() == [(NOTE, "")]
    assert "lighthouse" not in str([model.requests, kiosk.history, TurnLog().list(), replies])


def test_a_bare_yes_sends_only_a_complete_form(kiosk):
    for words in ("Can I leave a message?", NOTE, "Sure."):
        kiosk.asks(words)
    assert messages() == []

    for words in ("sam@example.com", "Sure."):
        kiosk.asks(words)
    assert messages() == [(NOTE, "sam@example.com")]


def test_a_message_given_with_the_request_goes_to_the_form_and_not_the_log(kiosk):
    kiosk.asks("Leave a message: call Sam on 07700 900456")

    assert kiosk.all(events.MessageFormChanged)[-1].contact == "07700 900456"
    assert "900456" not in str([kiosk.history, TurnLog().list()])


def test_a_button_pressed_in_mid_sentence_does_not_turn_the_sentence_into_a_question(kiosk):
    kiosk.afresh(listen="hands-free").engine.open_message()
    kiosk.sees(events.TurnEnded)
    kiosk.room.speed = 1
    kiosk.room.say(speech("Please ring me about the lighthouse."))
    wait_until(lambda: not kiosk.room.talking)

    kiosk.engine.cancel_message()

    kiosk.sees(events.MessageFormChanged, open=False)
    assert kiosk.inside(lambda it: it.hearing.listener._utterance) is None


def test_two_presses_of_the_button_store_one(kiosk):
    kiosk.engine.open_message()
    kiosk.engine.edit_message(NOTE, "07700 900123")

    kiosk.engine.send_message()
    kiosk.engine.send_message()

    kiosk.sees(events.MessageFormChanged, saved=True)
    assert messages() == [(NOTE, "07700 900123")]


def test_on_a_full_disk_the_visitor_is_told_and_the_form_keeps_their_words(kiosk, monkeypatch):
    def full(*arguments):
        raise RecordsError("The disk is full.")

    monkeypatch.setattr(Database, "write", full)
    kiosk.engine.open_message()
    kiosk.engine.edit_message(NOTE, "")
    kiosk.sees(events.TurnEnded)

    assert "wasn't saved" in kiosk.asks("send it")
    form = kiosk.all(events.MessageFormChanged)[-1]
    assert (form.open, form.note, form.saved) == (True, NOTE, False)


@pytest.mark.parametrize(
    ("words", "wish"),
    [
        ("Yes, send it.", Wish.SEND),
        ("That’s perfect, thanks", Wish.AGREE),
        ("Yes please send it to her", Wish.SEND),
        ("No, I don't want to leave a message", Wish.CANCEL),
        ("Please send the message", Wish.SEND),
        ("Don't send it", Wish.CANCEL),
        ("Never mind", Wish.CANCEL),
        ("Yes, wait", Wish.HOLD),
        ("No, change my email address", Wish.NEW_CONTACT),
        ("Yes, I would like to talk about a job", None),
        ("Please send me your CV", None),
        ("Okay", Wish.NOTHING),
    ],
)
def test_only_a_whole_utterance_is_a_wish(words, wish):
    assert wish_in(words) is wish


@pytest.mark.parametrize(
    ("utterances", "note", "contact"),
    [
        (["Call me on 07700 900123 about a job."], "Call me on 07700 900123 about a job.", "07700 900123"),
        (["Hello.", "Sam Lee on LinkedIn."], "Hello.", "Sam Lee on LinkedIn"),
        (["Hello.", "a@example.com", "No, it's b dot c at example.org"], "Hello.", "b.c@example.org"),
        (["Hello.", "a@example.com", "Tuesday suits."], "Hello. Tuesday suits.", "a@example.com"),
        (["We have a role at example.com for her"], "We have a role at example.com for her", ""),
        (["Hello.", "Sam Lee at example.com."], "Hello.", "samlee@example.com"),
        (["Hello.", "It's S A M at example dot com"], "Hello.", "sam@example.com"),
        (["We met in 2019-2021."], "We met in 2019-2021.", ""),
        (["Hi Iris", "I loved your talk", "a@example.org"], "Hi Iris I loved your talk", "a@example.org"),
        (["Hi.", "I saw you on LinkedIn"], "Hi. I saw you on LinkedIn", ""),
        (["Hi.", "Loved the demo at example.com"], "Hi. Loved the demo at example.com", ""),
        (["Hi.", "@sam_lee on Instagram"], "Hi.", "@sam_lee on Instagram"),
        (["Hi.", "linkedin.com/in/sam"], "Hi.", "linkedin.com/in/sam"),
        (["Hi.", "555 0123"], "Hi.", "555 0123"),
        (["Hi.", "a@example.org", "or 07700 900123"], "Hi.", "a@example.org, 07700 900123"),
        (["Hi.", "(415) 555-0123", "and b at example dot org"], "Hi.", "(415) 555-0123, b@example.org"),
        (["Hi.", "a@x.org or 07700 900123", "Sorry, it's 07700 900124"], "Hi.", "a@x.org, 07700 900124"),
        (["Hi.", "a@x.org", "My number is 612 345 678"], "Hi.", "a@x.org, 612 345 678"),
        (["Hi.", "a@x.org", "No rush, or try b@x.org"], "Hi. No rush, or try b@x.org", "a@x.org, b@x.org"),
    ],
)
def test_dictated_words_go_to_the_field_they_belong_in(utterances, note, contact):
    form = MessageForm()
    for words in utterances:
        form = form.dictated(words)

    assert (form.note, form.contact) == (note, contact)


SENTENCES = [
    "Our budget is 1 200 000 a year",
    "1 200 000",
    "Call about the 1.200.000 budget",
    "Call before 2027-03-15",
    "We start on 01.03.2027",
    "The job reference is 48291047",
    "We pay 45000-55000",
    "Tuesday suits",
    "Great talk",
    "Hiring now at example.com for spring",
]


@pytest.mark.parametrize("sentence", SENTENCES)
def test_a_later_sentence_joins_the_note_and_leaves_the_contact(sentence):
    form = MessageForm("Hello", "sam@example.org").dictated(sentence)

    assert (form.note, form.contact) == (f"Hello {sentence}", "sam@example.org")


@given(
    st.lists(st.sampled_from([*SENTENCES, "a@example.org", "+44 7700 900123", "Sam on LinkedIn", "b" * 190 + "@x.org"]))
)
def test_in_any_order_nothing_dictated_is_lost(utterances):
    form = MessageForm()
    for words in utterances:
        form = form.dictated(words)

    assert all(words in form.note or words in form.contact for words in utterances)
    assert len(form.contact) <= MAX_CONTACT


@pytest.mark.parametrize(
    ("request_", "note"),
    [
        ("Can I leave a message?", ""),
        ("Can I leave her a note, please?", ""),
        ("Leave a message saying we are hiring", "we are hiring"),
        ("I'd like to leave a message. We are hiring: call soon", "We are hiring: call soon"),
        ("Tell Iris that I loved it: all of it", "Tell Iris that I loved it: all of it"),
    ],
)
def test_words_that_come_with_the_request_begin_the_note(request_, note):
    assert MessageForm.asked_for(request_).note == note


def test_signing_off_is_part_of_the_note_and_does_not_discard_it(kiosk):
    for words in ("Can I leave a message?", NOTE, "Thank you.", "Bye!", "send it"):
        kiosk.asks(words)

    assert messages() == [(f"{NOTE} Thank you. Bye!", "")]
