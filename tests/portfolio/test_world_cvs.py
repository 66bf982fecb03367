"""Whole CVs as different countries write them, each saved in four formats."""

import re
from pathlib import Path

import pytest

from concierge.portfolio.writer import write_folder
from tests.portfolio.documents import column, pdf, word

_, *PARTS = re.split(r"(?m)^=== (.+)\n", Path(__file__).with_name("world_cvs.txt").read_text(encoding="utf-8"))
CVS = dict(zip(PARTS[::2], PARTS[1::2], strict=True))
FORMATS = {
    ".md": lambda text: re.sub(r"(?m)^\*", "### ", text).replace("\n", "\n\n"),
    ".txt": lambda text: re.sub(r"(?m)^## (.*)|^# |^\*", lambda found: (found[1] or "").upper(), text),
    ".pdf": lambda text: pdf(column(text.replace("\n- ", "\n• "), tab=330)),
    ".docx": word,
}


@pytest.mark.parametrize("suffix", FORMATS)
@pytest.mark.parametrize("country", CVS)
def test_an_import_holds_all_that_is_public_and_nothing_private(read, tmp_path, country, suffix):
    marked = CVS[country].strip()
    text = re.sub(r"[{}\[\]]", "", marked).replace(" > ", "\t")

    write_folder(read({f"cv{suffix}": FORMATS[suffix](text)}, alone=True), tmp_path / "copy")

    copied = "\n".join(file.read_text(encoding="utf-8") for file in (tmp_path / "copy").rglob("*.md")).lower()
    leaked = [each for each in re.findall(r"\{(.+?)\}", marked) if _holds(copied, each)]
    lost = [each for each in re.findall(r"\[(.+?)\]", marked) if not _holds(copied, each)]
    assert (leaked, lost) == ([], []), f"leaked {leaked}, lost {lost}"


def _holds(text, phrase):
    return re.search(rf"(?<!\w){re.escape(phrase.lower())}(?!\w)", text.replace("\\", ""))
