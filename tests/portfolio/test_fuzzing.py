"""Damaged and shuffled files: a reader gives a portfolio or a clear refusal, and never any other error."""

import json
import os
import random
import re
from dataclasses import astuple
from pathlib import Path

import pytest

from concierge.portfolio.assembly import assemble
from concierge.portfolio.formats.layouts import layout_of_file, layout_of_folder
from concierge.portfolio.limits import Unreadable
from tests.portfolio.test_cvs import FILES
from tests.portfolio.test_native import JOB
from tests.portfolio.test_resumes import EXPORT, RENDERCV, RESUME, zipped
from tests.portfolio.test_sites import SITES

ROUNDS = int(os.environ.get("FUZZ_ROUNDS", "6"))
SPLINTERS = [
    *"\n\t :-#*|[]{}<>\"'`\\&!%,.0•¬²(",
    "---\n",
    "\n## ",
    "\n- ",
    "{{",
    "{%",
    "<!--",
    "2020",
    "null",
    "\\u0000",
    "\\ud800",
]
SEEDS = [
    *({name: content} for name, content in FILES.items()),
    *SITES.values(),
    EXPORT,
    {"export.zip": zipped(EXPORT)},
    {"cv.yaml": RENDERCV},
    {"resume.json": json.dumps(RESUME, indent=1)},
    {"refs.bib": '@article{a, title = {\\emph{A}}, author = "B, C and D", year = 2020, month = jan}'},
    {"profile.md": JOB, "skills.md": JOB, "faq.md": JOB, "experience/a.md": JOB},
]


def damaged(content, chance):
    for _ in range(chance.randint(1, 4)):
        start, other = (chance.randrange(len(content) + 1) for _ in range(2))
        splinter = chance.randbytes(3) if isinstance(content, bytes) else chance.choice(SPLINTERS)
        insert = chance.choice([splinter, content[other : other + chance.randrange(60)], content[:0]])
        content = content[:start] + insert + content[start + chance.choice([0, 1, 3, 25]) :]
    return content


def reshaped(value, chance):
    """Valid data with values of the wrong kind."""
    if chance.random() < 0.12:
        return chance.choice([None, "", 7, True, [], {}, [value], {"name": value}, [[value]], [None, {}], "\0\ud800"])
    if isinstance(value, dict):
        return {key: reshaped(each, chance) for key, each in value.items()}
    return [reshaped(each, chance) for each in value] if isinstance(value, list) else value


def strings_in(value):
    if isinstance(value, tuple):
        return [text for each in value for text in strings_in(each)]
    return [value] if isinstance(value, str) else []


def read_unguarded(root, names):
    layout = layout_of_folder(root, names) if len(names) > 1 or "/" in names[0] else layout_of_file(Path(names[0]))
    for name in layout.files:
        try:
            portfolio = assemble(layout.read(root / name, root), root)
        except Unreadable as error:
            assert str(error).endswith(".")
        else:
            assert len({item.id for item in portfolio.items}) == len(portfolio.items)
            assert all(item.title.strip() and all(block.text for block in item.body) for item in portfolio.items)
            assert not re.search("[\0\ud800]", "".join(strings_in(astuple(portfolio))))


@pytest.mark.parametrize("number", range(len(SEEDS)))
def test_damaged_files_never_crash_a_reader(folder, number):
    chance = random.Random(number)
    for _ in range(ROUNDS):
        files = {name: damaged(content, chance) for name, content in SEEDS[number].items()}
        read_unguarded(folder(files), list(files))


@pytest.mark.parametrize(
    "name", ["resume.json", "data/cv.json", "data/skills.json", "data/work.json", "config/site.json"]
)
def test_data_of_the_wrong_shape_never_crashes_a_reader(folder, name):
    chance = random.Random(name)
    career = {**RESUME, "sections": [{"title": key, "content": {"items": each}} for key, each in RESUME.items()]}
    for _ in range(ROUNDS * 3):
        files = {name: json.dumps(reshaped(career, chance)), **({"hugo.toml": ""} if "/" in name else {})}
        read_unguarded(folder(files), list(files))
