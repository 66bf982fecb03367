import json
import os
import shutil
import subprocess
import sys
import zipfile

import pytest

SHOW_THE_WINDOW = """
import concierge
from concierge.settings import Settings
from concierge.ui.window import MainWindow
from unittest.mock import Mock

window = MainWindow(lambda emit: Mock(), Settings())
print(concierge.__file__, window.view.isVisible())
window.close()
"""


def test_the_wheel_runs_outside_the_checkout_with_its_assets_and_sample(tmp_path, pytestconfig):
    root = pytestconfig.rootpath
    uv = shutil.which("uv") or shutil.which("uv", path=root / ".uv" / "bin") or pytest.skip("needs uv")
    subprocess.run([uv, "build", "--quiet", "--wheel", "--out-dir", tmp_path, root], check=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path / "site")
        names = wheel.namelist()

    def run(*arguments):
        environment = os.environ | {"PYTHONPATH": str(tmp_path / "site")}
        command = [sys.executable, *arguments]
        return subprocess.run(command, cwd=tmp_path, env=environment, check=True, capture_output=True, text=True).stdout

    assert {name.split("/")[0].split("-")[0] for name in names} == {"concierge"}
    assert any(name.startswith("concierge/assets/fonts/") for name in names)
    assert "concierge/content/profile.md" in names
    assert json.loads(run("-m", "concierge", "check", "--json"))["problems"] == []
    assert run("-c", SHOW_THE_WINDOW).split() == [str(tmp_path / "site" / "concierge" / "__init__.py"), "True"]
