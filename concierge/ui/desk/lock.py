"""Choosing, changing and removing the PIN. Whoever is at the desk has already given it."""

from PySide6.QtCore import Slot

from concierge.desk.pin import Pin
from concierge.events import UserError
from concierge.ui.desk.page import Page, Toast


class Lock(Page):
    def __init__(self, toast: Toast) -> None:
        super().__init__(toast)
        self._pin = Pin()
        self.shown()

    def shown(self) -> None:
        self.publish(isSet=self._pin.is_set(), problem="")

    @Slot(str, str)
    def choose(self, pin: str, again: str) -> None:
        if pin != again:
            self._refuse(UserError("The two PINs differ. Type them again."))
        else:
            self.work(lambda: self._pin.set(pin), lambda _: self._confirm("The PIN is set."), self._refuse)

    @Slot()
    def remove(self) -> None:
        self.work(self._pin.remove, lambda _: self._confirm("The PIN is removed."), self._refuse)

    def _confirm(self, text: str) -> None:
        self.shown()
        self.toast.tell(text)

    def _refuse(self, error: UserError) -> None:
        self.publish(problem=str(error))
