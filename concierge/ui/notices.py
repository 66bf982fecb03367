"""What a visitor should know: what is kept, what is still loading, and what is not working."""

from PySide6.QtCore import QObject

from concierge.events import Event, Notice, Progress
from concierge.settings import Settings, SettingsChanged
from concierge.ui.privacy import privacy_notice
from concierge.ui.published import Published

_UNKNOWN = -1


class Notices(Published):
    def __init__(self, settings: Settings, parent: QObject) -> None:
        super().__init__(parent)
        self._notices: dict[str, Notice] = {}
        self._loading: dict[str, Progress] = {}
        self.publish(privacy=privacy_notice(settings), troubles=[], loading=[], ownerWanted=False)

    def handle(self, event: Event) -> None:
        match event:
            case SettingsChanged(settings):
                self.publish(privacy=privacy_notice(settings))
            case Notice(key):
                self._notices[key] = event
                standing = [notice for notice in self._notices.values() if notice.text]
                self.publish(
                    troubles=list(dict.fromkeys(notice.text for notice in standing if not notice.owner_only)),
                    ownerWanted=any(notice.owner_only for notice in standing),
                )
            case Progress(key):
                self._loading[key] = event
                self.publish(loading=[_bar(each) for each in self._loading.values() if not each.finished])


def _bar(progress: Progress) -> dict[str, object]:
    percent = _UNKNOWN if progress.fraction is None else int(100 * progress.fraction)
    return {"label": progress.label, "percent": percent}
