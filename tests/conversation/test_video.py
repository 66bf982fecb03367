"""A video's sound, through the real engine and into the room."""

import numpy as np
import pytest

from concierge import events
from concierge.conversation.soundtrack import clips_of, length_of
from concierge.events import Panel, Screen, VideoChanged
from tests.kiosk import wait_until
from tests.media import RED, write_video

VIDEO = Screen(Panel.VIDEO, ("projects/kite",))


@pytest.fixture(scope="module")
def video(tmp_path_factory):
    root = tmp_path_factory.mktemp("portfolio")
    file = write_video(root / "projects/demo.mp4", [RED] * 40)
    (root / "projects/kite.md").write_text("---\ntitle: Kite\nvideo: demo.mp4\n---\nA kite that measures wind.")
    return file


@pytest.fixture
def stand(running, video, monkeypatch):
    """Not by way of `kiosk`, which would index the sample again for each test."""
    monkeypatch.setenv("CONCIERGE_HOME", str(running.home))
    running.room.speed, running.room.echo = 4, 0
    running.afresh(content=str(video.parents[1]))
    wait_until(lambda: running.inside(lambda it: it.content.portfolio.item("projects/kite")))
    return running


def latest(kiosk):
    kiosk.inside(lambda it: None)
    return kiosk.all(VideoChanged)[-1]


def test_a_video_plays_with_its_sound_yields_to_a_question_and_goes_on_from_there(stand):
    stand.engine.browse(VIDEO)
    stand.sees(VideoChanged, playing=True, times=4)
    heard = stand.room.recording()
    assert np.argmax(abs(np.fft.rfft(heard.samples))) / heard.seconds == pytest.approx(440, abs=5)

    stand.engine.ask("stop")
    paused = latest(stand)
    assert not paused.playing and paused.seconds > 0 and stand.falls_silent()

    stand.events.clear()
    stand.engine.play_video(None)
    assert stand.sees(VideoChanged, playing=True).seconds == paused.seconds


@pytest.mark.parametrize("command", ["press_talk", "stop", "pause_video", "end_visit", "go_back"])
def test_a_video_falls_silent_when_the_visitor_wants_something_else(stand, command):
    stand.engine.browse(Screen(Panel.ITEM, VIDEO.ids))
    stand.engine.browse(VIDEO)
    stand.sees(VideoChanged, playing=True, times=2)
    getattr(stand.engine, command)()

    assert not latest(stand).playing and stand.falls_silent()


def test_a_video_that_has_gone_is_told_to_the_owner(stand, video):
    kept = video.read_bytes()
    stand.engine.browse(VIDEO)
    stand.engine.pause_video()
    stand.sees(VideoChanged, file=video)
    video.unlink()
    stand.engine.play_video(None)

    stand.sees(VideoChanged, failed=True)
    video.write_bytes(kept)
    assert "demo.mp4 could not be played" in stand.sees(events.Notice, key="video").text


@pytest.mark.parametrize("sound", [True, False])
def test_the_sound_lasts_as_long_as_the_video_from_any_start(tmp_path, sound):
    file = write_video(tmp_path / "a.mkv", sound=sound)
    clips = list(clips_of(file, 0.5, length_of(file), 48_000))

    assert sum(each.seconds for each in clips) == pytest.approx(1.5, abs=0.2)
    assert (abs(clips[1].samples).max() > 0.3) == sound
