import os

import pytest

from tests.kiosk import Kiosk
from tests.room import Room
from tests.scripted_server import ScriptedServer


@pytest.fixture(scope="package")
def running(tmp_path_factory):
    """One engine for them all, since the models take seconds to load."""
    os.environ["CONCIERGE_HOME"] = str(folder := tmp_path_factory.mktemp("home"))
    kiosk = Kiosk(Room()).ready()
    kiosk.home = folder
    yield kiosk
    kiosk.engine.close()


@pytest.fixture
def kiosk(running, home, monkeypatch):
    monkeypatch.setenv("CONCIERGE_HOME", str(running.home))
    running.room.speed, running.room.echo = 8, 0
    return running.afresh()


@pytest.fixture
def model(kiosk):
    """A scripted server that the kiosk has been told to use."""
    from tests.kiosk import wait_until

    with ScriptedServer() as server:
        kiosk.afresh(model="scripted", base_url=server.url)
        wait_until(lambda: kiosk.inside(lambda it: it.conversation.parts.brains.model))
        yield server
        kiosk.afresh()
