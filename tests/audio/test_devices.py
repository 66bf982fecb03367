import os
import shutil
import subprocess
import sys
import threading
import time
from contextlib import contextmanager

import numpy as np
import pytest

from concierge.audio.clip import HEARING_RATE, Clip
from concierge.audio.devices import PortAudio
from concierge.audio.system import SoundSystem
from concierge.events import DevicesListed, Notice
from tests.kiosk import wait_until
from tests.room import Room


def tone(seconds, rate=22_050):
    return Clip((0.3 * np.sin(2 * np.pi * 440 * np.arange(seconds * rate) / rate)).astype(np.float32), rate)


@contextmanager
def running(room, **names):
    told, heard = [], []
    sound = SoundSystem(room, told.append, heard.append, lambda: None)
    sound.choose(**{"speaker": "", "microphone": ""} | names)
    sound.start()
    try:
        yield sound, told, heard
    finally:
        sound.close()


def notice(told, key):
    return next((each.text for each in reversed(told) if isinstance(each, Notice) and each.key == key), "")


@pytest.mark.parametrize("rate", [8000, 44_100, 96_000])
def test_a_microphone_at_any_rate_is_heard_at_the_right_pitch(rate):
    room = Room(rate=rate, speed=4)
    with running(room) as (sound, _, heard):
        wait_until(lambda: sound.microphone.connected)
        room.say(tone(1))
        wait_until(lambda: not room.talking)
    samples = np.concatenate(heard)

    assert np.abs(np.fft.rfft(samples)).argmax() * HEARING_RATE / len(samples) == pytest.approx(440, abs=3)


def test_a_speaker_pulled_in_mid_sentence_lets_the_reply_end_and_works_again_when_it_is_back():
    room = Room()
    with running(room) as (sound, told, _):
        wait_until(lambda: sound.speaker.connected)
        playback = sound.speaker.play(tone(30))
        room.plugged["output"] = False
        wait_until(lambda: playback.finished)
        assert "captions" in notice(told, "speaker")

        room.plugged["output"] = True
        wait_until(lambda: not notice(told, "speaker"))
        playback = sound.speaker.play(tone(0.1))
        wait_until(lambda: playback.finished)
        assert not playback.dropped


def test_a_device_is_chosen_by_name_and_a_wrong_name_is_not_swapped_for_another():
    with running(Room(), microphone="headset") as (sound, told, _):
        wait_until(lambda: "still type" in notice(told, "microphone"))
        assert not sound.microphone.connected

        sound.choose(speaker="", microphone="room mic")
        sound.list_devices()
        wait_until(lambda: DevicesListed(("Room microphone",), ("Room speaker",)) in told)
        assert sound.microphone.connected


def test_a_microphone_that_gives_only_zeros_is_reported_until_it_gives_sound():
    room = Room()
    room.hiss = 0
    with running(room) as (sound, told, _):
        sound.zeros_seconds = 0.3
        wait_until(lambda: "muted" in notice(told, "microphone"))
        room.hiss = 1e-4
        wait_until(lambda: not notice(told, "microphone"))


def test_a_microphone_with_a_noise_gate_is_not_reported_between_questions():
    room = Room()
    with running(room) as (sound, told, _):
        wait_until(lambda: sound.microphone.has_given_sound)
        room.hiss, sound.zeros_seconds = 0, 0.1
        wait_until(lambda: time.monotonic() - sound.microphone.last_signal > 1)
        assert not notice(told, "microphone")


@pytest.mark.parametrize(("saved", "found"), [("Jabra: USB Audio (hw:1,0)", 2), ("Intel: Analog (hw:0,2)", 1)])
def test_a_chosen_device_is_found_after_the_cards_are_renumbered(monkeypatch, saved, found):
    names = ("Intel: Analog (hw:1,0)", "Intel: Analog (hw:1,2)", "Jabra: USB Audio (hw:0,0)")
    listed = [{"name": name, "index": at} for at, name in enumerate(names)]
    monkeypatch.setattr(PortAudio, "_devices", lambda self, direction: listed)
    assert PortAudio()._find("input", saved)["index"] == found


def test_with_no_portaudio_the_notice_names_the_package(monkeypatch):
    from concierge.audio.devices import PortAudio

    monkeypatch.setitem(sys.modules, "sounddevice", None)
    with running(PortAudio()) as (_, told, _heard):
        wait_until(lambda: "libportaudio2" in notice(told, "microphone"))


WATCHER = """
import time
from concierge.audio.devices import PortAudio
from concierge.audio.devices import PortAudio
from concierge.audio.system import SoundSystem
from tests.audio.test_devices import tone

heard = []
sound = SoundSystem(PortAudio(), lambda notice: print("notice", notice.text, flush=True), heard.append, lambda: None)
sound.start()
while True:
    if not sound.speaker.busy:
        sound.speaker.play(tone(5))
    time.sleep(0.1)
    if heard and sound.speaker.audible and time.monotonic() - sound.microphone.last_signal < 0.1:
        print("both work", flush=True)
    heard.clear()
"""


@pytest.mark.skipif(not shutil.which("pulseaudio"), reason="needs PulseAudio")
def test_a_real_sound_server_can_be_killed_and_restarted_in_mid_sentence(tmp_path_factory, pytestconfig):
    folder = tmp_path_factory.mktemp("pulse")
    (folder / "alsa.conf").write_text("pcm.default { type pulse }\nctl.default { type pulse }\n")
    environment = os.environ | {"HOME": str(folder), "XDG_RUNTIME_DIR": str(folder)}
    environment |= {"PULSE_SERVER": f"unix:{folder}/socket", "ALSA_CONFIG_PATH": f"{folder}/alsa.conf"}
    modules = (f"module-native-protocol-unix socket={folder}/socket auth-anonymous=1", "module-null-sink norewinds=1")
    server = ["pulseaudio", "-n", "--exit-idle-time=-1", "--use-pid-file=no", *(f"--load={each}" for each in modules)]
    lines, started = [], []

    def start(command, **options):
        started.append(subprocess.Popen(command, env=environment, stderr=subprocess.DEVNULL, **options))
        return started[-1]

    def says(text):
        lines.clear()
        wait_until(lambda: any(text in line for line in lines), repr(text))

    try:
        pulse = start(server)
        app = start([sys.executable, "-c", WATCHER], stdout=subprocess.PIPE, text=True, cwd=pytestconfig.rootpath)
        threading.Thread(target=lambda: [lines.append(line) for line in app.stdout], daemon=True).start()
        says("both work")
        pulse.kill()
        says("You can still type")
        time.sleep(1)  # long enough for a try at reopening to fail
        start(server)
        says("both work")
    finally:
        for process in started:
            process.kill()
            process.wait()
