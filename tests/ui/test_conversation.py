import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
from PySide6.QtCore import QObject, Qt
from PySide6.QtQml import QQmlExpression, qmlContext
from PySide6.QtTest import QTest

from concierge import events
from concierge.commands import MAX_ADVERT
from concierge.events import Activity, MicrophoneState, Panel, Sentence, Step
from concierge.portfolio.model import Item, Link, Portfolio, Profile
from concierge.settings import Settings, SettingsChanged
from concierge.ui.privacy import privacy_notice
from tests.ui.portfolios import prose


def said(ui):
    (caption,) = ui.named("caption")
    return caption.property("plain").encode("utf-16-le")[: 2 * caption.property("to")].decode("utf-16-le")


def test_the_attract_screen_says_who_this_is_and_offers_starters(ui, use):
    ui.hears(events.StartersChanged(("Give me the tour", "What is Kite?")))
    assert all(map(ui.shows, ["Noor Haddad", "Transport engineer", "Noor’s work", "A kite that measures wind."]))

    use(ui, "What is Kite?")

    assert ui.calls == [("ask", "What is Kite?")]


def test_featured_work_rotates_unless_motion_is_reduced(ui):
    (stage,) = ui.named("stage")
    rotation = stage.findChild(QObject, "rotation")
    rotation.setProperty("interval", 20)
    ui.wait_for_text("A loom that weaves maps.")

    ui.tap("Text and sound")
    ui.tap("Reduce motion")

    assert not rotation.property("running")


def test_typing_anywhere_goes_to_the_question(ui):
    ui.type("Who is 山田?")
    ui.key(Qt.Key.Key_Return)
    ui.type("   ")
    ui.key(Qt.Key.Key_Return)

    assert ui.calls == [("ask", "Who is 山田?")]


def test_keys_still_work_when_the_focus_has_been_left_nowhere(ui):
    root = ui.view.contentItem()
    (content,) = [each for each in root.childItems() if each.hasFocus()]
    content.setFocus(False)
    ui.wait_for(lambda: ui.view.activeFocusItem() != root)
    ui.key(Qt.Key.Key_Escape)

    assert ui.calls == [("stop",)]


def test_a_question_is_no_longer_than_the_engine_takes(ui):
    ui.find("Type a question").setProperty("text", "x" * (MAX_ADVERT + 1))
    ui.tap("Ask")

    assert ui.calls == [("ask", "x" * MAX_ADVERT)]


def test_steps_appear_as_they_happen_and_captions_follow_the_voice(ui, use):
    ui.hears(events.QuestionAsked(1, "AWS?"), events.StepStarted(1, 0, "Searching"))
    assert ui.shows("“AWS?”")
    assert ui.texts(*ui.named("steps")) == ["Searching"]

    ui.hears(
        events.StepFinished(1, 0, Step("search_portfolio", {}, "Searched")),
        events.SentenceAdded(1, 0, Sentence("Yes 🚲.")),
        events.SentenceAdded(1, 1, Sentence("At Ferrylight.")),
        events.WordSpoken(1, 1, 2),
        events.Answered(1, False, "builtin", ("Tell me more",)),
    )
    assert ui.texts(*ui.named("steps")) == ["Searched"]
    assert said(ui) == "Yes 🚲. At"

    ui.hears(events.TurnEnded(1, interrupted=False))
    assert said(ui) == "Yes 🚲. At Ferrylight."
    use(ui, "Tell me more")
    assert ui.calls == [("ask", "Tell me more")]


def test_each_state_is_named_in_words(ui):
    def status():
        return ui.named("status")[0].property("text")

    assert status() == "Tap and speak"
    for event, expected in [
        (events.MicrophoneChanged(MicrophoneState.UNAVAILABLE), "Type a question"),
        (events.MicrophoneChanged(MicrophoneState.LISTENING), "Listening"),
        (SettingsChanged(Settings(listen="hands-free")), "Just ask aloud"),
        (events.ActivityChanged(Activity.THINKING), "Thinking"),
        (events.ActivityChanged(Activity.SPEAKING), "Speaking"),
        (events.ActivityChanged(Activity.PAUSED), "Paused"),
        (events.MicrophoneChanged(MicrophoneState.HEARING), "Listening"),
    ]:
        ui.hears(event)
        assert status() == expected


def test_the_level_and_the_words_heard_are_shown(ui):
    ui.hears(events.MicrophoneChanged(MicrophoneState.HEARING))
    quiet = ui.named("level")[0].width()

    ui.hears(events.LevelChanged(0.9), events.WordsHeard("tell me"))
    assert ui.named("level")[0].width() > quiet
    assert ui.shows("“tell me”")

    ui.hears(events.MicrophoneChanged(MicrophoneState.OFF), events.NotUnderstood())
    assert ui.shows("didn’t catch that")
    assert not ui.shows("tell me")


