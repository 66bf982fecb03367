"""How the window looks: the owner's colours, and what this visitor has chosen for their own comfort."""

from PySide6.QtCore import QObject, Slot

from concierge.events import Event, VisitEnded
from concierge.settings import Settings, SettingsChanged
from concierge.ui.colours import palette
from concierge.ui.published import Published


class Look(Published):
    def __init__(self, settings: Settings, parent: QObject) -> None:
        super().__init__(parent)
        self._settings = settings
        self._reset()

    def handle(self, event: Event) -> None:
        match event:
            case SettingsChanged(settings):
                self._settings = settings
                self._paint()
            case VisitEnded():
                self._reset()

    @Slot(float)
    def setTextScale(self, scale: float) -> None:
        self.publish(textScale=scale)

    @Slot(bool)
    def setHighContrast(self, wanted: bool) -> None:
        self._high_contrast = wanted
        self._paint()

    @Slot(bool)
    def setReducedMotion(self, wanted: bool) -> None:
        self.publish(reducedMotion=wanted)

    def _reset(self) -> None:
        self.publish(textScale=1.0, reducedMotion=False)
        self.setHighContrast(False)

    def _paint(self) -> None:
        dark, high = self._settings.theme == "dark", self._high_contrast
        self.publish(dark=dark, highContrast=high, **palette(self._settings.accent, dark=dark, high_contrast=high))
