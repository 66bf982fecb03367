"""`concierge doctor` and `concierge fetch`."""

import argparse
from pathlib import Path

from concierge import paths
from concierge.cli.options import add_overrides, settings_from
from concierge.cli.terminal import Terminal, printable
from concierge.settings import PIPER_VOICES


def add_commands(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    parser = commands.add_parser(
        "doctor",
        help="check the devices, models, content and model server",
        description="Check everything that Concierge needs, and say how to mend it. It plays one sentence aloud.",
    )
    add_overrides(parser)
    parser.set_defaults(run=doctor)

    parser = commands.add_parser(
        "fetch",
        help="download the models ahead of time",
        description="Download and convert every model that the settings need.",
    )
    parser.add_argument("folder", nargs="?", type=Path, metavar="DIR", help="a folder to carry; the cache if left out")
    parser.add_argument("--all-voices", action="store_true", help="so that any voice can be chosen with no network")
    parser.set_defaults(run=fetch)


def doctor(options: argparse.Namespace) -> int:
    from concierge.app.doctor import examine

    well = True
    for finding in examine(settings_from(options)):
        print(printable(f"{'ok ' if finding.well else 'FIX'}  {finding.part:<13}{finding.text}"), flush=True)
        well &= finding.well
    return 0 if well else 1


def fetch(options: argparse.Namespace) -> int:
    from concierge.weights.catalogue import needed, voice_weights
    from concierge.weights.store import ensure

    settings, report = settings_from(options), Terminal().report
    folder = (options.folder or paths.weights_folder()).absolute()
    voices = map(voice_weights, PIPER_VOICES if options.all_voices else ())
    for weights in (*needed(settings.whisper, settings.voice, settings.model), *voices):
        ensure(weights, report, folder)
    print(f"Every model is in {folder}.")
    if options.folder:
        print("On the other machine, set CONCIERGE_WEIGHTS to that folder.")
    return 0
