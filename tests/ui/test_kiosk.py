import threading

import pytest
from PySide6.QtCore import QCoreApplication, QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QGuiApplication, QWindow

from concierge import events, paths
from concierge.desk.pin import Pin
from concierge.events import Activity, Panel
from tests.ui.driver import Driver, box_of
from tests.ui.portfolios import FERRY


def enter_pin(ui, digits):
    ui.wait_for(lambda: ui.offers("Enter PIN"))
    ui.type(digits)
    ui.key(Qt.Key.Key_Return)


def is_full_screen(ui):
    return ui.view.visibility() == QWindow.Visibility.FullScreen


def keeps_awake():
    return any(thread.name == "awake" for thread in threading.enumerate())


def drop(ui, file):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(file)])
    how = (Qt.DropAction.CopyAction, data, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier)
    QCoreApplication.sendEvent(ui.view, QDragEnterEvent(QPointF(300, 300), *how))
    QCoreApplication.sendEvent(ui.view, QDropEvent(QPointF(300, 300), *how))
    ui.settle()


def test_the_first_kiosk_asks_for_a_pin_twice_while_the_engine_already_runs(open_window):
    ui = open_window(kiosk=True)
    assert ui.shows("Choose a PIN")
    assert ui.shows("Noor Haddad")
    (pad,) = [each for each in ui.items() if each.inherits("QQuickPopupItem")]
    assert (box_of(pad).center().toPoint() - ui.view.screen().geometry().center()).manhattanLength() <= 4

    enter_pin(ui, "1357")
    enter_pin(ui, "1358")
    ui.wait_for_text("did not match")
    for _ in range(2):
        for name in [*"1357", "Enter PIN"]:
            ui.tap(name)
    ui.wait_for(lambda: not ui.offers("Enter PIN"))

    assert Pin().check("1357")
    assert is_full_screen(ui)
    ui.key(Qt.Key.Key_F2)
    assert ui.calls == [("press_talk",), ("release_talk",)]


def test_without_a_pin_there_is_no_kiosk(open_window):
    ui = open_window(kiosk=True)
    ui.tap("Close")

    assert not is_full_screen(ui)


def test_closing_the_window_takes_the_pin(kiosk, use):
    assert keeps_awake()
    kiosk.view.close()
    enter_pin(kiosk, "1111")
    kiosk.wait_for_text("That is not the PIN.")
    assert is_full_screen(kiosk)

    enter_pin(kiosk, "2468")
    use(kiosk, "Leave kiosk mode")

    assert not is_full_screen(kiosk)
    kiosk.wait_for(lambda: not keeps_awake())


def test_a_kiosk_that_is_minimised_comes_back(kiosk):
    kiosk.view.showMinimized()

    kiosk.wait_for(lambda: is_full_screen(kiosk))


def test_after_three_wrong_pins_even_the_right_one_must_wait(kiosk):
    Pin().check("0000")
    Pin().check("0000")
    kiosk.tap("Owner")
    enter_pin(kiosk, "0000")
    kiosk.wait_for_text("Too many tries")

    kiosk.type("2468")

    assert not kiosk.shows("•")


def test_the_desk_takes_the_pin_each_time_and_locks_itself_when_left(kiosk):
    kiosk.tap("Owner")
    enter_pin(kiosk, "2468")
    kiosk.tap("Open the desk")
    assert ("set_owner_present", True) in kiosk.calls
    assert not kiosk.offers("Talk")

    kiosk.wait_seconds(320)
    assert ("set_owner_present", False) in kiosk.calls
    kiosk.tap("Owner")
    assert kiosk.shows("Owner’s PIN")


def test_dismissing_the_owners_choices_locks_again(kiosk):
    kiosk.tap("Owner")
    enter_pin(kiosk, "2468")
    kiosk.find("Open the desk")
    kiosk.key(Qt.Key.Key_Escape)
    kiosk.type("hi")
    assert kiosk.find("Type a question").property("text") == "hi"
    kiosk.tap("Owner")

    assert kiosk.shows("Owner’s PIN")


