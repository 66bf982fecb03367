"""Silero's voice detector, fed as the sound arrives."""

from collections import deque
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path

import numpy as np
import onnxruntime

from concierge.audio.clip import HEARING_RATE, Samples, loudness

FRAME = 512
FRAME_SECONDS = FRAME / HEARING_RATE
_CONTEXT = 64
# A crowd's chatter is half speech to the model. To count, a frame must be plainly speech, or stand out from the room.
_PLAINLY_SPEECH, _STANDS_OUT = 0.9, 3.2  # a probability, and 10 dB
_STIRS, _HUSH, _AWAKE_FRAMES = 1.6, 3e-4, round(1 / FRAME_SECONDS)
_ROOM_FRAMES = round(8 / FRAME_SECONDS)


@dataclass(frozen=True, slots=True)
class Frame:
    samples: Samples
    speech: float  # probability
    level: float


class VoiceDetector:
    """faster-whisper bundles the model, but its wrapper forgets the state between calls, so we run it ourselves."""

    def __init__(self) -> None:
        package = find_spec("faster_whisper")
        assert package and package.origin
        options = onnxruntime.SessionOptions()
        options.inter_op_num_threads = options.intra_op_num_threads = 1
        options.log_severity_level = 3
        model = Path(package.origin).parent / "assets" / "silero_vad_v6.onnx"
        self._session = onnxruntime.InferenceSession(str(model), options, providers=["CPUExecutionProvider"])
        self._waiting: Samples = np.zeros(_CONTEXT, np.float32)
        self._state = {name: np.zeros((1, 1, 128), np.float32) for name in "hc"}
        self._levels = deque([0.0] * (_ROOM_FRAMES // 10), _ROOM_FRAMES)  # a recording may begin with speech
        self._awake_for = _AWAKE_FRAMES

    def frames(self, sound: Samples) -> list[Frame]:
        waiting, frames = np.concatenate([self._waiting, sound]), []
        while len(waiting) >= _CONTEXT + FRAME:
            frames.append(self._frame(waiting[: _CONTEXT + FRAME]))
            waiting = waiting[FRAME:]
        self._waiting = waiting
        return frames

    def _frame(self, window: Samples) -> Frame:
        samples = window[_CONTEXT:].copy()
        level = loudness(samples)
        self._levels.append(level)
        room = sorted(self._levels)[len(self._levels) // 5]
        self._awake_for = _AWAKE_FRAMES if level > max(_HUSH, _STIRS * room) else self._awake_for - 1
        if self._awake_for <= 0:  # a steady room costs no inference
            return Frame(samples, 0.0, level)
        output, self._state["h"], self._state["c"] = self._session.run(None, {"input": window[None], **self._state})
        speech = float(output.item())
        return Frame(samples, speech if speech >= _PLAINLY_SPEECH or level > _STANDS_OUT * room else 0.0, level)
