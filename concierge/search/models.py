"""The two tuned models behind search."""

from dataclasses import dataclass

from concierge.events import Emit
from concierge.search.encoder import Encoder
from concierge.search.judge import Calibration, Judge
from concierge.weights.catalogue import ENCODER, JUDGE
from concierge.weights.store import ensure


@dataclass(frozen=True, slots=True)
class SearchModels:
    encoder: Encoder
    judge: Judge
    calibration: Calibration

    @classmethod
    def load(cls, emit: Emit = lambda event: None) -> "SearchModels":
        """Blocks, and raises WeightsUnavailable."""
        return cls(Encoder(ensure(ENCODER, emit)), Judge(ensure(JUDGE, emit)), Calibration.load())
