"""All that is known about the visitor who is here now. Ending a visit replaces the whole of it."""

import asyncio
import uuid
from dataclasses import dataclass, field

from concierge.brains.contract import History
from concierge.conversation.message_form import MessageForm
from concierge.events import Panel, Sentence
from concierge.tools.stage import Stage

_OF_ONE_ITEM = (Panel.ITEM, Panel.PICTURES, Panel.VIDEO, Panel.DECK)


@dataclass(slots=True)
class Visit:
    volume: float
    speed: float
    attached: bool = True  # whether what they asked and looked at goes with a message
    id: str = field(default_factory=lambda: uuid.uuid4().hex)
    history: History = ()
    stage: Stage = field(default_factory=Stage)
    viewed: tuple[str, ...] = ()  # the ids of the items that were opened, in order
    form: MessageForm | None = None
    storing: asyncio.Task[str] | None = None  # the form, on its way to the disk
    message_just_saved: bool = False
    last_reply: tuple[Sentence, ...] = ()
    last_suggestions: tuple[str, ...] = ()
    unheard: tuple[Sentence, ...] = ()  # the rest of the last reply, if it was cut short

    @property
    def shown(self) -> tuple[str, ...]:
        return self.stage.screen.ids if self.stage.screen else ()

    def move_to(self, stage: Stage) -> None:
        self.stage = stage
        if stage.screen and stage.screen.panel in _OF_ONE_ITEM:
            self.viewed = tuple(dict.fromkeys((*self.viewed, *stage.screen.ids)))