def test_the_talk_button_tells_a_press_from_its_release(ui):
    ui.press("Talk")
    assert ui.calls == [("press_talk",)]
    ui.hears(events.QuestionAsked(1, "the layout changes under the finger"))
    ui.release()
    assert ui.calls == [("press_talk",), ("release_talk",)]


@pytest.mark.parametrize(("key", "typed"), [(Qt.Key.Key_Space, ""), (Qt.Key.Key_F2, ""), (Qt.Key.Key_F2, "half")])
def test_a_key_can_be_held_to_talk(ui, key, typed):
    ui.type(typed)
    QTest.keyPress(ui.view, key)
    assert ui.calls == [("press_talk",)]
    QTest.keyRelease(ui.view, key)
    assert ui.calls == [("press_talk",), ("release_talk",)]


def test_speech_can_be_paused_resumed_stopped_and_repeated(ui, use):
    ui.hears(events.SentenceAdded(1, 0, Sentence("Hello.")), events.ActivityChanged(Activity.SPEAKING))
    use(ui, "Pause")
    ui.hears(events.ActivityChanged(Activity.PAUSED))
    use(ui, "Resume")
    use(ui, "Stop")
    ui.hears(events.ActivityChanged(Activity.IDLE))
    use(ui, "Repeat")
    ui.key(Qt.Key.Key_Escape)

    assert ui.calls == [("pause",), ("resume",), ("stop",), ("repeat",), ("stop",)]


def test_progress_and_a_quiet_hint_show_until_withdrawn_and_warnings_never(ui):
    ui.hears(
        events.Progress("whisper", "Fetching the speech model", 0.42),
        events.Notice("speaker", "No speaker was found."),
        events.Notice("key", "The API key was refused.", owner_only=True),
    )
    assert ui.shows("42%")
    assert ui.shows("Answers appear as text")
    assert not ui.shows("API key") and not ui.shows("No speaker")

    ui.hears(events.Progress("whisper", "", finished=True), events.Notice("speaker", ""))
    assert not ui.shows("Fetching")
    assert not ui.shows("Answers appear as text")


@pytest.mark.parametrize(
    ("settings", "says"),
    [
        (Settings(), "kept as text for 30 days and never leave this device"),
        (Settings(keep_days=1, model="m", base_url="http://localhost:11434/v1"), "for 1 day and never leave"),
        (Settings(model="glm-4.6:cloud", provider="ollama"), "go to a hosted model at ollama.com"),
        (Settings(log_turns=False, model="m"), "not kept here and go to a hosted model at api.openai.com"),
    ],
)
def test_the_privacy_notice_is_true_to_the_settings(ui, settings, says):
    ui.hears(SettingsChanged(settings))

    assert ui.shows(says)
    assert privacy_notice(settings).startswith("This is an AI.")


def test_markup_from_anywhere_shows_as_text_and_loads_nothing(open_window):
    requests = []

    class Recorder(BaseHTTPRequestHandler):
        def do_GET(self):
            requests.append(self.path)
            self.send_error(404)

    with HTTPServer(("127.0.0.1", 0), Recorder) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        markup = f'<b>A&amp;</b><img src="http://127.0.0.1:{server.server_port}/x.png">'
        item = Item(
            "a", "projects", markup, markup, tags=(markup,), links=(Link(markup, markup),), body=(prose(markup),)
        )
        ui = open_window(Portfolio(Profile(markup, markup, email=markup, body=(prose(markup),)), (item,)))
        ui.hears(
            events.QuestionAsked(1, markup),
            events.StepStarted(1, 0, markup),
            events.SentenceAdded(1, 0, Sentence(markup)),
            events.WordSpoken(1, 0, 17),
            events.Answered(1, False, "model", (markup,)),
            events.Notice("any", markup),
            events.WordsHeard(markup),
        )
        for panel in Panel:
            ui.show(panel, ("a",), "<img")
            assert not [each for each in ui.items() if takes_markup(each)]
        (caption,) = ui.named("caption")
        shown_width = caption.implicitWidth()
        caption.setProperty("plain", "A&")
        assert shown_width > 10 * caption.implicitWidth()
        server.shutdown()

    assert requests == []


def takes_markup(item):
    """Marked.qml escapes its text; everything else must be plain."""
    if not item.inherits("QQuickText") or item.property("plain") is not None:
        return False
    return not QQmlExpression(qmlContext(item), item, "textFormat === 0").evaluate()[0]
