import pytest

from concierge.settings import Settings
from concierge.ui.window import MainWindow
from tests.desk.owner import Owner, ReadingEngine

JOB = """\
---
# Checked against the contract
Position: Data engineer   # as on the payslip
company: "Norrow Freight"
startDate: 2021-02
endDate: 2024-02
tech:
    - AWS  # certified
    # - Perl
    - Kafka
mood: {colour: blue}
---

- Moved 26 accounts to Terraform.
<!-- ask Sam for the figure -->
"""


@pytest.fixture
def root(tmp_path):
    """A small native portfolio."""
    folder = tmp_path / "portfolio"
    (folder / "experience").mkdir(parents=True)
    (folder / "profile.md").write_text("---\nname: Ada Quill\npronouns: she/her\n---\nI move data about.\n")
    (folder / "experience" / "norrow.md").write_text(JOB)
    return folder


@pytest.fixture
def job(root):
    return root / "experience" / "norrow.md"


@pytest.fixture
def open_window(qapp, monkeypatch):
    """Opens the real window on an engine, and returns the owner who stands at it."""
    monkeypatch.setenv("WAKEPY_FAKE_SUCCESS", "1")
    windows = []

    def open_window(start, settings, kiosk=False):
        windows.append(MainWindow(start, settings, kiosk=kiosk))
        owner = Owner(windows[-1].view)
        owner.resize(1024, 600)
        return owner

    yield open_window
    for window in windows:
        window.close()


@pytest.fixture
def engine(root):
    return ReadingEngine(Settings(content=str(root)))


@pytest.fixture
def owner(open_window, engine):
    return open_window(engine.start, engine.settings)
