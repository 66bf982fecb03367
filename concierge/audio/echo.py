"""Takes our own voice out of what the microphone heard."""

from collections import deque

import numpy as np
from pywebrtc_audio import EchoCanceller

from concierge.audio.clip import HEARING_RATE, NO_SAMPLES, Samples

_BLOCK = HEARING_RATE // 100  # WebRTC works in tens of milliseconds
_LONGEST_LEAD = 3 * _BLOCK
_LEADS_WATCHED = 100


class EchoFilter:
    """Pairs each block heard with a block played. Both come at the hearing rate, silence included."""

    def __init__(self) -> None:
        self._canceller = EchoCanceller(sample_rate=HEARING_RATE)
        self._heard = self._played = NO_SAMPLES
        self._leads: deque[int] = deque(maxlen=_LEADS_WATCHED)

    def clean(self, heard: Samples, played: Samples) -> Samples:
        self._heard = np.concatenate([self._heard, heard])
        self._played = np.concatenate([self._played, played])
        count = len(self._heard) // _BLOCK * _BLOCK
        if not count:
            return NO_SAMPLES
        near, self._heard = self._heard[:count], self._heard[count:]
        far, self._played = self._played[:count], self._played[count:]
        self._catch_up()
        return self._canceller.process(near, np.pad(far, (0, count - len(far))))

    def _catch_up(self) -> None:
        """Two clocks drift. A sound must reach the canceller before its echo does, so a lasting backlog is dropped."""
        self._leads.append(len(self._played))
        if len(self._leads) == _LEADS_WATCHED and (backlog := min(self._leads)) > _LONGEST_LEAD:
            self._played = self._played[backlog:]
            self._leads.clear()
