import itertools

import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor

from concierge import events
from concierge.desk.pin import Pin
from concierge.events import Activity, Panel, Screen, Sentence, Tour
from concierge.settings import Settings, SettingsChanged
from concierge.ui.colours import contrast, palette
from tests.ui.driver import ancestors, box_of, name_of, words_of
from tests.ui.portfolios import FERRY, HARD, LONG_TITLE

GROUNDS = ("background", "surface", "raised", "lit")


def test_contrast_is_computed_as_wcag_does():
    assert contrast("#000000", "#ffffff") == pytest.approx(21)
    assert contrast("#767676", "#ffffff") == pytest.approx(4.54, abs=0.01)


@given(st.integers(0, 0xFFFFFF).map("#{:06x}".format))
@example("#000000")
@example("#ffffff")
@example("#0000ff")
@example("#FFFF00")
def test_any_accent_is_readable_in_every_theme(accent):
    for dark, high in itertools.product([True, False], repeat=2):
        colours = palette(accent, dark=dark, high_contrast=high)
        for_text = 7 if high else 4.5
        for ground in GROUNDS:
            for ink in ("text", "prose", "muted", "accentText", "good", "bad", "thinking"):
                assert contrast(colours[ink], colours[ground]) >= for_text
            for edge in ("accentEdge", "outline"):
                assert contrast(colours[edge], colours[ground]) >= 3
        assert contrast(colours["accentInk"], colours["accent"]) >= for_text


def test_the_owners_colours_apply_at_once(ui):
    ui.hears(SettingsChanged(Settings(theme="light", accent="#0033aa")))

    assert ui.view.color().lightness() > 200
    assert ui.find("Talk").property("colour") == QColor("#0033aa")


def test_text_doubles_and_contrast_and_volume_change(ui, use):
    field = ui.find("Type a question")
    size = field.property("font").pixelSize()
    use(ui, "Text and sound")
    use(ui, "200%")
    use(ui, "High contrast")
    ui.tab_to("Volume")
    ui.key(Qt.Key.Key_Left)

    assert field.property("font").pixelSize() == pytest.approx(2 * size, abs=1)
    assert ui.view.color() == QColor("black")
    assert ui.calls == [("set_volume", pytest.approx(0.7))]


def test_tab_reaches_every_control_and_the_focus_shows(ui):
    ui.hears(events.QuestionAsked(1, "Jobs?"), events.Answered(1, False, "builtin", ("More?",)))
    ui.show(Panel.TIMELINE, (FERRY.id,))
    reached = set()
    for _ in range(len(ui.controls()) + 3):
        ui.key(Qt.Key.Key_Tab)
        focused = ui.view.activeFocusItem()
        reached.add(focused)
        marks = [each for each in ui.items(focused) if each.objectName() == "focusRing" or each.property("focused")]
        assert marks, name_of(focused)

    assert reached >= set(ui.controls())


def states(ui):
    """Puts the window in each of its states in turn."""
    ui.hears(events.StartersChanged(("Give me the tour", LONG_TITLE)))
    yield "attract"
    ids = tuple(item.id for item in HARD.items)
    ui.hears(
        events.QuestionAsked(1, LONG_TITLE),
        events.StepStarted(1, 0, LONG_TITLE),
        events.SentenceAdded(1, 0, Sentence(LONG_TITLE * 2)),
        events.Answered(1, False, "builtin", (LONG_TITLE,)),
        events.ActivityChanged(Activity.SPEAKING),
        events.Notice("speaker", "The speaker has stopped. Check its cable. Answers appear as captions."),
        events.Progress("voice", "Fetching the voice", 0.5),
    )
    screens = [Screen(Panel.ITEM, (each,)) for each in ids[1:5]]
    screens += [
        Screen(panel, ids[:3] if panel is Panel.TIMELINE else ids) for panel in Panel if panel is not Panel.TOUR
    ]
    for screen in screens:
        ui.hears(events.ScreenChanged(1, screen, can_go_back=True))
        yield f"{screen.panel} {screen.ids[0]}"
    ui.hears(events.TourChanged(1, Tour(ids[:6], 1)), events.ScreenChanged(1, Screen(Panel.TOUR, ids[:6])))
    yield "tour"
    ui.hears(events.MessageFormChanged(1, open=True, note=LONG_TITLE, problem="It was not saved."))
    yield "message"
    ui.tap("How to reach you")
    yield "keyboard"


def ink_of(item):
    """The part of the window that a text really covers."""
    box = box_of(item)
    for each in ancestors(item):
        if each.clip():
            box = box.intersected(box_of(each))
    return box.adjusted(1, 2, -1, -2)


def faults(ui, smallest_target):
    window = box_of(ui.view.contentItem())
    for control in ui.controls():
        if not name_of(control):
            yield f"{control} has no name"
        if min(control.width(), control.height()) < smallest_target:
            yield f"{name_of(control)} is only {control.width()} by {control.height()}"
    texts = [each for each in ui.items() if each.inherits("QQuickText") and words_of(each)]
    for text in texts:
        frame = next((box_of(each) for each in ancestors(text) if each.clip()), window)
        box = box_of(text)
        if text.property("contentWidth") > text.width() + 1 or box.left() < frame.left() or box.right() > frame.right():
            yield f"{words_of(text)} is cut off"
    inks = [(words_of(text), ink) for text in texts if (ink := ink_of(text)).isValid()]
    yield from (f"{words} is off the screen" for words, ink in inks if not window.contains(ink))
    for (words, ink), (other_words, other_ink) in itertools.combinations(inks, 2):
        if ink.intersects(other_ink):
            yield f"{words} overlaps {other_words}"


@pytest.mark.parametrize(
    ("size", "text", "smallest_target"),
    [
        ((1024, 600), "100%", 44),
        ((1024, 600), "200%", 44),
        ((600, 1024), "200%", 44),
        ((1920, 1080), "100%", 76),
        ((1920, 1080), "150%", 76),
        ((1080, 1920), "200%", 76),
        ((3840, 2160), "100%", 152),
    ],
)
def test_awkward_content_fits_with_named_controls_that_are_large_enough(open_window, size, text, smallest_target):
    Pin().set("2468")
    ui = open_window(HARD, kiosk=True)
    for name in ["Text and sound", text, "Close"]:
        ui.tap(name)
    ui.resize(*size)

    found = [f"{state}: {fault}" for state in states(ui) if ui.picture() for fault in faults(ui, smallest_target)]

    assert (ui.view.width(), ui.view.height()) == size
    assert found == []
