"""The desk's only way to visitors' questions and messages. What is sealed is not shown, exported or erased."""

from concierge.desk.seal import sealed_until
from concierge.events import Emit
from concierge.records.inbox import Inbox, Messages
from concierge.records.turns import TurnLog, Turns


class VisitorWords:
    def __init__(self, emit: Emit) -> None:
        self._log, self._inbox = TurnLog(emit), Inbox(emit)
        self.mark_read, self.delete_messages = self._inbox.mark_read, self._inbox.delete
        self.mark_followed_up = self._inbox.mark_followed_up

    def turns(self) -> Turns:
        until = sealed_until()
        return [turn for turn in self._log.list() if turn.time.timestamp() > until]

    def messages(self) -> Messages:
        until = sealed_until()
        return [message for message in self._inbox.list() if message.time.timestamp() > until]

    def unread_count(self) -> int:
        return self._inbox.unread_count(sealed_until())

    def sealed_counts(self) -> tuple[int, int]:
        """Questions, then messages."""
        until = sealed_until()
        return (
            sum(turn.time.timestamp() <= until for turn in self._log.list() if turn.question),
            sum(message.time.timestamp() <= until for message in self._inbox.list()),
        )

    def erase(self, *, messages_too: bool) -> None:
        questions, messages = self.sealed_counts()
        if questions:
            self._log.delete(turn.id for turn in self.turns())
        else:
            self._log.erase()
        if messages_too and messages:
            self._inbox.delete(message.id for message in self.messages())
        elif messages_too:
            self._inbox.erase()
