"""The Messages page."""

from PySide6.QtCore import Slot
from PySide6.QtGui import QGuiApplication

from concierge.desk.visitor_words import VisitorWords
from concierge.events import Event, MessageFormChanged
from concierge.records.export import export_messages
from concierge.records.inbox import Messages
from concierge.ui.desk.page import Page, Toast
from concierge.ui.desk.wording import counted, local_path, place, when

_AT_A_TIME = 20


class MessagesPage(Page):
    def __init__(self, words: VisitorWords, toast: Toast) -> None:
        super().__init__(toast)
        self._words = words
        self._copied = ""
        self._limit = _AT_A_TIME
        self._new: set[int] = set()  # marked as new for as long as the owner stays on the page
        self.forget()

    def forget(self) -> None:
        self.publish(rows=[], total=0, unread=0, more=False)

    def handle(self, event: Event) -> None:
        if isinstance(event, MessageFormChanged) and event.saved:
            self.count()

    def shown(self) -> None:
        self._limit, self._new = _AT_A_TIME, set()
        self._read()

    def count(self) -> None:
        self.work(self._words.unread_count, lambda unread: self.publish(unread=unread))

    def take_back_copy(self) -> None:
        """Or the next visitor could paste it."""
        if self._copied and QGuiApplication.clipboard().text() == self._copied:
            QGuiApplication.clipboard().clear()

    @Slot()
    def showMore(self) -> None:
        self._limit += _AT_A_TIME
        self._read()

    @Slot(str)
    def copy(self, text: str) -> None:
        self._copied = text
        QGuiApplication.clipboard().setText(text)
        self.toast.tell("Copied.")

    @Slot(int)
    def remove(self, message_id: int) -> None:
        self.work(lambda: self._words.delete_messages([message_id]), lambda _: self._read())

    @Slot(str)
    def exportTo(self, url: str) -> None:
        def export() -> str:
            messages, file = self._words.messages(), local_path(url)
            export_messages(messages, file)
            return f"Saved {counted(len(messages), 'message')} to {place(file)}."

        self.work(export, self.toast.tell)

    def _read(self) -> None:
        self.work(self._words.messages, self._show)

    def _show(self, messages: Messages) -> None:
        listed = messages[::-1][: self._limit]
        unread = [message.id for message in listed if not message.read]
        self._new.update(unread)
        rows = [
            {
                "id": each.id,
                "note": each.note,
                "contact": each.contact,
                "when": when(each.time),
                "isNew": each.id in self._new,
            }
            for each in listed
        ]
        self.publish(rows=rows, total=len(messages), more=len(messages) > len(listed))
        self.work(lambda: self._words.mark_read(unread), lambda _: self.count())
