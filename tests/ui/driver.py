"""Uses a window as a person would: by what is visible and by the names that a screen reader would say."""

import time

from PySide6.QtCore import QCoreApplication, QEvent, QPoint, QPointF, QRectF, Qt
from PySide6.QtGui import QAccessible, QKeyEvent
from PySide6.QtTest import QTest

CONTROLS = ("QQuickAbstractButton", "QQuickTextField", "QQuickTextArea", "QQuickSlider")


def name_of(item):
    interface = QAccessible.queryAccessibleInterface(item)
    return interface.text(QAccessible.Text.Name) if interface else ""


def description_of(item):
    return QAccessible.queryAccessibleInterface(item).text(QAccessible.Text.Description)


def words_of(item):
    plain = item.property("plain")
    return item.property("text") if plain is None else plain


def box_of(item):
    return item.mapRectToScene(QRectF(0, 0, item.width(), item.height()))


def ancestors(item):
    while item := item.parentItem():
        yield item


class Driver:
    def __init__(self, view):
        self.view = view
        self._finger = QTest.createTouchDevice()

    def items(self, within=None):
        """Everything visible, in reading order. `findChild` would miss what a Repeater made."""
        for child in (within or self.view.contentItem()).childItems():
            if child.isVisible():
                yield child
                yield from self.items(child)

    def named(self, object_name):
        return [item for item in self.items() if item.objectName() == object_name]

    def controls(self):
        return [item for item in self.items() if any(map(item.inherits, CONTROLS))]

    def texts(self, within=None):
        kinds = ("QQuickText", "QQuickTextInput", "QQuickTextEdit")
        return [text for item in self.items(within) if any(map(item.inherits, kinds)) and (text := words_of(item))]

    def shows(self, text):
        return any(text in each for each in self.texts())

    def offers(self, name):
        return any(name_of(item) == name for item in self.controls())

    def lit(self):
        """The texts that the stage has lit."""
        holders = [glow.parentItem() for glow in self.named("glow")]
        return [text for each in holders for text in ([words_of(each)] if words_of(each) else self.texts(each))]

    def find(self, name):
        """The topmost control with this name, or failing that with a name that holds it."""

        def best():
            controls = [(name_of(item), item) for item in reversed(self.controls()) if item.isEnabled()]
            exact = [item for each, item in controls if each == name]
            return next(iter(exact or [item for each, item in controls if name in each]), None)

        return self.wait_for(best, f"a control called {name!r}")

    def wait_for(self, fact, what="that", seconds=10):
        deadline = time.monotonic() + seconds
        while True:
            self.settle()
            if found := fact():
                return found
            assert time.monotonic() < deadline, f"Never saw {what}. The window shows: {self.texts()}"
            time.sleep(0.005)  # unlike QTest.qWait, this lets other Python threads run

    def wait_for_text(self, text, seconds=10):
        self.wait_for(lambda: self.shows(text), repr(text), seconds)

    def settle(self):
        for _ in range(3):
            QCoreApplication.processEvents()
            QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def picture(self):
        """Draws a frame, which also lays everything out."""
        self.settle()
        return self.view.grabWindow()

    def resize(self, width, height):
        self.view.setProperty("kiosk", False)  # frees only the frame, which a kiosk holds at the screen's size
        self.view.resize(width, height)
        self.picture()

    def in_view(self, item):
        centre = box_of(item).center()
        return all(box_of(each).contains(centre) for each in ancestors(item) if each.clip() or not each.parentItem())

    def scroll_to(self, item):
        for area in ancestors(item):
            if area.inherits("QQuickFlickable") and not box_of(area).contains(box_of(item)):
                wanted = area.property("contentY") + box_of(item).center().y() - box_of(area).center().y()
                area.setProperty("contentY", max(0, min(wanted, area.property("contentHeight") - area.height())))

    def press(self, control):
        item = self.find(control) if isinstance(control, str) else control
        self.picture()
        self.scroll_to(item)
        assert self.in_view(item), f"{name_of(item)!r} is out of reach"
        self._point = item.mapToScene(QPointF(item.width() / 2, item.height() / 2)).toPoint()
        QTest.touchEvent(self.view, self._finger).press(0, self._point, self.view).commit()
        self.settle()

    def release(self):
        QTest.touchEvent(self.view, self._finger).release(0, self._point, self.view).commit()
        self.settle()

    def tap(self, control):
        """Touch a control, given as an item or by name, scrolling to it first."""
        self.press(control)
        self.release()

    def swipe(self, item, by):
        self.press(item)
        for _ in range(10):
            self._point.setX(self._point.x() + by // 10)
            QTest.touchEvent(self.view, self._finger).move(0, self._point, self.view).commit()
            self.picture()
        self.release()

    def spread(self, item, by):
        """Two fingers, from the middle outwards."""
        centre = box_of(item).center().toPoint()
        for step, action in enumerate(["press", *["move"] * 10, "release"]):
            touches, reach = QTest.touchEvent(self.view, self._finger), QPoint(30 + by * min(step, 10) // 10, 0)
            for finger, point in enumerate((centre - reach, centre + reach)):
                getattr(touches, action)(finger, point, self.view)
            touches.commit()
            self.picture()

    def key(self, key, modifier=Qt.KeyboardModifier.NoModifier):
        QTest.keyClick(self.view, key, modifier)
        self.settle()

    def type(self, text):
        for character in text:
            key = ord(character.upper()) if character.isascii() else Qt.Key.Key_unknown
            for kind in (QEvent.Type.KeyPress, QEvent.Type.KeyRelease):
                QCoreApplication.sendEvent(self.view, QKeyEvent(kind, key, Qt.KeyboardModifier.NoModifier, character))
        self.settle()

    def tab_to(self, name):
        self.picture()
        passed = []
        for _ in range(80):
            if name in (focused := name_of(self.view.activeFocusItem())):
                return self.view.activeFocusItem()
            passed.append(focused)
            self.key(Qt.Key.Key_Tab)
        raise AssertionError(f"Tab never reached {name!r}, only {list(dict.fromkeys(passed))}")

    def activate(self, name):
        """Use a control by keyboard alone."""
        self.find(name)
        self.tab_to(name)
        self.key(Qt.Key.Key_Return)

    def ask(self, question):
        self.tap("Type a question")
        self.type(question)
        self.key(Qt.Key.Key_Return)
