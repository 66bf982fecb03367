"""Takes our own voice out of what the microphone heard.

WebRTC's canceller leaves almost no echo, but it mutes a visitor who talks over us, and most of all where there is no
echo to learn from. Plain subtraction leaves the visitor whole, and some echo. We pass on the first, and switch to the
second while someone is plainly there.
"""

from collections import deque

import numpy as np
from pywebrtc_audio import EchoCanceller

from concierge.audio.clip import HEARING_RATE, NO_SAMPLES, Samples, loudness
from concierge.audio.echo_path import EchoPath

_BLOCK = HEARING_RATE // 50  # every count below is of these 20 ms
_ECHO_LASTS = 20
_FUMBLING, _LEARNING = 15, 45  # how much of our voice it takes to begin to subtract, and to learn a room
_REMEMBERED, _TOO_RECENT = 100, 10  # the latest blocks may hold the visitor already
_SETTLING = 150
_VISITOR_STAYS = 25
_SOFT_START = 3  # a word begins this long before it is loud enough to notice
_AUDIBLE = 0.003
_UNEXPLAINED, _A_LITTLE_MORE = 3.0, 1.5  # times louder than our voice has ever made it
_LONGEST_LEAD, _LEADS_WATCHED = 2 * _BLOCK, 100


class EchoFilter:
    """Pairs each block heard with a block played. Both come at the hearing rate, silence included."""

    def __init__(self) -> None:
        self._canceller = EchoCanceller(sample_rate=HEARING_RATE)
        self._path = EchoPath(_BLOCK, _ECHO_LASTS)
        self._heard = self._played = NO_SAMPLES
        self._leads: deque[int] = deque(maxlen=_LEADS_WATCHED)
        self._played_levels: deque[float] = deque(maxlen=_ECHO_LASTS)
        self._shares: deque[tuple[float, float]] = deque(maxlen=_REMEMBERED)  # of our level: heard, and left
        self._visitor_for = self._unexplained = 0
        self._settling = _SETTLING
        self._held: deque[tuple[Samples, Samples]] = deque()  # a block without a visitor, and with one

    def clean(self, heard: Samples, played: Samples) -> Samples:
        self._heard = np.concatenate([self._heard, heard])
        self._played = np.concatenate([self._played, played])
        cleaned = [NO_SAMPLES]
        while len(self._heard) >= _BLOCK:
            near, self._heard = self._heard[:_BLOCK], self._heard[_BLOCK:]
            far, self._played = self._played[:_BLOCK], self._played[_BLOCK:]
            cleaned += self._pass_on(near, far if len(far) == _BLOCK else np.pad(far, (0, _BLOCK - len(far))))
        self._catch_up()
        return np.concatenate(cleaned)

    def _pass_on(self, near: Samples, far: Samples) -> list[Samples]:
        """While we talk, the last few blocks are held back, in case they prove to be the start of a visitor's word."""
        self._played_levels.append(loudness(far))
        ours = max(self._played_levels)
        self._visitor_for -= 1
        we_talk = ours >= _AUDIBLE
        self._held.append(self._cancel(near, far, ours) if we_talk else (near, near))
        has_visitor = self._visitor_for > 0
        kept = _SOFT_START if we_talk and not has_visitor else 0
        return [self._held.popleft()[has_visitor] for _ in range(len(self._held) - kept)]

    def _cancel(self, near: Samples, far: Samples, ours: float) -> tuple[Samples, Samples]:
        cancelled: Samples = self._canceller.process(near, far)
        rest = self._path.subtract(near, far)
        heard, left = loudness(near), loudness(rest)
        if len(self._shares) < _LEARNING:  # our very first words come through whole, and would pass for a visitor's
            self._shares.append((heard / ours, left / ours if len(self._shares) >= _FUMBLING else 0))
            return np.zeros_like(near), rest
        usually_heard, usually_left = ours * np.percentile(list(self._shares)[:-_TOO_RECENT], 90, axis=0)
        louder_than_echo = heard > max(_AUDIBLE, _UNEXPLAINED * usually_heard)
        both_hear_more = loudness(cancelled) > _AUDIBLE and _UNEXPLAINED * usually_left < left < 1.2 * heard
        self._unexplained = self._unexplained + 1 if louder_than_echo or both_hear_more else 0
        if self._unexplained:
            self._visitor_for = _VISITOR_STAYS
        if self._unexplained % 4 == 0:  # some of it is learnt too, in case the speaker was turned up
            self._shares.append((heard / ours, left / ours))
        self._settling -= self._visitor_for <= 0
        leaks = self._settling > 0 and left < _A_LITTLE_MORE * usually_left  # as WebRTC does until it has settled
        return np.zeros_like(near) if leaks else cancelled, rest

    def _catch_up(self) -> None:
        """Two clocks drift. A sound must reach the canceller before its echo does, so a lasting backlog is dropped."""
        self._leads.append(len(self._played))
        if len(self._leads) == _LEADS_WATCHED and (backlog := min(self._leads)) > _LONGEST_LEAD:
            self._played = self._played[backlog:]
            self._leads.clear()
