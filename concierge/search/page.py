"""What the judge reads: a question, then a few passages set out in the portfolio's order like a short page."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from tokenizers import Tokenizer

from concierge.search.clues import Focus
from concierge.search.passages import Passage, PassageKind
from concierge.search.transformer import Vectors

_MOST_PASSAGES, _FEWEST_PASSAGES = 5, 3
_FAR_BEHIND = 6.0  # in the encoder's scores; a passage so far behind the best is not worth the judge's time
_QUESTION_TOKENS, _LABEL_TOKENS, _PASSAGE_TOKENS, _FAQ_TOKENS = 56, 18, 52, 80


@dataclass(frozen=True, slots=True)
class JudgePage:
    tokens: list[int]
    spans: list[range]  # the tokens of each passage, in the order given


def shortlist(scores: Vectors, rows: Sequence[int]) -> list[int]:
    """The best few of the rows, in the portfolio's order."""
    best = [rows[at] for at in np.argsort(-scores[np.asarray(rows)], kind="stable")[:_MOST_PASSAGES]]
    close = [row for row in best if scores[row] > scores[best[0]] - _FAR_BEHIND]
    return sorted(best[: max(len(close), _FEWEST_PASSAGES)])


def page_of(question: str, passages: Sequence[Passage], focus: Focus, tokenizer: Tokenizer) -> JudgePage:
    def encoded(text: str) -> list[int]:
        return list(tokenizer.encode(text, add_special_tokens=False).ids)

    start, end = tokenizer.encode("").ids
    tokens = [start, *encoded(question)[-_QUESTION_TOKENS:], end, end]  # people get to the point at the end
    spans, item_id, heading = [], "", ""
    for passage in passages:
        label_at = len(tokens)
        if passage.item_id != item_id:
            tokens += encoded("\nOn screen, " if passage.item_id == focus.item_id else "\n")
            tokens += [*encoded(passage.label)[:_LABEL_TOKENS], *encoded(":")]
            item_id, heading = passage.item_id, ""
        text = passage.text if passage.heading == heading else passage.headed
        heading, text_at = passage.heading, len(tokens)
        if passage.kind is PassageKind.FIELDS:  # the label has said most of it
            tokens += encoded(text.removeprefix(passage.context).lstrip(",") + ".")[:_LABEL_TOKENS]
            text_at = label_at
        else:
            text = f" {'(Just said) ' * (passage.text in focus.told)}{text}{'.' * text[-1].isalnum()}"
            tokens += encoded(text)[: _PASSAGE_TOKENS if passage.context != passage.heading else _FAQ_TOKENS]
        spans.append(range(text_at, len(tokens)))
    return JudgePage([*tokens, end], spans)
