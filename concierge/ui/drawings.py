"""Icons and QR codes, drawn at the exact size that QML asks for."""

from functools import lru_cache

import segno
from PySide6.QtCore import QByteArray, QSize, Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtQuick import QQuickImageProvider
from PySide6.QtSvg import QSvgRenderer

_QUIET_ZONE = 3  # modules; the card around the code adds to it
_ICONS = {  # strokes on a 24 by 24 grid
    "add": "M12 5v14M5 12h14",
    "back": "M19 12H5M11 6l-6 6 6 6",
    "backspace": "M9 5h12v14H9l-6-7zM12 9.5l5 5M17 9.5l-5 5",
    "check": "M5 12.5l4.5 4.5L19 7.5",
    "close": "M6 6l12 12M18 6L6 18",
    "down": "M6 9l6 6 6-6",
    "folder": "M3 6h6l2 2.5h10V19H3z",
    "forward": "M5 12h14M13 6l6 6-6 6",
    "hidden": "M3 12q9-12 18 0-9 12-18 0M10 12a2 2 0 0 0 4 0M4 4l16 16",
    "left": "M15 6l-6 6 6 6",
    "list": "M9 6h11M9 12h11M9 18h11M4 6h.5M4 12h.5M4 18h.5",
    "lock": "M5.5 11h13v9h-13zM8.5 11V7.5a3.5 3.5 0 0 1 7 0V11",
    "message": "M4 5h16v11H10l-4 4v-4H4z",
    "microphone": "M9 6a3 3 0 0 1 6 0v5a3 3 0 0 1-6 0zM5.5 11a6.5 6.5 0 0 0 13 0M12 17.5V21",
    "microphone-off": "M9 6a3 3 0 0 1 6 0v4M9 9.5V11a3 3 0 0 0 4.3 2.7M5.5 11a6.5 6.5 0 0 0 10.3 5.3"
    "M18.5 11q0 1.2-.4 2.2M12 17.5V21M4 4l16 16",
    "pause": "M7.5 6h1.5v12H7.5zM15 6h1.5v12H15z",
    "phone": "M7 3h10v18H7zM11 17.5h2",
    "play": "M8 5.5v13l10.5-6.5z",
    "repeat": "M4.5 13a7.5 7.5 0 1 0 2.2-6.3L4 9.5M4 4.5v5h5",
    "right": "M9 6l6 6-6 6",
    "shift": "M12 4l8 9h-4.5v6h-7v-6H4z",
    "skip": "M6 6v12l9-6zM18 6v12",
    "stop": "M7 7h10v10H7zM9 9h6v6H9zM11 11h2v2h-2z",
    "trash": "M4 7h16M9.5 7V4h5v3M6.5 7l1 13h9l1-13",
    "up": "M6 15l6-6 6 6",
    "warning": "M12 4l9.5 16h-19zM12 10v4.5M12 17.3v.2",
    "zoom-in": "M4 10.5a6.5 6.5 0 0 0 13 0 6.5 6.5 0 0 0-13 0M15.5 15.5L20 20M8 10.5h5M10.5 8v5",
    "zoom-out": "M4 10.5a6.5 6.5 0 0 0 13 0 6.5 6.5 0 0 0-13 0M15.5 15.5L20 20M8 10.5h5",
}


class Icons(QQuickImageProvider):
    """image://icon/NAME/RRGGBB"""

    def __init__(self) -> None:
        super().__init__(QQuickImageProvider.ImageType.Image)

    def requestImage(self, request: str, size: QSize, wanted: QSize) -> QImage:
        name, colour = request.split("/")
        drawing = (
            f'<svg viewBox="0 0 24 24"><path d="{_ICONS[name]}" fill="none" stroke="#{colour}" stroke-width="2" '
            'stroke-linecap="round" stroke-linejoin="round"/></svg>'
        )
        image = _square(wanted, Qt.GlobalColor.transparent)
        with QPainter(image) as painter:
            QSvgRenderer(QByteArray(drawing.encode())).render(painter)
        return image


class QrCodes(QQuickImageProvider):
    """image://qr/HEX, where HEX is the text's UTF-8."""

    def __init__(self) -> None:
        super().__init__(QQuickImageProvider.ImageType.Image)

    def requestImage(self, request: str, size: QSize, wanted: QSize) -> QImage:
        modules = _modules(bytes.fromhex(request).decode())
        image = _square(wanted, Qt.GlobalColor.transparent)
        # Whole pixels to a module: a camera reads uneven ones badly.
        side = modules.width() * max(1, image.width() // (modules.width() + 2 * _QUIET_ZONE))
        corner = (image.width() - side) // 2
        with QPainter(image) as painter:
            painter.drawImage(corner, corner, modules.scaled(side, side))
        return image


@lru_cache(maxsize=64)
def _modules(text: str) -> QImage:
    # Every mask is valid, and choosing among the eight would stall the window.
    rows = segno.make_qr(text, error="l", encoding="utf-8", mask=2).matrix
    shades = bytes(0 if dark else 255 for row in rows for dark in row)
    return QImage(shades, len(rows), len(rows), len(rows), QImage.Format.Format_Grayscale8).copy()


def _square(wanted: QSize, colour: Qt.GlobalColor) -> QImage:
    side = max(1, wanted.width())
    image = QImage(side, side, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(colour)
    return image
