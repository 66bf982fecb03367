"""The PIN that keeps visitors out of the desk: a salted slow hash, and a lockout that grows and outlasts a restart."""

import hashlib
import hmac
import json
import math
import re
import secrets
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict, dataclass, replace

from concierge import paths
from concierge.events import UserError

FORMAT_VERSION = 1
SHORTEST, LONGEST = 4, 12  # digits
_TRIES_BEFORE_LOCKOUT = 3
_FIRST_LOCKOUT, _LONGEST_LOCKOUT = 30, 900  # seconds; capped, or a visitor could shut the owner out for the day


@dataclass(frozen=True, slots=True)
class _Stored:
    salt: str
    digest: str
    failures: int = 0
    failed_at: float = 0.0


class Pin:
    def __init__(self, clock: Callable[[], float] = time.time) -> None:
        self._file = paths.config_folder() / "pin.json"
        self._clock = clock
        self._unsaved: _Stored | None = None  # a read-only disk must not mean unlimited tries

    def is_set(self) -> bool:
        return self._file.exists()

    def set(self, pin: str) -> None:
        if not re.fullmatch(rf"[0-9]{{{SHORTEST},{LONGEST}}}", pin):
            raise UserError(f"A PIN is {SHORTEST} to {LONGEST} digits.")
        salt = secrets.token_hex(16)
        try:
            self._write(_Stored(salt, _digest(pin, salt)))
        except OSError as error:
            raise UserError(f"The PIN could not be saved to {self._file}: {error.strerror}.") from error

    def remove(self) -> None:
        try:
            self._file.unlink(missing_ok=True)
        except OSError as error:
            raise UserError(f"{self._file} could not be deleted: {error.strerror}.") from error

    def check(self, pin: str) -> bool:
        """Whether this is the PIN. During a lockout nothing is, and the try does not count."""
        stored = self._read()
        if stored is None or self.seconds_locked():
            return False
        right = hmac.compare_digest(_digest(pin, stored.salt).encode(), stored.digest.encode())
        self._keep(replace(stored, failures=0 if right else stored.failures + 1, failed_at=self._clock()))
        return right

    def seconds_locked(self) -> int:
        """How long until the next try is heard; 0 when it is now."""
        stored = self._read()
        if stored is None or stored.failures < _TRIES_BEFORE_LOCKOUT:
            return 0
        now = self._clock()
        if now < stored.failed_at:  # the clock was put back, which must not lengthen the wait
            stored = replace(stored, failed_at=now)
            self._keep(stored)
        lockout = min(_FIRST_LOCKOUT << (stored.failures - _TRIES_BEFORE_LOCKOUT), _LONGEST_LOCKOUT)
        return max(0, math.ceil(stored.failed_at + lockout - now))

    def _read(self) -> _Stored | None:
        if not self.is_set():
            return None
        try:
            values = json.loads(self._file.read_bytes())
            if values["version"] != FORMAT_VERSION:
                raise ValueError(values["version"])
            saved = _Stored(
                str(values["salt"]), str(values["digest"]), int(values["failures"]), float(values["failed_at"])
            )
        except (OSError, ValueError, KeyError, TypeError) as error:
            raise UserError(f"The PIN cannot be read. Delete {self._file} and choose a new one.") from error
        return self._unsaved if self._unsaved and self._unsaved.salt == saved.salt else saved

    def _keep(self, stored: _Stored) -> None:
        self._unsaved = stored
        with suppress(OSError):
            self._write(stored)

    def _write(self, stored: _Stored) -> None:
        # A file that write_atomically creates can be read by its owner alone.
        paths.write_atomically(self._file, json.dumps({"version": FORMAT_VERSION, **asdict(stored)}).encode())
        self._unsaved = None


def _digest(pin: str, salt: str) -> str:
    return hashlib.scrypt(pin.encode(errors="replace"), salt=salt.encode(), n=2**14, r=8, p=2).hex()
