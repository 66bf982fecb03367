"""The two small models behind search: one turns text into vectors, the other reads a question beside a passage."""

from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

from concierge.events import Emit
from concierge.weights.catalogue import EMBEDDER, RERANKER
from concierge.weights.store import ensure

Vectors = NDArray[np.float32]
DIMENSIONS = 384
_MOST_TOKENS = 96
_THREADS = 2


class SearchModels:
    """Safe to share between threads."""

    def __init__(self, embedder: Path, reranker: Path) -> None:
        import ctranslate2  # both are slow to import, and keyword search needs neither
        import onnxruntime

        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1  # a sentence is too little work to share out
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        options.enable_cpu_mem_arena = False
        self.name = embedder.name
        self._embedder = onnxruntime.InferenceSession(
            str(embedder / "model_quantized.onnx"), options, providers=["CPUExecutionProvider"]
        )
        self._reranker = ctranslate2.Encoder(str(reranker), compute_type="int8", intra_threads=_THREADS)
        with np.load(reranker / "classifier.npz") as classifier:
            self._weight, self._bias = classifier["weight"], classifier["bias"]
        self._embed = lru_cache(maxsize=64)(self._embed_afresh)  # a turn asks for its question more than once
        self._tokenizer = Tokenizer.from_file(str(embedder / "tokenizer.json"))  # the two share BERT's vocabulary
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(_MOST_TOKENS)

    @classmethod
    def load(cls, emit: Emit = lambda event: None) -> "SearchModels":
        """Blocks, and raises WeightsUnavailable."""
        return cls(ensure(EMBEDDER, emit), ensure(RERANKER, emit))

    def embed(self, text: str) -> Vectors:
        """A unit vector."""
        return self._embed(text)

    def _embed_afresh(self, text: str) -> Vectors:
        """One text at a time: the model scales its numbers by batch, so company would change it."""
        ids = np.array([self._tokenizer.encode(text).ids], dtype=np.int64)
        inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        vector: Vectors = self._embedder.run(None, inputs)[0][0].mean(axis=0)
        return vector / np.float32(np.linalg.norm(vector))

    def relevance(self, question: str, texts: Sequence[str]) -> list[float]:
        """How well each text answers the question, from about -11 to 11."""
        pairs = [self._tokenizer.encode(question, text) for text in texts]
        scores = []
        for pair in pairs:  # singly, since padding a batch costs more than it saves
            output = self._reranker.forward_batch([pair.ids], token_type_ids=[pair.type_ids])
            scores.append(float(np.array(output.pooler_output)[0] @ self._weight + self._bias))
        return scores

    def is_word(self, word: str) -> bool:
        """Whether it is among the 20,000 or so commonest words and names of English."""
        return self._tokenizer.token_to_id(word) is not None
