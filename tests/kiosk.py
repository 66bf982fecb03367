"""The real engine in a fake room, and a way to wait on what it tells."""

import time
from concurrent.futures import Future
from dataclasses import replace

from concierge import events
from concierge.app.engine import Engine
from concierge.settings import Settings
from tests.room import Room


def wait_until(fact, what="that", seconds=60):
    deadline = time.monotonic() + seconds
    while not (found := fact()):
        assert time.monotonic() < deadline, f"{what} never happened"
        time.sleep(0.005)
    return found


class Kiosk:
    def __init__(self, room=None, **settings):
        self.room, self.settings, self.events = room or Room(), Settings(**settings), []
        self.engine = Engine(self.settings, self.events.append, self.room).start()

    def ready(self):
        self.sees(events.StartersChanged, seconds=280)  # the first run fetches the models
        for model in ("the voice", "the speech model"):
            self.sees(events.Notice, key=model, text="", seconds=280)
        return self

    def afresh(self, **settings):
        """A new visitor, with the first settings but for these."""
        self.engine.apply_settings(replace(self.settings, **settings))
        self.engine.end_visit()
        self.inside(lambda it: None)
        self.events.clear()
        self.room.played.clear()
        return self

    def inside(self, look):
        """Runs after every command that was given before it."""
        result = Future()
        self.engine.call(lambda it: result.set_result(look(it)))
        return result.result(60)

    def all(self, kind, **fields):
        found = [event for event in list(self.events) if isinstance(event, kind)]
        return [event for event in found if all(getattr(event, name) == value for name, value in fields.items())]

    def sees(self, kind, *, times=1, seconds=60, **fields):
        wait_until(lambda: len(self.all(kind, **fields)) >= times, f"{kind.__name__} {fields}", seconds)
        return self.all(kind, **fields)[times - 1]

    def asks(self, question):
        """The reply's text, once it has been said to the end."""
        ended = len(self.all(events.TurnEnded, interrupted=False))
        self.engine.ask(question)
        return self.reply(self.sees(events.TurnEnded, times=ended + 1, interrupted=False).turn)

    def reply(self, turn):
        return " ".join(event.sentence.text for event in self.all(events.SentenceAdded, turn=turn))

    def falls_silent(self):
        self.inside(lambda it: None)
        since = self.room.blocks
        wait_until(lambda: self.room.blocks > since + 30)
        return self.room.last_sound is None or self.room.last_sound < since + 3

    @property
    def history(self):
        return self.inside(lambda it: it.conversation.visit.history)
