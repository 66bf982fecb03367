"""python -m training [STAGE...]: train, export and calibrate, into assets/tuned."""

import argparse
import json
import logging
import random
import tempfile
from dataclasses import asdict
from pathlib import Path

import torch

from concierge import paths
from concierge.search.encoder import Encoder
from concierge.search.judge import CALIBRATION_FILE, Calibration, Judge
from concierge.search.models import SearchModels
from concierge.weights.catalogue import ENCODER, JUDGE
from concierge.weights.convert import convert_transformer
from concierge.weights.store import ensure
from training.calibration import calibrate, cases_of
from training.corpus import Person, read_people
from training.encoder import train_encoder
from training.examples import Example, examples_of
from training.judge import train_judge
from training.reader import train_reader
from training.utterances import open_questions, read_adverts, read_intents

log = logging.getLogger("training")


def reader(people: list[Person], dice: random.Random) -> None:
    labelled = [*read_intents(), *read_adverts()]
    model = train_reader(labelled, open_questions(people, labelled), dice)
    with tempfile.TemporaryDirectory() as scratch:
        model.save(tuning := Path(scratch) / "reader.safetensors")
        (folder := paths.tuned_folder() / "reader").mkdir(parents=True, exist_ok=True)
        convert_transformer(model.folder, folder, tuning)


def encoder(people: list[Person], dice: random.Random) -> None:
    assert ENCODER.tuning
    train_encoder(_examples(people, dice, held_out=False), dice).save(ENCODER.tuning)


def judge(people: list[Person], dice: random.Random) -> None:
    assert JUDGE.tuning
    train_judge(_examples(people, dice, held_out=False), Encoder(ensure(ENCODER)), dice).save(JUDGE.tuning)


def calibration(people: list[Person], dice: random.Random) -> None:
    models = SearchModels(Encoder(ensure(ENCODER)), Judge(ensure(JUDGE)), Calibration((), 1, 1))
    fitted = calibrate(cases_of(_examples(people, dice, held_out=True), models))
    (paths.tuned_folder() / CALIBRATION_FILE).write_text(json.dumps(asdict(fitted)) + "\n")


def _examples(people: list[Person], dice: random.Random, *, held_out: bool) -> list[tuple[Person, list[Example]]]:
    return [(person, examples_of(person, people, dice)) for person in people if person.is_held_out == held_out]


def main() -> None:
    stages = {stage.__name__: stage for stage in (reader, encoder, judge, calibration)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("stages", nargs="*", metavar="STAGE", help=f"{', '.join(stages)}; all by default")
    chosen = parser.parse_args().stages or list(stages)
    if unknown := set(chosen) - set(stages):
        parser.error(f"there is no stage called {min(unknown)}")
    logging.basicConfig(format="%(asctime)s %(message)s", datefmt="%H:%M:%S")
    log.setLevel(logging.INFO)
    people = read_people()
    for name in chosen:
        log.info("%s, from a corpus of %d people", name, len(people))
        torch.manual_seed(0)
        stages[name](people, random.Random(name))


if __name__ == "__main__":
    main()
