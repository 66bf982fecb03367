"""The theme's colours, worked out from the owner's accent so that any accent stays readable."""

from collections.abc import Iterator
from dataclasses import dataclass

TEXT_CONTRAST, CONTROL_CONTRAST, HIGH_CONTRAST = 4.5, 3.0, 7.0  # WCAG 2.2
_BLACK, _WHITE = "#000000", "#ffffff"
_SLATE = "#6b7891"
_STEPS = 50


@dataclass(frozen=True, slots=True)
class _Neutrals:
    background: str
    surface: str
    raised: str
    text: str


_NEUTRALS = {  # by (dark, high contrast)
    (True, False): _Neutrals("#0d1015", "#171b22", "#242a35", "#f5f2ea"),
    (False, False): _Neutrals("#f3f0e9", "#ffffff", "#eae6dd", "#16191f"),
    (True, True): _Neutrals(_BLACK, _BLACK, "#1c1c1c", _WHITE),
    (False, True): _Neutrals(_WHITE, _WHITE, "#ececec", _BLACK),
}


def palette(accent: str, *, dark: bool, high_contrast: bool) -> dict[str, str]:
    """Colours by their names in Theme.qml."""
    plain = _NEUTRALS[dark, high_contrast]
    lit = mix(plain.background, accent, 0.17) if dark else mix(plain.surface, accent, 0.2)
    grounds = (plain.background, plain.surface, plain.raised, lit)
    for_text = HIGH_CONTRAST if high_contrast else TEXT_CONTRAST
    for_controls = TEXT_CONTRAST if high_contrast else CONTROL_CONTRAST

    def readable(colour: str, ratio: float = for_text) -> str:
        shades = _shades(colour, lighter=dark)
        return next(shade for shade in shades if all(contrast(shade, each) >= ratio for each in grounds))

    fill = readable(accent) if high_contrast else accent
    outline = readable(mix(plain.surface, _SLATE, 0.7), for_controls)
    return {
        "background": plain.background,
        "surface": plain.surface,
        "raised": plain.raised,
        "lit": lit,
        "line": outline if high_contrast else mix(plain.surface, plain.text, 0.1),
        "outline": outline,
        "text": plain.text,
        "prose": plain.text if high_contrast else mix(plain.text, _SLATE, 0.25),
        "muted": readable(mix(plain.text, _SLATE, 0.66)),
        "accent": fill,
        "accentInk": max(_BLACK, _WHITE, key=lambda ink: contrast(ink, fill)),
        "accentEdge": readable(accent, for_controls),
        "accentText": readable(accent),
        "good": readable("#4fd69c"),
        "bad": readable("#ff6b61"),
        "thinking": readable("#9d9bff"),
    }


def contrast(first: str, second: str) -> float:
    darker, lighter = sorted((_luminance(first), _luminance(second)))
    return (lighter + 0.05) / (darker + 0.05)


def mix(colour: str, other: str, share: float) -> str:
    pairs = zip(_channels(colour), _channels(other), strict=True)
    return "#" + "".join(f"{round(mine + (theirs - mine) * share):02x}" for mine, theirs in pairs)


def _shades(colour: str, *, lighter: bool) -> Iterator[str]:
    """From the colour itself to white or black. It never grows more vivid on the way, which would turn pink to red."""
    return (mix(colour, _WHITE if lighter else _BLACK, step / _STEPS) for step in range(_STEPS + 1))


def _channels(colour: str) -> bytes:
    return bytes.fromhex(colour[1:])


def _luminance(colour: str) -> float:
    shares = (channel / 255 for channel in _channels(colour))
    red, green, blue = (each / 12.92 if each <= 0.04045 else ((each + 0.055) / 1.055) ** 2.4 for each in shares)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue
