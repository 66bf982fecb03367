"""The addresses of the owner's pictures, and the pictures that must be made first: a deck's pages, a video's poster
and the logo. Show them only in an `asynchronous` Image, so that none holds up the window."""

import logging
import os
from functools import lru_cache
from pathlib import Path

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QImage, QImageIOHandler, QImageReader, QPainter
from PySide6.QtQuick import QQuickImageProvider

from concierge.portfolio.media import open_deck
from concierge.ui.colours import contrast
from concierge.ui.frames import give_way_to_speech, poster_of

WIDESCREEN = 16 / 9
_FAINT = 2.0  # a logo with less contrast than this gets a plate behind it
_log = logging.getLogger(__name__)


def picture_url(file: Path) -> str:
    """The stamp makes Qt read a picture again when the owner has replaced it under the same name."""
    return f"{file.absolute().as_uri()}?{stamp}" if (stamp := _stamp(file)) else ""


def still_url(kind: str, file: Path, detail: int | str = "") -> str:
    return f"image://still/{kind}/{os.fsencode(file).hex()}/{_stamp(file)}/{detail}"


def shape_of(file: Path) -> float:
    """Width over height, from the file's header alone."""
    return _shape(file, _stamp(file))


class Stills(QQuickImageProvider):
    """The detail of a page is its number; that of a logo is the colour behind it."""

    def __init__(self) -> None:
        super().__init__(QQuickImageProvider.ImageType.Image)

    def requestImage(self, request: str, size: QSize, wanted: QSize) -> QImage:
        if request == "first":  # the only way to run anything on the loading thread before it decodes a photograph
            give_way_to_speech()
        if request in ("hello", "first"):  # see Rooms.qml
            return QImage(1, 1, QImage.Format.Format_RGB32)
        kind, name, _, detail = request.split("/")
        file, room = Path(os.fsdecode(bytes.fromhex(name))), wanted.expandedTo(QSize(16, 16))
        try:
            if kind == "page":
                return _page(file, int(detail), room)
            return poster_of(file, room) if kind == "poster" else _logo(file, f"#{detail}", room)
        except Exception:  # the panel says that it cannot be shown
            _log.info("No picture could be made of %s", file, exc_info=True)
            return QImage()


def _page(file: Path, number: int, room: QSize) -> QImage:
    with open_deck(file) as document:
        page = document[number]
        scale = min(room.width() / page.get_width(), room.height() / page.get_height())
        bitmap = page.render(scale, prefer_bgrx=True)
        shape = (bitmap.width, bitmap.height, bitmap.stride)
        image = QImage(bytes(bitmap.buffer), *shape, QImage.Format.Format_RGB32).copy()
        bitmap.close()
    return image


def _logo(file: Path, backdrop: str, room: QSize) -> QImage:
    """Dark ink on nothing would vanish in the dark theme, and white ink in the light one."""
    reader = QImageReader(str(file))
    reader.setScaledSize(reader.size().scaled(room, Qt.AspectRatioMode.KeepAspectRatio))
    logo = reader.read()
    small = logo.scaled(24, 24)
    ink = [each for x in range(24) for y in range(24) if (each := small.pixelColor(x, y)).alpha() > 127]
    faint = sum(contrast(each.name(), backdrop) < _FAINT for each in ink)
    if not logo.hasAlphaChannel() or 3 * faint <= len(ink):
        return logo
    plated, edge = QImage(logo.size(), QImage.Format.Format_ARGB32_Premultiplied), logo.height() / 8
    plated.fill(Qt.GlobalColor.transparent)
    inner = QRectF(0, 0, 0.78 * logo.width(), 0.78 * logo.height())
    inner.moveCenter(QRectF(plated.rect()).center())
    with QPainter(plated) as painter:
        painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(max("#ffffff", "#16191f", key=lambda each: contrast(each, backdrop))))
        painter.drawRoundedRect(plated.rect(), edge, edge)
        painter.drawImage(inner, logo)
    return plated


@lru_cache(maxsize=512)
def _shape(file: Path, _stamp: int) -> float:
    reader = QImageReader(str(file))
    size = reader.size()
    if reader.transformation() & QImageIOHandler.Transformation.TransformationRotate90:
        size.transpose()
    return WIDESCREEN if size.isEmpty() else size.width() / size.height()


def _stamp(file: Path) -> int:
    try:
        return file.stat().st_mtime_ns
    except OSError:
        return 0
