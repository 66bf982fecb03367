"""The Qt application, and a QML engine that has the theme, the font and the drawings."""

import os
from pathlib import Path

from PySide6.QtCore import QObject
from PySide6.QtGui import QFontDatabase, QGuiApplication, QIcon
from PySide6.QtQml import QQmlApplicationEngine
from PySide6.QtQuick import QQuickWindow

from concierge import paths
from concierge.ui.drawings import Icons, QrCodes
from concierge.ui.look import Look

QML_FOLDER = Path(__file__).parent / "qml"


def application() -> QGuiApplication:
    app = QGuiApplication.instance() or QGuiApplication(["concierge"])
    assert isinstance(app, QGuiApplication)
    app.setApplicationName("Concierge")
    app.setDesktopFileName("concierge")
    app.setWindowIcon(QIcon(str(paths.assets_folder() / "icon.png")))
    return app


def themed_engine(look: Look, parent: QObject | None = None) -> QQmlApplicationEngine:
    # The software renderer repaints only what changed. Emulated OpenGL repaints everything, on Whisper's cores.
    QQuickWindow.setSceneGraphBackend(os.environ.get("QT_QUICK_BACKEND", "software"))
    for font in sorted((paths.assets_folder() / "fonts").glob("*.otf")):
        QFontDatabase.addApplicationFont(str(font))
    engine = QQmlApplicationEngine(parent)
    engine.addImageProvider("icon", Icons())
    engine.addImageProvider("qr", QrCodes())
    engine.rootContext().setContextProperty("windowLook", look)
    return engine
