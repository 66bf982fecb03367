"""All that is known about the visitor who is here now. Ending a visit replaces the whole of it."""

import asyncio
import uuid
from dataclasses import dataclass, field

from concierge.brains.contract import History
from concierge.conversation.message_form import MessageForm
from concierge.events import Sentence
from concierge.tools.stage import Stage


@dataclass(slots=True)
class Visit:
    volume: float
    speed: float
    id: str = field(default_factory=lambda: uuid.uuid4().hex)
    history: History = ()
    stage: Stage = field(default_factory=Stage)
    form: MessageForm | None = None
    storing: asyncio.Task[str] | None = None  # the form, on its way to the disk
    message_just_saved: bool = False
    last_reply: tuple[Sentence, ...] = ()
    last_suggestions: tuple[str, ...] = ()
    unheard: tuple[Sentence, ...] = ()  # the rest of the last reply, if it was cut short

    @property
    def shown(self) -> tuple[str, ...]:
        return self.stage.screen.ids if self.stage.screen else ()
