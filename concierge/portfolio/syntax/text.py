"""Text as people save it, in one clean form."""

import codecs
import re
import stat
import unicodedata
from pathlib import Path

from concierge.portfolio.limits import BRACKETS, MARKS, MEGABYTE, TEXT_BYTES, TEXT_LINES, Unreadable

WESTERN = "cp1252"
STRAYS_AS_WESTERN = "concierge-western"  # for bytes.decode: what was pasted from Word into a UTF-8 file
_ENCODINGS = (
    "utf-8 utf-8-sig utf-16 utf-16-le utf-16-be utf-32 cp1250 cp1251 cp1252 cp1253 cp1254 cp1255 cp1256 cp1257 cp874 "
    "cp932 cp949 gb18030 big5 euc-jp koi8-r"
).split()
_CLEAR_LEAD = 3  # a few accents fit many code pages, so another must be this much likelier than the Western one
# Colour codes, control characters, direction overrides, lone surrogates, and the private-use glyphs of icon fonts.
_UNPRINTABLE = re.compile(
    "\x1b\\[[0-9;]*m|"
    "[\x00-\x08\x0e-\x1f\x7f-\x9f\xad\u200b\u202a-\u202e\u2060\u2066-\u2069\ud800-\uf8ff\ufeff\ufffe\uffff]"
)
# A whole file as it is pasted from a chat.
_FENCED = re.compile(r"\s*```\w*(\n(?:(?!```).*\n)*)```\s*")
_NOT_TEXT = "this is not a text file. Save it again as UTF-8 text."


def _as_western(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeDecodeError)
    return error.object[error.start : error.end].decode(WESTERN, "ignore"), error.end


codecs.register_error(STRAYS_AS_WESTERN, _as_western)


def read_bytes(file: Path, most: int = TEXT_BYTES) -> bytes:
    try:
        status = file.stat()
        if not stat.S_ISREG(status.st_mode):
            raise Unreadable("this is not an ordinary file. Remove it.")
        if status.st_size > most:
            raise Unreadable(f"the file is over the limit of {most // MEGABYTE} MB. Shorten it or split it.")
        return file.read_bytes()
    except OSError as error:
        raise Unreadable(f"the file could not be opened ({error.strerror}). Check it and its permissions.") from error


def read_text(file: Path) -> str:
    return decode(read_bytes(file))


def decode(data: bytes) -> str:
    text = data.decode(encoding_of(data), STRAYS_AS_WESTERN)
    if text.count("\0") > 1 + len(text) // 1000:
        raise Unreadable(_NOT_TEXT)
    text = tidy(text)
    _check_size(text)
    fenced = _FENCED.fullmatch(text)
    return fenced[1] if fenced else text


def _check_size(text: str) -> None:
    """Time goes on lines and marks, not on bytes."""
    if text.count("\n") > TEXT_LINES:
        raise Unreadable(f"the file has more than {TEXT_LINES:,} lines. Shorten it or split it.")
    if text.count("[") > BRACKETS or sum(map(text.count, "]<>*_`~&|\\{")) > MARKS:
        raise Unreadable("the file has too many brackets and other marks to be read quickly. Shorten it or split it.")


def encoding_of(data: bytes) -> str:
    """The codec that reads these bytes and writes them back. A byte order mark is left in the text."""
    as_utf8 = data.decode(errors="ignore")
    strays, accents = len(data) - len(as_utf8.encode()), len(as_utf8) - len(as_utf8.encode("ascii", "ignore"))
    is_wide = data.count(0) > len(data) // 4 or data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    if strays <= accents and not is_wide:
        return "utf-8"
    import chardet  # slow to load, and most files are UTF-8

    # Plain lines say nothing of the code page, and editing one must not change the guess.
    sample = data if is_wide else b"\n".join(line for line in data.splitlines() if not line.isascii())
    guesses = chardet.detect_all(sample, ignore_threshold=True, include_encodings=_ENCODINGS)
    scores = {codecs.lookup(each["encoding"]).name: each["confidence"] for each in guesses[::-1] if each["encoding"]}
    if not scores:
        raise Unreadable(_NOT_TEXT)
    best = max(scores, key=scores.__getitem__)
    if (strays < 3 and not is_wide) or scores.get(WESTERN, 0) * _CLEAR_LEAD >= scores[best]:
        best = WESTERN
    if best in ("utf-16", "utf-32"):
        return best + ("-le" if data.startswith(codecs.BOM_UTF16_LE) else "-be")
    return "utf-8" if best == "utf-8-sig" or (best == WESTERN and accents) else best


def tidy(text: str) -> str:
    """The text with Unix line ends, ordinary spaces and nothing unprintable."""
    text = re.sub("\r\n?|[\x0b\x0c\u2028\u2029]", "\n", text)
    text = re.sub("[\xa0\u2007\u2009\u202f]", " ", _UNPRINTABLE.sub("", text))
    return unicodedata.normalize("NFC", text)


def one_line(text: str) -> str:
    return " ".join((text if text.isascii() and text.isprintable() else tidy(text)).split())


def slug(text: str) -> str:
    """A name that is safe as a file name and as part of an id. Empty when the text has no letter or digit."""
    bare = "".join(each for each in unicodedata.normalize("NFKD", text) if not unicodedata.combining(each))
    words = re.findall(r"[^\W_]+", unicodedata.normalize("NFC", bare).lower())
    return "-".join(words)[:60].strip("-")
