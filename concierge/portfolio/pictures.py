"""Finding the picture that a file names. Only local files inside the portfolio count."""

import os
import re
import warnings
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from urllib.parse import unquote

from concierge.portfolio.fields import Fields, list_of
from concierge.portfolio.limits import MEGABYTE, PICTURE_BYTES, PICTURE_PIXELS
from concierge.portfolio.model import Caption, Item
from concierge.portfolio.privacy import public_text
from concierge.portfolio.source import Source, is_inside
from concierge.portfolio.syntax.data import Table, Value
from concierge.portfolio.syntax.markdown import plain

PICTURE_SUFFIXES = (".png", ".jpg", ".jpeg", ".webp", ".gif", ".bmp", ".svg")
_FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP")
# Where site generators keep what a page calls /name.png.
_FOLDERS = ("", "images", "static", "public", "assets", "src", "assets/img", "assets/images", "assets/media",
            "static/images", "static/img", "src/assets", "src/images", "img")  # fmt: skip
_PATH_KEYS = ("src", "path", "image", "imagepath", "filename", "file", "url", "teaser", "feature")
CAPTION_KEYS = ("caption", "title", "alt", "alttext", "description")
# What cameras and exports call a file, which says nothing of what it shows.
_UNTELLING = frozenset(
    """img image dsc dscf dscn pxl photo picture pic screenshot screen shot at am pm hero cover featured main thumb
    thumbnail banner final copy edit export untitled frame artboard group v x""".split()
)


def picture_names(value: Value) -> Iterator[str]:
    for each in list_of(value):
        if isinstance(each, Table):
            yield from picture_names(Fields(each).value(_PATH_KEYS))
        elif isinstance(each, str) and each.lower() not in ("true", "false"):
            yield from filter(
                None, re.split(r"(?i)(?<=\.(?:png|jpg|gif|svg|ebp|peg)), *|(?<=\.(?:webp|jpeg)), *", each.strip())
            )


def written_captions(value: Value) -> dict[str, str]:
    """By each picture's name."""
    tables = (each for each in list_of(value) if isinstance(each, Table))
    return {name: Fields(each).text(CAPTION_KEYS) for each in tables for name in picture_names(each)}


def find_captions(written: Mapping[str, str], pictures: Iterable[Path], source: Source) -> tuple[Caption, ...]:
    texts = {}
    for name, text in written.items():
        with suppress(LookupError):  # the owner is told when the picture itself is looked for
            if text:
                texts[locate(name, source)] = public_text(plain(text), source)
    return tuple(Caption(each, texts[each]) for each in pictures if texts.get(each))


def caption_or_name(item: Item, picture: Path) -> str:
    """With no caption, "kelp-04-journey-map.jpg" in the item Kelp is "Journey map", and "IMG_0042.jpg" is nothing."""
    known = _UNTELLING | set(re.findall(r"\w+", f"{item.title} {item.name}".lower()))
    pieces = (re.sub(r"^\d+|\d+$", "", each) for each in re.findall(r"[^\W_]+", picture.stem))
    name = " ".join(each for each in pieces if len(each) > 1 and each.isalpha() and each.lower() not in known)
    return item.caption(picture) or name[:1].upper() + name[1:]


def find_pictures(named: Iterable[tuple[str, int | None]], source: Source) -> tuple[Path, ...]:
    found = []
    for name, line in named:
        try:
            check_picture(path := locate(name, source))
            found.append(path)
        except LookupError as error:
            source.warn(f"the image {name[:80]!r} {error}", line)
    return tuple(dict.fromkeys(found))


def locate(name: str, source: Source) -> Path:
    """Raises LookupError, with the cause and the fix."""
    if re.match(r"(?i)[a-z][a-z0-9+.-]+:|//", name):
        raise LookupError("is not a local file, and nothing is fetched. Save a copy in the portfolio and name that.")
    relative = re.sub(r"^[@~]/", "", name.replace("\\", "/")).lstrip("/")
    folders = (source.file.parent, *(source.root / folder for folder in _FOLDERS))
    spellings = [each for each in dict.fromkeys((relative, unquote(relative.split("?")[0]))) if "\0" not in each]
    for path in (Path(os.path.normpath(folder / each)) for folder in folders for each in spellings):
        if os.path.isfile(path) and is_inside(path, source.root):  # noqa: PTH113 (Path.is_file raises on a long name)
            return path
    if spellings and not is_inside(source.file.parent / spellings[0], source.root):
        raise LookupError(f"is outside the portfolio. Copy it into {source.root} and name the copy.")
    raise LookupError(f"was not found. Put it in {source.file.parent} or remove the line.")


def check_picture(path: Path) -> None:
    """Raises LookupError, with the cause and the fix."""
    from PIL import Image

    too_many_pixels = f"has more than {PICTURE_PIXELS // 1_000_000} million pixels. Scale it down."
    try:
        if path.stat().st_size > PICTURE_BYTES:
            raise LookupError(f"is over the limit of {PICTURE_BYTES // MEGABYTE} MB. Scale it down.")
        if path.suffix.lower() == ".svg":
            return _check_drawing(path.read_bytes())
        with warnings.catch_warnings(action="ignore"), Image.open(path, formats=_FORMATS) as picture:
            if picture.width * picture.height > PICTURE_PIXELS:
                raise LookupError(too_many_pixels)
    except Image.DecompressionBombError:
        raise LookupError(too_many_pixels) from None
    except (OSError, ValueError):
        raise LookupError("could not be opened as a picture. Save it as PNG or JPEG.") from None


def _check_drawing(markup: bytes) -> None:
    if b"<svg" not in markup or re.search(
        rb"""<!ENTITY|<(?:\w+:)?(?:image|use|feImage)\b[^<>]*href\s*=\s*["'](?!#|data:)""", markup
    ):
        raise LookupError("is not a self-contained SVG drawing. Save it as PNG or JPEG.")
