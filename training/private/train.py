"""python training/private/train.py: train assets/private-lines.npz from the lines in this folder."""

import random
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from concierge.portfolio.labels import Private
from concierge.portfolio.line_classifier import BUCKETS, KINDS, features_of, model_file
from concierge.portfolio.private_wording import pieces_of

FOLDER = Path(__file__).parent
FILES = {
    "pay": Private.PAY,
    "health": Private.PERSONAL,
    "family": Private.PERSONAL,
    "identity": Private.PERSONAL,
    "contacts": Private.CONTACT,
    "public": None,
}
CORPUS, TITLES = "corpus", "titles"
# The corpus was written for another purpose, and its people do mention these.
REALLY_PRIVATE = re.compile(
    r"(?i)\bmy (?:\w+ )?(?:wife|husband|partner|son|daughter|kid|child|twin|mum|mother(?! tongue)|father|dad|parent"
    r"|family|grand|brother|sister|uncle|aunt|own pay)|day rate|current salary|it paid \d|diagnosed with|knee injury"
    r"|\bI(?:'m looking for|(?: would|'d) take| want) [$£€]|I was fostered|with daughter"
)
MOST_CUT = 0.009  # of the corpus's held-out lines, which sets the bar
FOLDS = 4
STEPS, RATE, DECAY = 60, 0.25, 0.01
WRITTEN_WEIGHT = 1.5  # this folder's lines are few beside the corpus
_features = cache(features_of)


@dataclass(frozen=True)
class Line:
    text: str
    kind: Private | None
    file: str
    fold: int


def rows_of(name: str) -> list[str]:
    rows = (FOLDER / f"{name}.txt").read_text("utf-8").splitlines()
    return [row for row in rows if row and not row.startswith("#")]


def read_lines() -> list[Line]:
    """The corpus is parted into folds by person, because one person's lines are alike."""
    lines = [Line(text, kind, name, _fold_of(text)) for name, kind in FILES.items() for text in rows_of(name)]
    written = {line.text for line in lines}
    for file in sorted((FOLDER.parent / CORPUS).glob("*.txt")):
        for row in file.read_text("utf-8").splitlines():
            part, text = (CORPUS, row[2:]) if row.startswith("- ") else (TITLES, row.partition(" | ")[2])
            if text and text not in written and not REALLY_PRIVATE.search(text):
                lines.append(Line(text, None, part, _fold_of(file.name)))
    return lines


def examples_of(lines: list[Line]) -> dict[str, tuple[Private | None, float]]:
    """Each line with its kind and weight. Pieces are judged too, and a private remark may follow a public one."""
    chance = random.Random(0)
    openings = [line.text.rstrip(".") for line in lines if line.file == CORPUS and len(line.text) < 50]
    swaps = [terms.split(", ") for terms in rows_of("swaps")]
    examples: dict[str, tuple[Private | None, float]] = {}
    for line in lines:
        if line.file in FILES:
            examples |= dict.fromkeys(reworded(line.text, swaps, chance), (line.kind, 1))
        if not line.kind:
            examples |= {piece: (None, 0.5) for piece in pieces_of(line.text) if not re.match(r"\W*[\d$£€]", piece)}
        elif len(line.text.split()) > 3:
            examples[f"{chance.choice(openings)}, {line.text}"] = (line.kind, 1)
    return examples | {line.text: (line.kind, WRITTEN_WEIGHT if line.file in FILES else 1) for line in lines}


def reworded(text: str, swaps: list[list[str]], chance: random.Random) -> Iterator[str]:
    """So that the model learns who has the illness, and not which illness it is."""
    for terms in swaps:
        if found := re.search(rf"(?i)\b(?:{'|'.join(terms)})\b", text):
            for term in chance.sample(terms, len(terms) // 6 + 1):
                yield text[: found.start()] + term + text[found.end() :]


def train(lines: list[Line]) -> NDArray[np.float64]:
    """A logistic regression for each kind, by Adam over all the examples at once."""
    examples = examples_of(lines)
    features = [_features(text) for text in examples]
    buckets, values = (np.concatenate(each) for each in zip(*features, strict=True))
    sizes = np.array([len(each) for each, _ in features])
    starts = np.cumsum(sizes) - sizes
    importance = np.array([weight for _, weight in examples.values()])
    columns = []
    for kind in KINDS:
        wanted = np.array([each is kind for each, _ in examples.values()])
        weights, mean, spread = np.zeros((3, BUCKETS + 1))
        for step in range(1, STEPS + 1):
            scores = np.add.reduceat(weights[buckets] * values, starts)
            errors = (1 / (1 + np.exp(-scores)) - wanted) * importance
            slope = np.bincount(buckets, np.repeat(errors, sizes) * values, BUCKETS + 1) + DECAY * weights
            mean += 0.1 * (slope - mean)
            spread += 0.01 * (slope**2 - spread)
            weights -= RATE * mean / (1 - 0.9**step) / (np.sqrt(spread / (1 - 0.99**step)) + 1e-8)
        columns.append(weights)
    return np.stack(columns, axis=1)


def score(text: str, weights: NDArray[np.float64]) -> float:
    """The highest of the line's own and its pieces' scores, which errs towards cutting."""
    parts = [text, *(piece for piece in pieces_of(text) if len(piece.split()) > 2)]
    return max(float((values @ weights[buckets]).max()) for buckets, values in map(_features, parts))


def main() -> None:
    lines = read_lines()
    trials = [train([line for line in lines if line.fold != fold]) for fold in range(FOLDS)]
    scores = {
        name: np.array([score(line.text, trials[line.fold]) for line in lines if line.file == name])
        for name in (*FILES, CORPUS)
    }
    bar = float(np.quantile(scores[CORPUS], 1 - MOST_CUT, method="higher"))
    for name, held_out in scores.items():
        print(f"{name}: {(held_out > bar).sum()} of {len(held_out)} held-out lines cut")
    weights = train(lines)
    step = np.float32(np.abs(weights).max() / 127)
    np.savez_compressed(model_file(), weights=np.round(weights / step).astype(np.int8), step=step, bar=round(bar, 3))
    print(f"Wrote {model_file()}, {model_file().stat().st_size // 1000} kB, with a bar of {bar:.2f}")


def _fold_of(name: str) -> int:
    return crc32(name.encode()) % FOLDS


if __name__ == "__main__":
    main()
