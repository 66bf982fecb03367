"""A video's pictures, decoded off the window's thread and handed over when their time has come."""

import logging
import os
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QImage, QTransform

from concierge.portfolio.media import open_video

_SHORTEST_GAP = 1 / 32  # seconds; more pictures than that would only take the cores from the speech model
_LATE, _HOPELESS = 0.2, 1.5  # seconds behind the sound
_MICROSECONDS = 1_000_000
_log = logging.getLogger(__name__)


def give_way_to_speech() -> None:
    """Lower this thread's priority. Only on Linux is that a thread's own."""
    if sys.platform == "linux":
        with suppress(OSError):
            os.setpriority(os.PRIO_PROCESS, threading.get_native_id(), 5)


class FrameReader(threading.Thread):
    def __init__(
        self, file: Path, clock: Callable[[], float], room: Callable[[], QSize], show: Callable[[QImage], None]
    ) -> None:
        super().__init__(name="video frames", daemon=True)
        self._file, self._clock, self._room, self._show = file, clock, room, show
        self.stopped = threading.Event()

    def run(self) -> None:
        give_way_to_speech()
        try:
            with open_video(self._file) as video:
                self._play(video)
        except Exception:  # the engine tells the owner of a bad file
            _log.info("The pictures of %s could not be read", self._file, exc_info=True)

    def _play(self, video: Any) -> None:
        shown_at, shown_time = time.monotonic(), -1.0
        for seconds, frame in self._frames(video):
            while (early := seconds - self._clock()) > 0 and not self.stopped.wait(min(early, 0.1)):
                pass
            if self.stopped.is_set():
                return
            is_due = -early < _LATE or time.monotonic() - shown_at > _LATE
            if is_due and seconds - shown_time >= _SHORTEST_GAP:
                self._show(picture_of(frame, video.streams.video[0], self._room()))
                shown_at, shown_time = time.monotonic(), seconds

    def _frames(self, video: Any) -> Iterator[tuple[float, Any]]:
        """A machine that cannot keep up leaves out the pictures as far as the next key frame."""
        origin = (video.start_time or 0) / _MICROSECONDS
        video.seek(round((origin + self._clock()) * _MICROSECONDS))
        caught_up = skipping = False
        for packet in video.demux(video.streams.video[0]):
            skipping = skipping and not packet.is_keyframe
            for frame in () if skipping else packet.decode():
                seconds = (frame.time or 0) - origin
                behind = self._clock() - seconds
                caught_up = caught_up or behind < _LATE  # a seek lands some way back
                skipping = caught_up and behind > _HOPELESS
                yield seconds, frame


def poster_of(file: Path, room: QSize) -> QImage:
    """A little way in, since many videos open on black."""
    with open_video(file) as video:
        stream = video.streams.video[0]
        video.seek((video.start_time or 0) + (video.duration or 0) // 5)
        return picture_of(next(video.decode(stream)), stream, room)


def picture_of(frame: Any, stream: Any, room: QSize) -> QImage:
    """Upright, and as large as fits, so that the window has nothing to scale."""
    shape = QSize(round(frame.width * (stream.sample_aspect_ratio or 1)), frame.height)
    size = shape.scaled(room.transposed() if frame.rotation % 180 else room, Qt.AspectRatioMode.KeepAspectRatio)
    width, height = max(2, size.width()), max(2, size.height())
    plane = frame.reformat(width, height, "bgra").planes[0]
    image = QImage(memoryview(plane), width, height, plane.line_size, QImage.Format.Format_RGB32).copy()
    return image.transformed(QTransform().rotate(-frame.rotation)) if frame.rotation else image
