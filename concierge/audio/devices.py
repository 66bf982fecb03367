"""The machine's sound devices, through PortAudio."""

import re
import threading
from collections.abc import Callable
from typing import Any, Literal, Protocol

from concierge.audio.clip import Samples
from concierge.events import UserError

Direction = Literal["input", "output"]
Callback = Callable[[Samples], None]  # given a block to copy from, or to fill
DEVICE_NOUNS: dict[Direction, str] = {"input": "microphone", "output": "speaker"}

_BLOCK_SECONDS = 0.02
# Python's callbacks wait for the interpreter lock, so the speaker needs some slack.
_LATENCY_SECONDS: dict[Direction, float] = {"input": 0.04, "output": 0.06}
_CLOSE_SECONDS = 2


class DeviceUnavailable(UserError):
    pass


class Stream(Protocol):
    rate: int
    dropouts: int

    def start(self) -> None: ...

    def close(self) -> None: ...


class Devices(Protocol):
    def names(self, direction: Direction) -> tuple[str, ...]: ...

    def open(self, direction: Direction, name: str, callback: Callback) -> Stream:
        """Open the device whose name holds `name`, or the default for "", at its own rate."""

    def rescan(self) -> None:
        """Notice devices that came or went. Every stream must be closed first."""


class PortAudio:
    def names(self, direction: Direction) -> tuple[str, ...]:
        return tuple(dict.fromkeys(device["name"] for device in self._devices(direction)))

    def open(self, direction: Direction, name: str, callback: Callback) -> Stream:
        library, noun = _library(), DEVICE_NOUNS[direction]
        try:
            return _PortAudioStream(direction, self._find(direction, name), callback)
        except library.PortAudioError as error:
            raise DeviceUnavailable(f"No {noun} could be opened. Plug one in, or close what is using it.") from error

    def rescan(self) -> None:
        library = _library()
        try:  # PortAudio lists devices only when it starts, and has no public way to start again
            if library._initialized:
                library._terminate()
            library._initialize()
        except library.PortAudioError as error:
            raise DeviceUnavailable("The sound system is not running.") from error

    def _devices(self, direction: Direction) -> list[dict[str, Any]]:
        library = _library()
        try:
            return [device for device in library.query_devices() if device[f"max_{direction}_channels"] > 0]
        except library.PortAudioError:
            return []

    def _find(self, direction: Direction, name: str) -> dict[str, Any]:
        noun, devices = DEVICE_NOUNS[direction], self._devices(direction)
        if not devices:
            raise DeviceUnavailable(f"No {noun} was found. Plug one in.")
        if not name:
            return dict(_library().query_devices(kind=direction))
        matches = [device for device in devices if name.casefold() in device["name"].casefold()]
        matches = matches or [device for device in devices if _unnumbered(name) in _unnumbered(device["name"])]
        if not matches:
            raise DeviceUnavailable(
                f"The {noun} “{name}” was not found. Plug it in, or choose another in the settings."
            )
        return min(matches, key=lambda device: len(device["name"]))


class _PortAudioStream:
    def __init__(self, direction: Direction, device: dict[str, Any], callback: Callback) -> None:
        library = _library()
        self.rate = round(device["default_samplerate"])
        self.dropouts = 0

        def on_block(block: Samples, frames: int, time: object, status: object) -> None:
            self.dropouts += bool(status)
            callback(block[:, 0])

        self._stream = (library.InputStream if direction == "input" else library.OutputStream)(
            device=device["index"],
            samplerate=self.rate,
            channels=1,
            dtype="float32",
            blocksize=round(self.rate * _BLOCK_SECONDS),
            latency=_LATENCY_SECONDS[direction],
            callback=on_block,
        )

    def start(self) -> None:
        try:
            self._stream.start()
        except _library().PortAudioError as error:
            self.close()
            raise DeviceUnavailable("A sound device would not start. Check its cable.") from error

    def close(self) -> None:
        """Closing a device that has vanished can hang for good, so it is not waited for."""
        closing = threading.Thread(target=self._stream.close, name="closing a device", daemon=True)
        closing.start()
        closing.join(_CLOSE_SECONDS)


def _unnumbered(name: str) -> str:
    """A restart can give a card another number, as in "(hw:1,0)". Its name and its sockets stay the same."""
    return re.sub(r"(?<= \(hw:)\d+(?=,)", "", name.casefold())


def _library() -> Any:
    try:
        import sounddevice  # starts PortAudio, which may not be installed
    except Exception as error:  # OSError, or the library's own error when it cannot start
        raise DeviceUnavailable(
            "There is no sound, because PortAudio could not be loaded. On Debian or Ubuntu, install libportaudio2."
        ) from error
    return sounddevice
