# A folder that needs no Python. From the top of the checkout: pyinstaller packaging/concierge.spec
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_dynamic_libs, collect_submodules, copy_metadata

root = Path(SPECPATH).parent
icon = str(root / "assets" / "icon.png")

# Qt's hook takes every QML module. Virtual Keyboard and Timeline are GPL only, and the others are dead weight.
UNUSED_QT = (
    "VirtualKeyboard", "virtualkeyboard", "Timeline", "Quick3D", "Qt3D", "WebEngine", "Multimedia", "Charts", "Graphs",
    "WaylandCompositor", "Wayland/Compositor", "Qt5Compat", "Particles", "Pdf", "QtTest", "QuickTest", "qmltooling",
    "translations",
)


def is_used(entry):
    name = Path(entry[0]).as_posix()
    if name.startswith(("libasound.so", "libportaudio.so", "libjack.so")):  # only the system's own find its plug-ins
        return False
    return not (("PySide6" in name or name.startswith("libQt6")) and any(part in name for part in UNUSED_QT))


analysis = Analysis(
    [str(root / "packaging" / "bundled.py")],
    pathex=[str(root)],
    datas=[
        (str(root / "assets"), "concierge/assets"),
        (str(root / "content"), "concierge/content"),
        (str(root / "docs" / "licences.md"), "."),
        *collect_data_files("concierge"),
        *collect_data_files("chardet"),
        *collect_data_files("faster_whisper"),
        *collect_data_files("geotext"),
        *collect_data_files("pycountry", includes=["databases/*"]),
        *copy_metadata("pycountry"),
        *collect_data_files("pypdfium2"),
        *collect_data_files("pypdfium2_raw"),
        *collect_data_files("piper", includes=["espeak-ng-data/**/*"]),
    ],
    binaries=[*collect_dynamic_libs("ctranslate2"), *collect_dynamic_libs("pypdfium2_raw")],
    hiddenimports=[
        *collect_submodules("concierge"), *collect_submodules("phonenumbers.data"), "piper.espeakbridge",
        *collect_submodules("chardet"), "PySide6.QtQuickControls2",
    ],
    excludes=["tkinter", "pytest", "mypy", "hypothesis"],
)
program = EXE(
    PYZ(analysis.pure),
    analysis.scripts,
    exclude_binaries=True,
    name="concierge",
    icon=None if sys.platform == "linux" else icon,
    hide_console="hide-early" if sys.platform == "win32" else None,  # a terminal that runs `ask` keeps its own
    entitlements_file=str(root / "packaging" / "entitlements.plist") if sys.platform == "darwin" else None,
)
folder = COLLECT(program, list(filter(is_used, analysis.binaries)), list(filter(is_used, analysis.datas)), name="concierge")
if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="Concierge.app",
        icon=icon,
        bundle_identifier="app.concierge",
        info_plist={
            "NSMicrophoneUsageDescription": "Concierge listens to visitors' questions. No audio is kept or sent.",
            "LSBackgroundOnly": False,
        },
    )
