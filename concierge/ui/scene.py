"""The Qt application, and a QML engine that has the theme, the font and the drawings."""

import logging
import os
import sys
from pathlib import Path

from PySide6.QtCore import QLoggingCategory, QObject, qInstallMessageHandler
from PySide6.QtGui import QFontDatabase, QGuiApplication, QIcon
from PySide6.QtQml import QQmlApplicationEngine
from PySide6.QtQuick import QQuickWindow

from concierge import paths
from concierge.events import UserError
from concierge.ui.drawings import Icons, QrCodes
from concierge.ui.look import Look
from concierge.ui.stills import Stills

QML_FOLDER = Path(__file__).parent / "qml"
_LAST_RESORT = "minimal"
_log = logging.getLogger(__name__)


def application() -> QGuiApplication:
    app = QGuiApplication.instance() or _on_a_display()
    assert isinstance(app, QGuiApplication)
    app.setApplicationName("Concierge")
    app.setDesktopFileName("concierge")
    app.setWindowIcon(QIcon(str(paths.assets_folder() / "icon.png")))
    app.styleHints().setCursorFlashTime(0)  # a blinking cursor would keep an idle window drawing
    return app


def themed_engine(look: Look, parent: QObject | None = None) -> QQmlApplicationEngine:
    # The software renderer repaints only what changed. Emulated OpenGL repaints everything, on Whisper's cores.
    if not QQuickWindow.sceneGraphBackend():
        QQuickWindow.setSceneGraphBackend(os.environ.get("QT_QUICK_BACKEND", "software"))
    QLoggingCategory.setFilterRules("qt.text.font.db=false")  # it warns of each script that falls to a system font
    for font in sorted((paths.assets_folder() / "fonts").glob("*.otf")):
        QFontDatabase.addApplicationFont(str(font))
    engine = QQmlApplicationEngine(parent)
    engine.addImageProvider("icon", Icons())
    engine.addImageProvider("qr", QrCodes())
    engine.addImageProvider("still", Stills())
    engine.rootContext().setContextProperty("windowLook", look)
    return engine


def _on_a_display() -> QGuiApplication:
    """Qt aborts when it finds no display, so it is given a last resort by which the failure can be told."""
    if sys.platform != "linux":
        return QGuiApplication(["concierge"])
    wanted = os.environ.get("QT_QPA_PLATFORM") or ("wayland;xcb" if os.environ.get("WAYLAND_DISPLAY") else "xcb")
    earlier = qInstallMessageHandler(lambda _kind, _context, message: _log.info("Qt: %s", message))
    app = QGuiApplication(["concierge", "-platform", f"{wanted};{_LAST_RESORT}"])
    qInstallMessageHandler(earlier)
    if app.platformName() != _LAST_RESORT or _LAST_RESORT in wanted:
        return app
    cause = "There is no display to open the window on."
    if display := os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY"):
        cause = f"The window cannot open on the display {display}. Check that it is running and has libxcb-cursor0."
    raise UserError(f'{cause} To talk in the terminal instead, run: concierge ask "What have you built?"')
