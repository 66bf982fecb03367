"""With no command: open the window."""

import argparse

from concierge.cli.options import add_overrides, settings_from
from concierge.cli.terminal import Terminal
from concierge.events import Emit, Event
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

    from concierge.app.engine import Engine
    from concierge.ui.window import run_window

    engines: list[Engine] = []
    terminal = Terminal()

    def start(to_window: Emit) -> Engine:
        def emit(event: Event) -> None:
            to_window(event)
            terminal.report(event)

        engines.append(Engine(settings, emit).start())
        return engines[0]

    try:
        return run_window(start, settings, kiosk=options.kiosk)
    finally:
        for engine in engines:
            engine.close()
