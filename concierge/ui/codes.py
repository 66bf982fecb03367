"""What goes into the QR codes, as addresses for QML's Image."""

from concierge.portfolio.model import Profile

_MOST_BYTES = 420  # any denser and a phone cannot read it from a small screen
_VCARD_ESCAPES = str.maketrans({"\\": "\\\\", ",": "\\,", ";": "\\;", "\n": "\\n", "\r": ""})


def link_code(url: str) -> str:
    """Empty when the text is too long for a code."""
    data = url.encode(errors="replace")
    return f"image://qr/{data.hex()}" if len(data) <= _MOST_BYTES else ""


def vcard_code(profile: Profile) -> str:
    """As many of the details as fit, the most useful first. Empty when there is no way to reach the owner."""
    if not (profile.email or profile.phone or profile.links):
        return ""
    name = profile.name.translate(_VCARD_ESCAPES)
    given, _, family = name.rpartition(" ")
    details = [("EMAIL", profile.email), ("TEL", profile.phone), ("TITLE", profile.headline.translate(_VCARD_ESCAPES))]
    details += [("URL", link.url) for link in profile.links[:1]]
    lines = ["BEGIN:VCARD", "VERSION:3.0", f"N:{family};{given};;;", f"FN:{name}"]
    for key, value in details:
        line = f"{key}:{' '.join(value.split())}"
        if value and _finished([*lines, line]):
            lines.append(line)
    return _finished(lines)


def _finished(lines: list[str]) -> str:
    return link_code("\r\n".join([*lines, "END:VCARD", ""]))
