"""The message form's part in a conversation: what the visitor's words do to it, and storing it."""

import asyncio
from dataclasses import replace

from concierge.brains.contract import Outcome
from concierge.commands import MAX_NOTE
from concierge.conversation.message_form import MessageForm, Wish, is_sign_off, wish_in
from concierge.conversation.turn import Turn
from concierge.conversation.visit import Visit
from concierge.events import Emit, MessageFormChanged, Sentence, UserError
from concierge.records.inbox import Inbox

_SAVED = "Your message is saved. Thank you."
_CORRECTIONS = {
    Wish.NEW_NOTE: {"note": ""},
    Wish.NEW_CONTACT: {"contact": ""},
    Wish.START_OVER: {"note": "", "contact": ""},
}


class Messages:
    def __init__(self, inbox: Inbox, emit: Emit) -> None:
        self._inbox, self._emit = inbox, emit

    def takes(self, visit: Visit, text: str) -> bool:
        return visit.form is not None or (visit.message_just_saved and wish_in(text) in (Wish.SEND, Wish.AGREE))

    def show(self, visit: Visit, form: MessageForm | None, turn: int, *, problem: str = "") -> None:
        visit.form = form
        note, contact = (form.note, form.contact) if form else ("", "")
        self._emit(MessageFormChanged(turn, form is not None, note, contact, problem, visit.message_just_saved))

    async def respond(self, visit: Visit, turn: Turn, wish: Wish | None = None) -> Outcome:
        """`wish` stands for a button. Otherwise it is read from the turn's words."""
        turn.private = True
        await turn.committed.wait()
        turn.say(Sentence(await self._reply(visit, turn, wish or wish_in(turn.question))))
        form = visit.form
        return Outcome(suggestions=(("Send it", "Start over") if form.note else ()) + ("Cancel",) if form else ())

    async def _reply(self, visit: Visit, turn: Turn, wish: Wish | None) -> str:
        if visit.storing:
            await asyncio.wait([visit.storing])
        form = visit.form
        if form is None:
            return "Your message is already saved."
        if wish is Wish.CANCEL or (wish in (Wish.HOLD, Wish.LEAVE) and not form.note.strip()):
            self.show(visit, None, turn.number)
            return "All right. Nothing was saved."
        if form.note.strip() and (wish is Wish.SEND or (wish is Wish.AGREE and form.contact.strip())):
            # Shielded: a message that reaches the disk must close its form, even if the turn is cut short.
            visit.storing = asyncio.create_task(self._store(visit, form, turn.number))
            return await asyncio.shield(visit.storing)
        if wish is Wish.HOLD:
            return "Nothing is sent yet. You can change the note or the contact, or cancel."
        if wish in _CORRECTIONS:
            form = replace(form, **_CORRECTIONS[wish])
        elif turn.question and (wish is None or (form.note.strip() and is_sign_off(turn.question))):
            form = form.dictated(turn.question)
            if len(form.note) > MAX_NOTE:
                return f"That would make the note longer than {MAX_NOTE} characters, so I left it out."
        self.show(visit, form, turn.number)
        return form.prompt

    async def _store(self, visit: Visit, form: MessageForm, turn: int) -> str:
        try:
            await asyncio.to_thread(self._inbox.add, form.note, form.contact, form.token)
        except UserError as error:
            if visit.form:
                self.show(visit, visit.form, turn, problem=str(error))
            return str(error)
        if visit.form:  # else the visit has ended meanwhile
            visit.message_just_saved = True
            self.show(visit, None, turn)
        return _SAVED
