"""Tunes the encoder to put the passage that answers a question first among its portfolio's."""

import random
from collections.abc import Iterator, Sequence

import numpy as np
import torch
from torch import Tensor

from concierge.search.clues import CLUES
from concierge.search.encoder import CLUE_SCALE, SHARPNESS, tokens_for
from concierge.weights.catalogue import ENCODER
from training.corpus import Person
from training.examples import Example
from training.tuning import Tunable

_FIRST_WEIGHTS = (2.0, 2.0, 1.0, 0.0, 0.5, 0.0, -1.0)  # of CLUES
_RATE = 1e-3


def train_encoder(people: Sequence[tuple[Person, list[Example]]], dice: random.Random) -> Tunable:
    model = Tunable(ENCODER, len(CLUES), frozen_layers=4)
    model.head.weight.data.zero_()
    model.head.bias.data = torch.tensor(_FIRST_WEIGHTS) / CLUE_SCALE
    batches = dice.sample(people, len(people))

    def losses() -> Iterator[Tensor]:
        usual: Tensor | None = None
        for person, examples in batches:
            scores = _scores(model, person, examples)
            totals = scores.logsumexp(1)
            misses = [
                totals[at] - scores[at, each.answers].logsumexp(0) for at, each in enumerate(examples) if each.answers
            ]
            # Low scores all round should mean that nothing answers, which gives the judge a second opinion.
            usual = totals.mean().detach() if usual is None else usual.lerp(totals.mean().detach(), 0.3)
            has_answer = torch.tensor([float(bool(each.answers)) for each in examples])
            doubt = torch.nn.functional.binary_cross_entropy_with_logits(totals - usual + 1.5, has_answer)
            yield torch.stack(misses).mean() + doubt

    model.learn(losses(), len(batches), _RATE)
    return model


def _scores(model: Tunable, person: Person, examples: Sequence[Example]) -> Tensor:
    """The same sum as `Encoder.scores`."""
    texts = [*(example.text for example in examples), *(passage.in_context for passage in person.passages)]
    means = torch.stack([states.mean(0) for states in model([tokens_for(text, model.tokenizer) for text in texts])])
    vectors = torch.nn.functional.normalize(means, dim=1)
    questions, passages = vectors[: len(examples)], vectors[len(examples) :]
    clues = torch.from_numpy(np.stack([example.clues for example in examples]))
    return SHARPNESS * questions @ passages.T + CLUE_SCALE * torch.einsum("qpc,qc->qp", clues, model.head(questions))
