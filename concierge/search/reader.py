"""A model that points at the words that answer a question, and can tell when there are none."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate
from pathlib import Path

import numpy as np
from tokenizers import Tokenizer

_MOST_TOKENS = 128  # it takes about a millisecond for each
_LONGEST_ANSWER = 24


@dataclass(frozen=True, slots=True)
class Reading:
    position: int  # of the text that holds the likeliest answer
    confidence: float  # its lead over "no answer", from about -20 to 20


class Reader:
    def __init__(self, folder: Path) -> None:
        import ctranslate2  # slow to import, and keyword search does without it

        self._encoder = ctranslate2.Encoder(str(folder), compute_type="int8", intra_threads=2)
        with np.load(folder / "classifier.npz") as classifier:
            self._weight, self._bias = classifier["weight"], classifier["bias"]
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(_MOST_TOKENS)

    def read(self, question: str, texts: Sequence[str]) -> Reading:
        pair = self._tokenizer.encode(question, " ".join(texts))
        states = np.array(self._encoder.forward_batch([pair.ids]).last_hidden_state)[0]
        starts, ends = np.einsum("kj,ij->ki", self._weight, states) + self._bias[:, None]
        tokens = [token for token, side in enumerate(pair.sequence_ids) if side == 1]
        spans = [starts[token] + ends[token : min(token + _LONGEST_ANSWER, tokens[-1] + 1)].max() for token in tokens]
        best = int(np.argmax(spans))
        offset = pair.offsets[tokens[best]][0]
        position = sum(end <= offset for end in accumulate(len(text) + 1 for text in texts))
        return Reading(position, float(spans[best] - starts[0] - ends[0]))
