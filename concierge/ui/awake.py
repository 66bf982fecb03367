"""Keeps the display from sleeping."""

import logging
import threading

_log = logging.getLogger(__name__)


def keep_awake(until: threading.Event) -> None:
    """On a thread of its own, because asking the desktop can take seconds."""
    threading.Thread(target=_hold, args=(until,), name="awake", daemon=True).start()


def _hold(until: threading.Event) -> None:
    from wakepy import keep

    with keep.presenting(on_fail="pass") as mode:
        if not mode.active:
            _log.warning("The display may sleep: turn that off in the system's settings.")
        until.wait()
