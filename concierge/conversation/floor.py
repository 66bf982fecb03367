"""The conversation as the listener sees it."""

from concierge.conversation.conversation import Conversation
from concierge.events import Event, WordSpoken

_BEHIND, _AHEAD = 120, 30  # characters around the word being said


class ConversationFloor:
    def __init__(self, conversation: Conversation) -> None:
        self.lately_said = ""
        self._conversation = conversation

    @property
    def audible(self) -> bool:
        return self._conversation.parts.speaker.audible

    @property
    def replying(self) -> bool:
        return self._conversation.current is not None or self._conversation.parts.speaker.busy  # with a video

    @property
    def takes_dictation(self) -> bool:
        return self._conversation.visit.form is not None

    def follow(self, event: Event) -> None:
        if isinstance(event, WordSpoken) and (turn := self._conversation.current):
            *before, sentence = (each.text for each in turn.sentences[: event.sentence + 1])
            self.lately_said = " ".join([*before, sentence[: event.characters + _AHEAD]])[-_BEHIND - _AHEAD :]

    def hold(self, held: bool) -> None:
        self._conversation.set_held(held)

    def prepare(self, question: str) -> None:
        self._conversation.prepare(question)

    def withdraw(self) -> None:
        self._conversation.withdraw()

    def commit(self, question: str, hearing_ms: int) -> None:
        self._conversation.commit(question, hearing_ms)
