"""Requests about the conversation itself: stop, repeat, slower, louder."""

from dataclasses import replace

from concierge.brains.contract import Control, Outcome
from concierge.conversation.turn import Turn
from concierge.conversation.visit import Visit
from concierge.events import Sentence, TourChanged, VolumeChanged

_SLOWEST, _FASTEST = 0.5, 2.0
_QUIETEST = 0.1  # asked aloud, it must stay audible
_SPEED_STEPS = {Control.SLOWER: 1 / 1.18, Control.FASTER: 1.18}
_VOLUME_STEPS = {Control.LOUDER: 0.2, Control.QUIETER: -0.2}
_REPLIES = {  # when it worked, and when the limit is reached
    Control.SLOWER: ("I'll speak more slowly.", "That's as slow as I go."),
    Control.FASTER: ("I'll speak faster.", "That's as fast as I go."),
    Control.LOUDER: ("I'll speak louder.", "That's as loud as I go."),
    Control.QUIETER: ("I'll speak more quietly.", "That's as quiet as I go."),
}


async def obey(control: Control, visit: Visit, turn: Turn) -> Outcome:
    await turn.committed.wait()  # only now has the reply that this interrupts come to its end
    if control is Control.STOP:
        if tour := visit.stage.tour:
            turn.emit(TourChanged(turn.number, replace(tour, running=False)))
        turn.say(Sentence("Stopped."), aloud=False)
    elif control is Control.REPEAT:
        for sentence in visit.last_reply or (Sentence("I haven't said anything yet. Ask me a question."),):
            turn.say(sentence)
    else:
        for sentence in (_adjust(control, visit, turn), *visit.unheard):
            turn.say(sentence)
    return Outcome(control=control, suggestions=visit.last_suggestions)


def _adjust(control: Control, visit: Visit, turn: Turn) -> Sentence:
    before = (visit.speed, visit.volume)
    if control in _SPEED_STEPS:
        visit.speed = round(min(_FASTEST, max(_SLOWEST, visit.speed * _SPEED_STEPS[control])), 2)
        if turn.reading:
            turn.reading.speed = visit.speed
    else:
        visit.volume = round(min(1.0, max(min(_QUIETEST, visit.volume), visit.volume + _VOLUME_STEPS[control])), 2)
        turn.emit(VolumeChanged(visit.volume))
    return Sentence(_REPLIES[control][before == (visit.speed, visit.volume)])
