import os
import signal
import subprocess
import sys

import pytest

from concierge.desk.pin import Pin

PROGRAM = """
import sys
from concierge.events import UserError
from concierge.settings import Settings
from concierge.ui.window import run_window
from tests.ui.fake_engine import FakeEngine

def start(emit):
    print("started", flush=True)
    return FakeEngine().start(emit)

try:
    sys.exit(run_window(start, Settings(), kiosk=True))
except UserError as error:
    sys.exit(str(error))
"""


def launch(rootpath, **changes):
    environment = {name: value for name, value in os.environ.items() if "DISPLAY" not in name}
    environment |= {"WAKEPY_FAKE_SUCCESS": "1", **changes}
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    return subprocess.Popen([sys.executable, "-c", PROGRAM], cwd=rootpath, env=environment, text=True, **pipes)


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
@pytest.mark.parametrize("platform", ["", "xcb"])
def test_with_no_display_it_points_to_ask(pytestconfig, platform):
    with launch(pytestconfig.rootpath, QT_QPA_PLATFORM=platform) as process:
        output, errors = process.communicate(timeout=60)

    assert (process.returncode, output) == (1, "")
    assert errors.startswith("There is no display")
    assert "concierge ask" in errors


@pytest.mark.skipif(sys.platform == "win32", reason="no such signals")
@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_ends_even_a_kiosk_cleanly(pytestconfig, number):
    Pin().set("2468")
    with launch(pytestconfig.rootpath, QT_QPA_PLATFORM="offscreen") as process:
        assert process.stdout.readline() == "started\n"
        process.send_signal(number)
        _, errors = process.communicate(timeout=60)

    assert (process.returncode, errors) == (0, "")
