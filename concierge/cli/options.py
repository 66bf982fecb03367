"""The flags that stand in for settings, for one run."""

import argparse
from pathlib import Path

from concierge.events import UserError
from concierge.settings import Settings, changed, load_settings

_OVERRIDES = ("content", "listen", "model", "base_url")


def add_content(parser: argparse.ArgumentParser) -> None:
    """It has no default, so that it works before the command's name as well as after it."""
    parser.add_argument("--content", metavar="PATH", default=argparse.SUPPRESS, help="a portfolio folder or file")


def add_overrides(parser: argparse.ArgumentParser) -> None:
    unset = argparse.SUPPRESS
    add_content(parser)
    parser.add_argument("--model", metavar="NAME", default=unset, help="answer with this language model")
    parser.add_argument("--base-url", metavar="URL", default=unset, help="the model's OpenAI-compatible server")


def settings_from(options: argparse.Namespace) -> Settings:
    values = {name: value for name in _OVERRIDES if (value := getattr(options, name, None)) is not None}
    if "content" in values:
        if not str(values["content"]).strip():
            raise UserError("--content is empty. Give the path of a portfolio folder or file.")
        values["content"] = str(Path(values["content"]).expanduser().absolute())
    return changed(load_settings(), values)