@pytest.mark.parametrize("unattended", [False, True])
def test_the_sample_can_be_replaced_except_in_a_kiosk(open_window, tmp_path, unattended):
    Pin().set("2468")
    ui = open_window(path=paths.sample_folder(), kiosk=unattended)
    assert ui.offers("Use my own portfolio") != unattended

    (tmp_path / "cv.md").write_text("# Sam Lee")
    drop(ui, tmp_path / "cv.md")
    assert ui.calls == []
    if not unattended:
        enter_pin(ui, "2468")
        ui.wait_for_text("Use this portfolio")

    assert (("set_owner_present", True) in ui.calls) != unattended


def test_the_on_screen_keyboard_types_a_question_and_goes_away(kiosk):
    kiosk.tap("Type a question")
    for key in ["Shift", "H", "i", "x", "Backspace", "Space", "123", "2", "àéü", "é"]:
        kiosk.tap(key)
    assert box_of(kiosk.find("Type a question")).bottom() <= box_of(*kiosk.named("keyboard")).top()
    kiosk.tap("Enter")

    assert kiosk.calls == [("ask", "Hi 2é")]
    assert not kiosk.named("keyboard")


def test_the_on_screen_keyboard_gives_way_to_a_real_one(kiosk):
    kiosk.tap("Type a question")
    assert kiosk.named("keyboard")
    kiosk.type("a")
    assert not kiosk.named("keyboard")
    kiosk.tap("Type a question")
    kiosk.tap("Hide the keyboard")
    assert not kiosk.named("keyboard")


def test_an_idle_visit_is_warned_after_45_seconds_and_ended_20_later(kiosk):
    kiosk.tap("About")
    kiosk.wait_seconds(44)
    assert not kiosk.shows("still there")
    kiosk.wait_seconds(1)
    assert kiosk.shows("Are you still there?")
    kiosk.wait_seconds(19)
    assert ("end_visit",) not in kiosk.calls

    kiosk.wait_seconds(200)

    assert kiosk.calls.count(("end_visit",)) == 1
    assert not kiosk.shows("still there")
    assert kiosk.shows("Ask me about")


def test_a_visitor_who_is_still_there_keeps_the_visit(kiosk, use):
    kiosk.tap("About")
    kiosk.wait_seconds(50)
    if use is Driver.tap:
        kiosk.tap("I’m still here")
    else:
        kiosk.key(Qt.Key.Key_Return)
    kiosk.wait_seconds(40)

    assert not kiosk.shows("still there")
    assert kiosk.calls[1:] == []


def test_the_touch_that_dismisses_the_warning_presses_nothing_beneath_it(kiosk):
    kiosk.tap("About")
    kiosk.wait_seconds(50)
    kiosk.tap("Done")

    assert not kiosk.shows("still there")
    assert ("end_visit",) not in kiosk.calls


def test_listening_to_an_answer_is_not_idling_and_a_desktop_waits_longer(kiosk, open_window):
    kiosk.hears(events.QuestionAsked(1, "Tour"), events.ActivityChanged(Activity.SPEAKING))
    kiosk.wait_seconds(200)
    desktop = open_window()
    desktop.hears(events.QuestionAsked(1, "Hello"))
    desktop.wait_seconds(200)

    assert kiosk.calls == desktop.calls == []
    desktop.wait_seconds(120)
    assert desktop.calls == [("end_visit",)]


def test_done_leaves_nothing_for_the_next_visitor(kiosk, use):
    def appearance():
        return kiosk.texts(), kiosk.view.color(), kiosk.find("Type a question").property("font")

    untouched = appearance()
    kiosk.show(Panel.ITEM, (FERRY.id,))
    kiosk.hears(events.QuestionAsked(1, "secret"), events.MessageFormChanged(1, open=True, note="secret"))
    kiosk.tap("Text and sound")
    for name in ["150%", "High contrast", "Close", "Type a question"]:
        kiosk.tap(name)
    kiosk.type("s")
    kiosk.key(Qt.Key.Key_Backspace)
    QGuiApplication.clipboard().setText("secret")

    use(kiosk, "Done")

    kiosk.wait_for(lambda: appearance() == untouched, "the attract screen as it was")
    assert QGuiApplication.clipboard().text() == ""
    assert not kiosk.find("Type a question").property("canUndo")


def test_done_on_a_desktop_leaves_the_owners_clipboard(ui):
    QGuiApplication.clipboard().setText("mine")
    ui.tap("Skills")
    ui.tap("Done")

    assert QGuiApplication.clipboard().text() == "mine"
