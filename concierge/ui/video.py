"""The video on the stage. The engine plays its sound and tells the time; the pictures follow that here."""

import time

from PySide6.QtCore import QObject, QSize, Qt, Signal, Slot
from PySide6.QtGui import QImage
from PySide6.QtQuick import QQuickImageProvider

from concierge.commands import Commands
from concierge.events import Event, VideoChanged
from concierge.ui.frames import FrameReader
from concierge.ui.published import Published

_UNTOLD_SECONDS = 0.6  # how far the pictures may run on with no word from the engine
_LARGEST = QSize(1920, 1920)


class LatestFrame(QQuickImageProvider):
    """image://frame/ANYTHING"""

    def __init__(self) -> None:
        super().__init__(QQuickImageProvider.ImageType.Image)
        self.image = QImage(1, 1, QImage.Format.Format_RGB32)

    def requestImage(self, request: str, size: QSize, wanted: QSize) -> QImage:
        return self.image


class Video(Published):
    _decoded = Signal()

    def __init__(self, commands: Commands, latest: LatestFrame, parent: QObject) -> None:
        super().__init__(parent)
        self._commands, self._latest = commands, latest
        self._told = (VideoChanged(), 0.0)  # and when
        self._reader: FrameReader | None = None
        self._room = QSize(640, 360)
        self._waiting: QImage | None = None  # a busy window skips to the newest
        self._shown = 0
        self._decoded.connect(self._show_frame, Qt.ConnectionType.QueuedConnection)
        self.publish(frame="", playing=False, failed=False, seconds=0.0, length=0.0)

    def handle(self, event: Event) -> None:
        if not isinstance(event, VideoChanged):
            return
        before, _ = self._told
        jumped = event.file != before.file or not 0 <= event.seconds - before.seconds < _UNTOLD_SECONDS
        self._told = (event, time.monotonic())
        if jumped or not event.playing:
            self.close()
        if event.file != before.file:
            self.publish(frame="")
        if event.file and event.playing and self._reader is None:
            self._reader = FrameReader(event.file, self._clock, lambda: self._room, self._take_frame)
            self._reader.start()
        self.publish(playing=event.playing, failed=event.failed, seconds=event.seconds, length=event.length)

    @Slot()
    def toggle(self) -> None:
        if self._told[0].playing:
            self._commands.pause_video()
        else:
            self._commands.play_video(None)

    @Slot(float)
    def seek(self, seconds: float) -> None:
        self._commands.play_video(seconds)

    @Slot(int, int)
    def fit(self, width: int, height: int) -> None:
        self._room = QSize(max(2, width), max(2, height)).boundedTo(_LARGEST)

    def close(self) -> None:
        if self._reader:
            self._reader.stopped.set()
            self._reader = None

    def _clock(self) -> float:
        state, when = self._told
        return state.seconds + min(time.monotonic() - when, _UNTOLD_SECONDS)

    def _take_frame(self, image: QImage) -> None:
        """On the reader's thread."""
        self._waiting = image
        self._decoded.emit()

    def _show_frame(self) -> None:
        image, self._waiting = self._waiting, None
        if image is not None and self._reader:
            self._latest.image = image
            self._shown += 1
            self.publish(frame=f"image://frame/{self._shown}")
