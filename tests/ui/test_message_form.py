from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication

from concierge.commands import MAX_NOTE
from concierge.events import MessageFormChanged
from tests.ui.driver import Driver


def test_a_message_is_typed_and_sent_only_when_confirmed(ui, use):
    focus = ui.tap if use is Driver.tap else ui.tab_to
    use(ui, "Contact")
    use(ui, "Leave a message")
    focus("Your message")
    ui.type("Hi there")
    focus("How to reach you")
    ui.type("a@b.c")
    assert ui.calls[-1] == ("edit_message", "Hi there", "a@b.c")
    assert ("send_message",) not in ui.calls

    use(ui, "Send message")
    assert ui.calls[-1] == ("send_message",)
    assert not ui.shows("is saved.")

    ui.hears(MessageFormChanged(1, open=False, saved=True))
    assert ui.shows("Your message is saved.")
    assert not ui.shows("Hi there")
    use(ui, "Keep exploring")
    ui.wait_for_text("noor@example.com")


def test_speech_fills_the_form_and_typing_corrects_it(ui):
    ui.hears(MessageFormChanged(1, open=True, note="Call me"))
    ui.tap("Your message")
    ui.type("!")
    assert ui.calls == [("edit_message", "Call me!", "")]

    ui.hears(MessageFormChanged(1, open=True, note="Call me", contact="0131"))
    assert {"Call me", "0131"} <= set(ui.texts())


def test_a_message_that_could_not_be_saved_says_so_and_is_not_lost(ui):
    ui.hears(MessageFormChanged(1, open=True, note="Hello", problem="The disk is full, so it was not saved."))

    assert ui.shows("it was not saved")
    assert ui.shows("Hello")


def test_an_empty_message_cannot_be_sent_but_can_be_discarded(ui, use):
    ui.hears(MessageFormChanged(1, open=True))
    assert [each.isEnabled() for each in ui.controls() if each.property("text") == "Send message"] == [False]

    use(ui, "Discard")
    assert ui.calls == [("cancel_message",)]


def test_a_pasted_note_is_cut_to_the_limit(ui):
    ui.hears(MessageFormChanged(1, open=True))
    QGuiApplication.clipboard().setText("x" * 3 * MAX_NOTE)
    ui.tap("Your message")
    ui.key(Qt.Key.Key_V, Qt.KeyboardModifier.ControlModifier)

    assert ui.calls[-1] == ("edit_message", "x" * MAX_NOTE, "")


def test_the_form_takes_a_name_and_says_what_goes_with_it(ui, use):
    ui.hears(MessageFormChanged(1, open=True, name="Sam", attachment="the 2 questions you asked"))
    ui.tap("Your organisation")
    ui.type("A")
    use(ui, "Include the 2 questions you asked")

    assert ui.calls == [("sign_message", "Sam", "A"), ("attach_visit", False)]
    assert not ui.find("Include the").property("on")


def test_the_nudge_shows_until_there_is_a_way_to_reply(ui):
    ui.hears(MessageFormChanged(1, open=True, note="Hello", nudged=True))
    assert ui.shows("Not sent yet") and ui.offers("Send message anyway")

    ui.tap("How to reach you")
    ui.type("0")

    assert not ui.shows("Not sent yet") and ui.offers("Send message")


def test_shortening_a_note_that_came_too_long_takes_off_only_what_is_deleted(ui):
    note = "word " * (MAX_NOTE // 5 + 2)
    ui.hears(MessageFormChanged(1, open=True, note=note))
    ui.tap("Your message")
    ui.key(Qt.Key.Key_End, Qt.KeyboardModifier.ControlModifier)
    ui.key(Qt.Key.Key_Backspace)

    assert ui.calls[-1] == ("edit_message", note[:-1], "")
