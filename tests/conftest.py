import os
from pathlib import Path

import pytest
from hypothesis import settings

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
os.environ["QML_NO_TOUCH_COMPRESSION"] = "1"  # or Qt merges a gesture's moves until the next timed frame
settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=100)
settings.load_profile("seeded")

SHARED = Path(__file__).parents[2] / "shared"


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """Settings and records of the test's own. Weights stay in the user's cache, so they are fetched once."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("CONCIERGE_HOME", str(folder))
    return folder


@pytest.fixture(scope="session")
def shared():
    if not SHARED.is_dir():
        pytest.skip("the public data in ../shared is not here")
    return SHARED
