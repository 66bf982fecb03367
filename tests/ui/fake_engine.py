"""Stands in for the engine: it records commands, and answers the few whose answer is fixed."""

from concierge import events
from concierge.commands import Commands


class FakeEngine:
    def __init__(self):
        self.calls = []
        self.emit = None

    def start(self, emit):
        self.emit = emit
        return self

    def __getattr__(self, name):
        getattr(Commands, name)  # anything else is a mistake in the window
        return lambda *arguments: self.calls.append((name, *arguments))

    def browse(self, screen):
        self.calls.append(("browse", screen))
        self.emit(events.ScreenChanged(0, screen, can_go_back=True))

    def end_visit(self):
        self.calls.append(("end_visit",))
        self.emit(events.VisitEnded())

    def set_owner_present(self, present):
        self.calls.append(("set_owner_present", present))
        self.emit(events.VisitEnded())

    def open_message(self):
        self.calls.append(("open_message",))
        self.emit(events.MessageFormChanged(0, open=True))
