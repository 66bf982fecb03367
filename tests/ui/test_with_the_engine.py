"""One whole visit, with the real engine and models behind the real window."""

import pytest

from concierge.app.engine import Engine
from concierge.records.inbox import Inbox
from concierge.settings import Settings
from concierge.ui.window import MainWindow
from tests.room import Room
from tests.ui.driver import Driver

LOADING_SECONDS = 240  # a first run fetches the models


@pytest.fixture
def visitor(qapp):
    engines = []

    def start(emit):
        engines.append(Engine(Settings(), emit, devices=Room(speed=4)).start())
        return engines[0]

    window = MainWindow(start, Settings())
    driver = Driver(window.view)
    driver.resize(1280, 720)
    yield driver
    window.close()
    engines[0].close()


def test_a_visitor_takes_the_tour_leaves_a_message_and_is_forgotten(visitor):
    visitor.wait_for(lambda: visitor.offers("Give me the tour"), "the starters", LOADING_SECONDS)
    visitor.tap("Give me the tour")
    visitor.wait_for_text("Stop 1 of", LOADING_SECONDS)
    visitor.wait_for(visitor.lit, "a lit passage", 60)
    visitor.tap("Contact")
    visitor.wait_for(lambda: visitor.offers("Continue"))

    visitor.tap("Leave a message")
    visitor.tap("Your message")
    visitor.type("Lovely robots")
    visitor.tap("How to reach you")
    visitor.type("sam@example.com")
    assert not Inbox().list()
    visitor.tap("Send message")
    visitor.wait_for_text("Your message is saved.", 60)
    visitor.tap("Done")

    visitor.wait_for_text("Ask me about")
    assert not visitor.offers("End tour")
    assert [(each.note, each.contact) for each in Inbox().list()] == [("Lovely robots", "sam@example.com")]
