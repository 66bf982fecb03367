"""Finds where speech starts, and gathers it."""

from collections import deque

import numpy as np

from concierge.audio.clip import HEARING_RATE, Samples
from concierge.listening.detector import FRAME_SECONDS, Frame

LONGEST_SECONDS = 20.0

_PRE_ROLL_FRAMES = round(0.5 / FRAME_SECONDS)
_TAIL_FRAMES = 3
_SPEECH, _STILL_SPEECH = 0.5, 0.35
_FRAMES_TO_START = 2
# Over our own voice it takes more, since a little of it gets past the echo canceller.
_FRAMES_TO_INTERRUPT, _LOUDER_THAN_ECHO = 3, 0.004


class Utterance:
    def __init__(self, frames: list[Frame], speech_frames: int, *, over_our_voice: bool) -> None:
        self.over_our_voice = over_our_voice
        self.speech_frames = speech_frames  # also tells whether a transcript is up to date
        self._frames = frames
        self._quiet_frames = 0

    @property
    def seconds(self) -> float:
        return len(self._frames) * FRAME_SECONDS

    @property
    def speech_seconds(self) -> float:
        return self.speech_frames * FRAME_SECONDS

    @property
    def quiet_seconds(self) -> float:
        return self._quiet_frames * FRAME_SECONDS

    def add(self, frame: Frame) -> None:
        self._frames.append(frame)
        if frame.speech >= (_SPEECH if self._quiet_frames else _STILL_SPEECH):
            self.speech_frames += 1
            self._quiet_frames = 0
        else:
            self._quiet_frames += 1

    def samples(self) -> Samples:
        count = len(self._frames) - max(0, self._quiet_frames - _TAIL_FRAMES)
        return np.concatenate([frame.samples for frame in self._frames[:count]])[: int(LONGEST_SECONDS * HEARING_RATE)]


class Onset:
    def __init__(self) -> None:
        self._recent: deque[Frame] = deque(maxlen=_PRE_ROLL_FRAMES + _FRAMES_TO_INTERRUPT)
        self._run = 0

    def forget(self) -> None:
        self._recent.clear()
        self._run = 0

    def add(self, frame: Frame, *, over_our_voice: bool = False) -> Utterance | None:
        """Return an utterance when this frame shows that one has begun."""
        self._recent.append(frame)
        counts = frame.speech >= _SPEECH and (frame.level >= _LOUDER_THAN_ECHO or not over_our_voice)
        self._run = self._run + 1 if counts else 0
        if self._run < (_FRAMES_TO_INTERRUPT if over_our_voice else _FRAMES_TO_START):
            return None
        utterance = Utterance(list(self._recent), self._run, over_our_voice=over_our_voice)
        self.forget()
        return utterance
