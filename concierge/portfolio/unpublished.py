"""The ways in which people mark a file, a folder or an entry as not for the public. Each answer is the reason."""

import re
from contextlib import suppress
from datetime import date
from pathlib import PurePosixPath

from concierge.portfolio.date_parser import NotADate, parse_period
from concierge.portfolio.fields import Fields, text_of
from concierge.portfolio.syntax.data import Table
from concierge.portfolio.vocabulary import ITEM_KEYS, known_section

PUBLISH_DATE_KEYS = ("publishdate", "pubdate", "published", "publishat", "publishon", "embargountil")
_EXPIRY_KEYS = ("expirydate", "unpublishdate")
_STATUS_KEYS = ("status", "visibility", "access", "privacy", "state")
_HIDING_WORDS = frozenset("draft drafts private hidden unpublished unlisted confidential secret secrets".split())
_HIDING_STATUSES = _HIDING_WORDS | {"internal", "protected", "embargoed", "trash"}
_HIDING_NAMES = frozenset("wip nda trash internal donotpublish donotshare notforpublication notpublic".split())
_FILLERS = frozenset("my old notes stuff files docs documents and".split())
_PARTS_OF_A_PAGE = frozenset(("toc", "navigation", "footer", "title"))  # as in `hide: toc`


def why_flagged(fields: Fields) -> str:
    for key in fields.table:
        one = Fields(Table({key: fields.table[key]}))
        value = text_of(fields.table[key])
        if (
            (one.flag(ITEM_KEYS["draft"]) and value not in _PARTS_OF_A_PAGE)
            or one.flag(ITEM_KEYS["published"]) is False
            or _HIDING_STATUSES.intersection(one.text(_STATUS_KEYS).lower().split()[:1])
        ):
            return f"it has {key}: {value[:20]}"
    if fields.flag(("password",)):
        return "it has a password"
    build = fields.nested(("build",))
    render, listed = (build.text((key,)).lower() for key in ("render", "list"))
    # A page that is listed but has no address of its own is still on show.
    return "it is never built" if (listed or render) in ("never", "false") else ""


def why_unpublished(fields: Fields, section: str = "") -> str:
    """For a page, which may also have a time to appear and to go. A certificate's expiry is its own."""
    if why := why_flagged(fields):
        return why
    if is_future(when := fields.text(PUBLISH_DATE_KEYS)):
        return f"it is not published until {when[:10]}"
    expiry = _day(fields.text(_EXPIRY_KEYS)) if known_section(section) != "certifications" else ""
    return f"it expired on {expiry}" if expiry and expiry <= str(date.today()) else ""


def is_draft(fields: Fields) -> bool:
    return bool(why_unpublished(fields))


def may_be_flagged(text: str) -> bool:
    """For a file that cannot be parsed: whether any one of its lines would hide it."""
    pairs = re.findall(r"(?m)^\W*([\w-]+)[\"' ]*[:=][\"' ]*([\w-]+)", text)
    fenced = re.match(r"(?sm)\W*?^(---|\+\+\+)\s.*?^\1", text)  # a draft in the prose below is no flag
    flag = r"(?i)(?<![a-z])(?:is)?drafts?(?![a-z]|[\"' :=]+(?:false|no)\b)|(?:render|list)\W+never"
    is_mentioned = re.search(flag, fenced[0] if fenced else text)
    return bool(is_mentioned) or any(is_draft(Fields(Table({key: value}))) for key, value in pairs)


def is_future(written: str) -> bool:
    return _day(written) > str(date.today())


def hidden_folder(name: str) -> str:
    """The folder that hides this file, such as "projects/private", if there is one."""
    folders = name.split("/")[:-1]
    return next(("/".join(folders[: depth + 1]) for depth, each in enumerate(folders) if is_hiding(each)), "")


def has_hiding_name(name: str) -> bool:
    """As "private.md", "kelp.draft.md" and "kelp (draft).md" have, and "draft-horses.md" has not."""
    return is_hiding(re.split(r"[.(\[]", PurePosixPath(name).stem)[-1])


def is_hiding(name: str) -> bool:
    words = [word for word in re.findall(r"[^\W\d_]+", name.lower()) if word not in _FILLERS]
    if "".join(words) in _HIDING_NAMES:
        return True
    # "Private projects" may be a hobby, but "draft projects" are drafts.
    rest = [word for word in words if word not in _HIDING_WORDS]
    return rest != words and (not rest or ("private" not in words and all(map(known_section, rest))))


def _day(written: str) -> str:
    if exact := re.match(r"\d{4}-\d\d-\d\d", written):  # also 9999-01-01, which is no date in a career
        return exact[0]
    with suppress(NotADate):
        return str(parse_period(written, None).start or "") if re.search(r"\d{4}", written) else ""
    return ""
