"""Learns how the room colours our voice, and subtracts that and nothing else."""

import numpy as np

from concierge.audio.clip import Samples

_DRIFT = 0.002  # how much the room may change in a block
_TINY = 1e-10


class EchoPath:
    """A Kalman filter for each frequency and each block of delay. It slows its own learning while someone talks."""

    def __init__(self, block: int, blocks_of_delay: int) -> None:
        shape = (blocks_of_delay, block + 1)
        self._block = block
        self._last_played = np.zeros(block, np.float32)
        self._played = np.zeros(shape, np.complex64)  # spectra, newest first
        self._path = np.zeros(shape, np.complex64)
        self._doubt = np.full(shape, 0.1, np.float32)
        self._rest_power = np.zeros(block + 1, np.float32)

    def subtract(self, heard: Samples, played: Samples) -> Samples:
        block = self._block
        self._played = np.roll(self._played, 1, axis=0)
        self._played[0] = np.fft.rfft(np.concatenate([self._last_played, played]))
        self._last_played = played
        rest = (heard - np.fft.irfft((self._path * self._played).sum(axis=0))[block:]).astype(np.float32)

        error = np.fft.rfft(np.concatenate([np.zeros(block, np.float32), rest]))
        power = np.abs(self._played) ** 2
        self._rest_power = 0.7 * self._rest_power + 0.3 * np.abs(error) ** 2
        step = self._doubt / ((self._doubt * power).sum(axis=0) + 2 * self._rest_power + _TINY)
        taps = np.fft.irfft(self._path + step * self._played.conj() * error)
        taps[:, block:] = 0  # or the convolution would wrap around
        self._path = np.fft.rfft(taps).astype(np.complex64)
        strength = np.abs(self._path) ** 2
        self._doubt = (1 - _DRIFT) * (1 - step * power / 2) * self._doubt + _DRIFT * (strength + strength.mean(axis=0))
        return rest
