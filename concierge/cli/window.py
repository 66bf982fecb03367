"""With no command: open the window."""

import argparse
import sys

from concierge.cli.options import add_overrides, settings_from
from concierge.cli.terminal import Terminal
from concierge.events import UserError
from concierge.settings import FIELDS


def add_options(parser: argparse.ArgumentParser) -> None:
    add_overrides(parser)
    parser.add_argument("--listen", choices=FIELDS["listen"].metadata["choices"], help="when the microphone is heard")
    parser.add_argument("--kiosk", action="store_true", help="full screen and unattended; leaving takes the PIN")
    parser.set_defaults(run=open_window)


def open_window(options: argparse.Namespace) -> int:
    settings = settings_from(options)
    if hasattr(options, "content"):  # a wrong path in the settings can be mended at the desk; this one cannot
        from concierge.portfolio.reading import read_portfolio

        read_portfolio(settings.content_path)
    try:
        from concierge.app.launch import Launch
    except ImportError as error:
        raise UserError(
            f"The window needs a system library ({error}). `./run` installs it, and `concierge ask` works without."
        ) from error

    if (code := Launch(settings, Terminal().report).run(kiosk=options.kiosk)) is None:
        print("Concierge is already open, so its window was brought to the front.", file=sys.stderr)
    return code or 0
