"""The window's longest stalls with 200 pictures of 12 megapixels, a deck and a 1080p video.

QT_QPA_PLATFORM=offscreen python -m tests.benchmarks.media
"""

import itertools
import os
import tempfile
import time
from dataclasses import replace
from pathlib import Path

from PIL import Image
from PySide6.QtCore import QTimer

from concierge.events import Panel, Screen, ScreenChanged, VideoChanged
from concierge.portfolio.media import deck_pages
from concierge.portfolio.model import Deck, Portfolio, PortfolioChanged
from concierge.settings import Settings
from concierge.ui.window import MainWindow
from tests.benchmarks.window import run
from tests.media import deck, write_video
from tests.ui.driver import Driver
from tests.ui.fake_engine import FakeEngine
from tests.ui.portfolios import KITE, PLAIN


def measure(name, action, seconds=3):
    """The window's own work is told apart from any wait for a free core."""
    ticks, began = [(time.perf_counter(), time.thread_time())], time.process_time()
    action()
    run(seconds, 0.002, lambda: ticks.append((time.perf_counter(), time.thread_time())))
    stall, work = (max(later[at] - earlier[at] for earlier, later in itertools.pairwise(ticks)) for at in (0, 1))
    share = (time.process_time() - began) / seconds
    print(f"{name}: longest stall {1000 * stall:.0f} ms, longest work {1000 * work:.0f} ms, {share:.0%} of a core")


def studio(folder):
    photo = Image.effect_noise((1000, 750), 60).convert("RGB").resize((4000, 3000))
    pictures = [folder / f"{number}.{'png' if number % 4 == 1 else 'jpg'}" for number in range(200)]
    for number, file in enumerate(pictures):
        photo.save(file, compress_level=1) if number < 2 else os.link(
            folder / f"{int(number % 4 == 1)}{file.suffix}", file
        )
    (slides := folder / "deck.pdf").write_bytes(deck(*[["A title", "Some words."]] * 50))
    video = write_video(folder / "demo.mp4", [(40 * each, 90, 90) for each in range(6)], size=(1920, 1080))
    item = replace(KITE, images=tuple(pictures), video=video, deck=Deck(slides, deck_pages(slides)))
    others = (replace(KITE, id=f"projects/{number}", images=(pictures[number],)) for number in range(12))
    return Portfolio(PLAIN.profile, (item, *others))


def main(folder):
    portfolio = studio(folder)
    window = MainWindow(FakeEngine().start, Settings())
    driver, ids = Driver(window.view), (KITE.id,)
    driver.resize(1920, 1080)

    def show(*screen, **details):
        return lambda: window.post(ScreenChanged(0, Screen(*screen, **details)))

    measure("the portfolio arrives", lambda: window.post(PortfolioChanged(portfolio, folder)))
    measure("a list", show(Panel.LIST, tuple(item.id for item in portfolio.items)))
    measure("a card", show(Panel.ITEM, ids))
    measure("a JPEG", show(Panel.PICTURES, ids, pages=(100,)))
    measure("a PNG", show(Panel.PICTURES, ids, pages=(101,)))
    measure("zooming", driver.find("Zoom in").click)
    measure("a deck", show(Panel.DECK, ids, pages=(20,)))
    measure("a video opens", show(Panel.VIDEO, ids))
    clock = QTimer(interval=250)
    seconds = itertools.count(0, 0.25)
    clock.timeout.connect(lambda: window.post(VideoChanged(portfolio.items[0].video, next(seconds), 6, playing=True)))
    measure("it plays", clock.start, 5)
    clock.stop()
    window.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
