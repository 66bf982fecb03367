"""The window's own costs, with no engine behind it: time to appear, processor use at rest, and its longest stalls.

xvfb-run -s "-screen 0 1920x1080x24" python -m tests.benchmarks.window
"""

# ruff: noqa: E402  (the clock starts before the imports)
import time

LAUNCHED = time.perf_counter()

import dataclasses
import itertools
import random

from PySide6.QtCore import QEventLoop, QTimer

from concierge import events, paths
from concierge.events import Panel, Screen
from concierge.portfolio.model import PortfolioChanged
from concierge.portfolio.reading import read_portfolio
from concierge.settings import Settings
from concierge.ui.window import MainWindow
from tests.ui.fake_engine import FakeEngine
from tests.ui.portfolios import bullets, projects


def run(seconds, every, action):
    loop, timer = QEventLoop(), QTimer(interval=round(1000 * every))
    timer.timeout.connect(action)
    timer.start()
    QTimer.singleShot(round(1000 * seconds), loop.quit)
    loop.exec()
    timer.stop()


def processor_share(seconds, every, action):
    began = time.process_time()
    run(seconds, every, action)
    return (time.process_time() - began) / seconds


def longest_stall(window, event):
    ticks = [time.perf_counter()]
    window.post(event)
    run(0.5, 0.002, lambda: ticks.append(time.perf_counter()))
    return max(later - earlier for earlier, later in itertools.pairwise(ticks))


def main():
    def start(emit):
        print(f"first frame: {time.perf_counter() - LAUNCHED:.2f} s")
        return FakeEngine().start(emit)

    window = MainWindow(start, Settings(listen="hands-free"))
    window.view.resize(1920, 1080)
    print(f"all built: {time.perf_counter() - LAUNCHED:.2f} s")
    sample = read_portfolio(paths.sample_folder())
    window.post(events.MicrophoneChanged(events.MicrophoneState.LISTENING))
    longest_stall(window, PortfolioChanged(sample, paths.sample_folder()))

    noise = random.Random(0)
    share = processor_share(10, 1 / 12, lambda: window.post(events.LevelChanged(noise.random())))
    print(f"attract screen, listening in a loud room: {share:.1%} of a core")

    long = dataclasses.replace(sample.items[0], id="long", body=bullets(*(f"Point number {n}" for n in range(500))))
    large = dataclasses.replace(sample, items=(*sample.items, long, *projects(1000)))
    everything = tuple(item.id for item in large.items)
    changes = {
        "1,000 items arrive": PortfolioChanged(large, paths.sample_folder()),
        "a job": Screen(Panel.ITEM, everything[:1]),
        "a project": Screen(Panel.ITEM, (sample.section("projects")[0].id,)),
        "an item of 500 bullets": Screen(Panel.ITEM, ("long",)),
        "a list of 1,000": Screen(Panel.LIST, everything, "What project 999 is for."),
        "a timeline of 1,000": Screen(Panel.TIMELINE, everything),
        **{panel.value: Screen(panel) for panel in (Panel.SKILLS, Panel.PROFILE, Panel.CONTACT)},
    }
    for name, change in changes.items():
        event = events.ScreenChanged(0, change) if isinstance(change, Screen) else change
        print(f"longest stall, {name}: {1000 * longest_stall(window, event):.0f} ms")
    window.close()


if __name__ == "__main__":
    main()
