"""Sound as a value."""

import math
from dataclasses import dataclass

import numpy as np
import soxr
from numpy.typing import NDArray

Samples = NDArray[np.float32]  # mono, from -1 to 1

HEARING_RATE = 16_000  # what the voice detector and Whisper expect
NO_SAMPLES: Samples = np.zeros(0, np.float32)


@dataclass(frozen=True, slots=True)
class Clip:
    samples: Samples
    rate: int

    @property
    def seconds(self) -> float:
        return len(self.samples) / self.rate

    def at_rate(self, rate: int) -> "Clip":
        return self if rate == self.rate else Clip(soxr.resample(self.samples, self.rate, rate), rate)


def loudness(samples: Samples) -> float:
    """Root mean square."""
    return math.sqrt(float(samples @ samples) / len(samples)) if len(samples) else 0.0
