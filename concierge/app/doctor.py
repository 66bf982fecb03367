"""Checks each thing that the concierge needs, and says how to mend it."""

import asyncio
import math
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack
from dataclasses import dataclass

import numpy as np

from concierge import paths
from concierge.audio.clip import HEARING_RATE, NO_SAMPLES, Clip, Samples, loudness
from concierge.audio.devices import Callback, Devices, DeviceUnavailable, Direction, PortAudio
from concierge.audio.echo import EchoFilter
from concierge.audio.speaker import Speaker
from concierge.events import UserError
from concierge.listening.loading import whisper_folder
from concierge.listening.recording import utterances_in
from concierge.portfolio.reading import read_portfolio
from concierge.settings import Settings
from concierge.speaking.narrator import load_voice
from concierge.speaking.system_voice import SystemVoice
from concierge.weights.catalogue import is_folder, needed, voice_weights
from concierge.weights.store import is_whole

_TRIAL = "This is a sound check. If you can hear this sentence clearly, the speaker works."
_QUIET_SECONDS = 1.0
_NOISY_DECIBELS = -25
_CLIPPING = 0.99


@dataclass(frozen=True, slots=True)
class Finding:
    part: str
    well: bool
    text: str


def examine(settings: Settings, devices: Devices | None = None) -> Iterator[Finding]:
    yield Finding("settings", True, str(paths.settings_file()))
    for part, check in (("content", _content), ("records", _records), ("weights", _weights), ("model server", _server)):
        try:
            yield Finding(part, True, check(settings))
        except UserError as error:
            yield Finding(part, False, str(error))
    try:
        has_piper = settings.voice != "system" and is_whole(
            paths.weights_folder() / voice_weights(settings.voice).folder_name
        )
        trial = (load_voice(settings.voice, lambda event: None) if has_piper else SystemVoice()).synthesise(_TRIAL, 1)
        yield Finding("voice", True, settings.voice if has_piper else "the system voice")
    except UserError as error:
        trial = Clip(NO_SAMPLES, HEARING_RATE)
        yield Finding("voice", False, str(error))
    yield from _sound(settings, devices or PortAudio(), trial)


def _content(settings: Settings) -> str:
    portfolio = read_portfolio(settings.content_path)
    if broken := [problem for problem in portfolio.problems if problem.unreadable]:
        raise UserError(f"{broken[0]} `concierge check` lists every problem.")
    warnings = f", {len(portfolio.problems)} warnings (see `concierge check`)" if portfolio.problems else ""
    return f"{len(portfolio.items)} items in {settings.content_path}{warnings}"


def _records(settings: Settings) -> str:
    folder = paths.records_folder()
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryFile(dir=folder, buffering=0) as file:
            file.write(bytes(1 << 16))
    except OSError as error:
        raise UserError(f"Messages cannot be saved in {folder}: {error.strerror}. Free or unlock the disk.") from error
    return str(folder)


def _weights(settings: Settings) -> str:
    folder = paths.weights_folder()
    missing = [
        each.label
        for each in needed(settings.whisper, settings.voice, settings.model)
        if not is_whole(folder / each.folder_name)
    ]
    if missing:
        raise UserError(f"Missing or damaged: {', '.join(missing)}. Run `concierge fetch` with a network.")
    if is_folder(settings.whisper):
        whisper_folder(settings.whisper, lambda event: None)
    return f"all whole, in {folder}"


def _server(settings: Settings) -> str:
    if not settings.model:
        return "none is named, so the built-in brain answers"
    from concierge.brains.model.probe import probe_server

    tested = asyncio.run(probe_server(settings))
    if not tested.works:
        raise UserError(tested.report)
    return tested.report


def _sound(settings: Settings, devices: Devices, trial: Clip) -> Iterator[Finding]:
    blocks: dict[Direction, list[Samples]] = {"input": [NO_SAMPLES], "output": [NO_SAMPLES]}
    speaker = Speaker(lambda block: blocks["output"].append(block.copy()))
    speaker.volume = settings.volume
    lines: tuple[tuple[Direction, str, str, Callback], ...] = (
        ("input", "microphone", settings.microphone, lambda block: blocks["input"].append(block.copy())),
        ("output", "speaker", settings.speaker, speaker.fill),
    )
    rates: dict[Direction, int] = {}
    with ExitStack() as streams:
        for direction, part, name, callback in lines:
            try:
                stream = devices.open(direction, name, callback)
                stream.start()
            except DeviceUnavailable as error:
                yield Finding(part, False, str(error))
            else:
                streams.callback(stream.close)
                rates[direction] = stream.rate
        if not rates:
            return
        for recorded in blocks.values():  # from here on, the two are in step
            del recorded[1:]
        time.sleep(_QUIET_SECONDS)
        speaker.connect(rates.get("output"))
        playback = speaker.play(trial)
        time.sleep(0 if playback.dropped else trial.seconds + 0.5)
    sound = {way: Clip(np.concatenate(blocks[way]), rate).at_rate(HEARING_RATE).samples for way, rate in rates.items()}
    if "output" in sound:
        moved = playback.fraction > 0.5
        stuck = "It opened, but took no sound. Choose another in the settings."
        yield Finding("speaker", moved, "played a sentence; if you heard none, check the volume" if moved else stuck)
    if "input" in sound:
        yield _microphone(sound["input"])
    if len(sound) == 2 and sound["input"].any():
        yield _echo(sound["input"], sound["output"])


def _microphone(heard: Samples) -> Finding:
    room = _decibels(heard[: round(_QUIET_SECONDS * HEARING_RATE)])
    if not heard.any():
        return Finding("microphone", False, "It gives only silence. Unmute it, and let this app use it.")
    if np.mean(np.abs(heard) > _CLIPPING) > 0.001:
        return Finding("microphone", False, "It is overloaded. Turn its gain down, or move it from the speaker.")
    if room > _NOISY_DECIBELS:
        return Finding("microphone", False, f"The room is loud ({room} dB). Lower the gain, or use tap mode.")
    return Finding("microphone", True, f"the quiet room is at {room} dB")


def _echo(heard: Samples, played: Samples) -> Finding:
    left = EchoFilter().clean(heard, played)
    if any(utterances_in(left)):
        fix = "If nobody spoke, turn the volume down, move the microphone from the speaker, or use tap mode."
        return Finding("echo", False, f"Speech was left after cancelling our own. {fix}")
    return Finding("echo", True, f"{_decibels(heard)} dB at the microphone, {_decibels(left)} dB after cancelling")


def _decibels(samples: Samples) -> int:
    return round(20 * math.log10(max(1e-5, loudness(samples))))
