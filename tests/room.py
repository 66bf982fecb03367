"""A microphone and a speaker with no hardware behind them, for `Engine(settings, emit, devices=Room())`."""

import threading
import time
from collections import deque

import numpy as np

from concierge.audio.clip import Clip
from concierge.audio.devices import DeviceUnavailable

NAMES = {"input": "Room microphone", "output": "Room speaker"}
ECHO_DELAY_BLOCKS = 6


class Room:
    """One clock drives both devices, ten milliseconds a block. `speed` runs it faster than life."""

    def __init__(self, *, speed=1.0, echo=0.0, rate=48_000):
        self.speed, self.echo, self.rate = speed, echo, rate
        self.plugged = {"input": True, "output": True}
        self.hiss = 1e-4
        self.played = []  # every block with sound in it
        self.blocks = 0
        self.last_sound = None  # the number of the last such block
        self._streams = {}
        self._speech = deque()
        self._lock = threading.Lock()
        self._clock = None

    def say(self, clip):
        samples, size = clip.at_rate(self.rate).samples, self.rate // 100
        self._speech.extend(np.pad(samples, (0, -len(samples) % size)).reshape(-1, size))

    @property
    def talking(self):
        return bool(self._speech)

    def recording(self):
        return Clip(np.concatenate([np.zeros(0, np.float32), *self.played]), self.rate)

    def names(self, direction):
        return (NAMES[direction],) if self.plugged[direction] else ()

    def rescan(self):
        assert not self._streams, "a rescan ends every open stream"

    def open(self, direction, name, callback):
        if not any(name.lower() in each.lower() for each in self.names(direction)):
            raise DeviceUnavailable(f"No {NAMES[direction].split()[1]} was found.")
        return _Stream(self, direction, callback)

    def _attach(self, direction, callback):
        with self._lock:
            self._streams[direction] = callback
            if self._clock is None:
                self._clock = threading.Thread(target=self._run, name="room", daemon=True)
                self._clock.start()

    def _run(self):
        size, due, noise = self.rate // 100, time.monotonic(), np.random.default_rng(0)
        walls = deque([np.zeros(size, np.float32)] * ECHO_DELAY_BLOCKS)
        while True:
            with self._lock:
                if not self._streams:
                    self._clock = None
                    return
                live = {direction: call for direction, call in self._streams.items() if self.plugged[direction]}
            block = np.zeros(size, np.float32)
            if "output" in live:
                live["output"](block)
            if block.any():
                self.played.append(block)
                self.last_sound = self.blocks
            walls.append(block)
            air = self.echo * walls.popleft() + self.hiss * noise.standard_normal(size, np.float32)
            if self._speech:
                air += self._speech.popleft()
            if "input" in live:
                live["input"](air)
            self.blocks += 1
            due = max(due + 0.01 / self.speed, time.monotonic() - 0.05)
            time.sleep(max(0, due - time.monotonic()))


class _Stream:
    dropouts = 0

    def __init__(self, room, direction, callback):
        self.rate, self._room, self._direction, self._callback = room.rate, room, direction, callback

    def start(self):
        self._room._attach(self._direction, self._callback)

    def close(self):
        with self._room._lock:
            self._room._streams.pop(self._direction, None)
