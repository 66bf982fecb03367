"""The one way out for sound. It can fall silent from one block to the next."""

import time
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from concierge.audio.clip import Clip, Samples

_ROOM_RINGS_SECONDS = 0.4  # device buffers and reverberation


@dataclass(slots=True, eq=False)
class Playback:
    samples: Samples
    position: int = 0
    dropped: bool = False

    @property
    def fraction(self) -> float:
        return self.position / len(self.samples) if len(self.samples) else 1.0

    @property
    def finished(self) -> bool:
        return self.dropped or self.position >= len(self.samples)


class Speaker:
    """The device's thread calls `fill`. It shares only a deque and plain values with the others, so it never waits."""

    def __init__(self, on_played: Callable[[Samples], None] = lambda block: None) -> None:
        self.volume = 1.0
        self.paused = False
        self._on_played = on_played
        self._rate: int | None = None
        self._queue: deque[Playback] = deque()
        self._gain = 0.0
        self._last_sound = float("-inf")

    @property
    def connected(self) -> bool:
        return self._rate is not None

    @property
    def rate(self) -> int | None:
        return self._rate

    @property
    def busy(self) -> bool:
        return bool(self._queue)

    @property
    def audible(self) -> bool:
        """Whether the microphone may be picking us up."""
        return time.monotonic() - self._last_sound < _ROOM_RINGS_SECONDS

    def connect(self, rate: int | None) -> None:
        """None when the device has gone. What was waiting for it is dropped."""
        if rate != self._rate:
            self._rate = rate
            self.silence()

    def play(self, clip: Clip) -> Playback:
        rate = self._rate
        if rate is None:
            return Playback(clip.samples, dropped=True)
        playback = Playback(clip.at_rate(rate).samples)
        self._queue.append(playback)
        return playback

    def silence(self) -> None:
        dropped, self._queue = self._queue, deque()
        for playback in dropped.copy():
            playback.dropped = True
        self.paused = False

    def fill(self, block: Samples) -> None:
        block.fill(0)
        gain = 0.0 if self.paused else self.volume
        if (not self.paused or self._gain) and self._take(block):
            block *= gain if gain == self._gain else np.linspace(self._gain, gain, len(block))  # a jump would click
            self._last_sound = time.monotonic()
        self._gain = gain
        self._on_played(block)

    def _take(self, block: Samples) -> int:
        queue, filled = self._queue, 0
        while queue and filled < len(block):
            playback = queue[0]
            if playback.dropped:
                queue.popleft()
                continue
            piece = playback.samples[playback.position : playback.position + len(block) - filled]
            block[filled : filled + len(piece)] = piece
            filled += len(piece)
            playback.position += len(piece)
            if playback.finished:
                queue.popleft()
        return filled
