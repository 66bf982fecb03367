"""Pages that another file keeps unpublished: a bundle's index, a section's cascade, or the site's config.

A page's own flags are judged when it is read. Here it is opened only if it could overrule what it inherits.
"""

import re
from collections.abc import Collection, Iterator
from contextlib import suppress
from fnmatch import fnmatchcase
from pathlib import Path, PurePosixPath

from concierge.portfolio.fields import Fields, list_of, names_of, text_of
from concierge.portfolio.formats.site_map import PAGE_SUFFIXES
from concierge.portfolio.limits import Unreadable
from concierge.portfolio.syntax.data import DATA_SUFFIXES, Table, Value, parse_data
from concierge.portfolio.syntax.front_matter import split_page
from concierge.portfolio.syntax.text import read_text
from concierge.portfolio.unpublished import PUBLISH_DATE_KEYS, is_future, why_unpublished
from concierge.portfolio.vocabulary import key_form, known_section

_JEKYLL_CONFIG = re.compile(r"_config\.(?:ya?ml|toml)")
_HUGO_CONFIG = re.compile(r"(?:config/_default/)?(?:hugo|config)\.(?:toml|ya?ml|json)")
_MAY_HIDE = re.compile(r"(?i)draft|publish|private|hidden|cascade|exclude|expir|ignorefiles|collections")
_JEKYLL_FOLDERS = ("_posts", "_data")


class _Broken(Exception):
    """A file whose rules cannot be read. What it governs stays hidden until it is mended."""


def unpublished_files(root: Path, files: Collection[str], names: Collection[str]) -> dict[str, str]:
    """Those of `files` that must not be shown, each with the reason. `names` is every file under the root."""
    site, hidden = _Site(root, names), {}
    for name in files:
        try:
            why = site.why_unpublished(name)
        except _Broken as broken:
            why = f"{broken} cannot be read, and may hide it"
        if why:
            hidden[name] = why
    return hidden


class _Site:
    def __init__(self, root: Path, names: Collection[str]) -> None:
        self._root = root
        self._jekyll = next(filter(_JEKYLL_CONFIG.fullmatch, sorted(names)), None)
        self._hugo = max(filter(_HUGO_CONFIG.fullmatch, names), key=lambda name: "hugo" in name, default=None)
        self._tables: dict[str, Table | None] = {}
        self._indexes: dict[str, list[str]] = {}
        for name in names:
            folder, _, file = name.rpartition("/")
            if file.lower().startswith(("index.", "_index.")) and file.lower().endswith(PAGE_SUFFIXES):
                self._indexes.setdefault(folder, []).append(name)

    def why_unpublished(self, name: str) -> str:
        if name in (self._jekyll, self._hugo):
            return ""
        path = PurePosixPath(name)
        why = (self._jekyll and self._by_jekyll(name, self._jekyll)) or (self._hugo and self._by_hugo(name, self._hugo))
        if why or path.suffix.lower() not in PAGE_SUFFIXES:
            return why or ""
        return self._by_index(path) or self._by_inheritance(path) or self._by_date(path)

    def _by_jekyll(self, name: str, config: str) -> str:
        settings = Fields(self._table(config))
        if any(_covers(pattern, name) for pattern in names_of(settings.value(("include",))) if "/" in pattern):
            return ""
        if any(_covers(pattern, name) for pattern in names_of(settings.value(("exclude",)))):
            return f"{config} excludes it"
        collections = settings.value(("collections",))
        declared = [f"_{each}" for each in (collections if isinstance(collections, Table) else names_of(collections))]
        published = {*_JEKYLL_FOLDERS, *declared, *(each.strip("/") for each in names_of(settings.value(("include",))))}
        # A theme may declare collections in a config of its own, which is not here to be read.
        by_theme = not collections and settings.key(("theme", "remotetheme"))
        for folder in name.split("/")[:-1] if not name.endswith(".bib") else ():  # a plug-in publishes those
            if folder.startswith("_") and folder not in published and not (by_theme and known_section(folder)):
                return f"{config} does not declare {folder} as a collection"
        return ""

    def _by_hugo(self, name: str, config: str) -> str:
        for pattern in list_of(Fields(self._table(config)).value(("ignorefiles",))):
            with suppress(re.error):
                if pattern and re.search(text_of(pattern), f"/{name}"):
                    return f"{config} ignores it"
        return ""

    def _by_index(self, path: PurePosixPath) -> str:
        for index in self._indexes_above(path):
            folder, fields = PurePosixPath(index).parent, Fields(self._table(index))
            is_section = PurePosixPath(index).name.startswith("_")
            is_bundle = not is_section and len(_below_content(folder).parts) > 1
            # A section that is merely not built still has its pages.
            flags = Table({key: each for key, each in fields.table.items() if is_bundle or key_form(key) != "build"})
            if (is_bundle or (is_section and _below_content(folder).parts)) and why_unpublished(Fields(flags)):
                return f"{index} is unpublished"
            if is_bundle and self._hugo and not fields.flag(("headless",)):
                return f"Hugo makes no page of a file beside {index}"
        return ""

    def _by_inheritance(self, path: PurePosixPath) -> str:
        inherited: dict[str, Value] = {}
        giver = ""
        for name, values in self._defaults(path):
            inherited |= _by_key_form(values)
            giver = name if why_unpublished(Fields(values)) else giver
        if not giver:
            return ""
        why = why_unpublished(Fields(Table(inherited | _by_key_form(self._own(path)))))
        return why and f"{why}, from {giver}"

    def _by_date(self, path: PurePosixPath) -> str:
        """Both generators hold back a page that is dated in the future, unless they are told otherwise."""
        config = self._hugo or self._jekyll
        if not config or Fields(self._table(config)).flag(("buildfuture", "future")):
            return ""
        own = Fields(self._own(path))
        has_own_time = self._hugo and re.search(r"\d{4}", own.text(PUBLISH_DATE_KEYS))
        return "it is dated in the future" if not has_own_time and is_future(own.text(("date",))) else ""

    def _defaults(self, path: PurePosixPath) -> Iterator[tuple[str, Table]]:
        """Values that the page inherits, each with the file that gives it. The nearest come last."""
        if self._jekyll:
            rules = _tables(Fields(self._table(self._jekyll)).value(("defaults",)))
            for rule in sorted(rules, key=lambda rule: len(rule.nested(("scope",)).text(("path",)))):
                if _in_scope(rule.nested(("scope",)), path):
                    yield self._jekyll, rule.nested(("values",)).table
        for name in filter(None, (self._hugo, *self._indexes_above(path))):
            for rule in reversed(_tables(Fields(self._table(name)).value(("cascade",)))):
                if _is_target(rule.nested(("target",)), path):
                    yield name, Table({**rule.table, **rule.nested(("params",)).table})

    def _indexes_above(self, path: PurePosixPath) -> list[str]:
        folders = [str(folder) for folder in reversed(path.parents[:-1])]
        if path.name.lower().startswith(("index.", "_index.")):
            folders = folders[:-1]
        return [index for folder in folders for index in sorted(self._indexes.get(folder, ()))]

    def _own(self, path: PurePosixPath) -> Table:
        try:
            return self._table(str(path))
        except _Broken:  # the owner hears of it when the page is read
            return Table()

    def _table(self, name: str) -> Table:
        if name not in self._tables:
            self._tables[name] = _read_table(self._root / name)
        if (table := self._tables[name]) is None:
            raise _Broken(name)
        return table


def _read_table(file: Path) -> Table | None:
    text, suffix = "", file.suffix.lower()
    try:
        text = read_text(file)
        value = parse_data(text, suffix) if suffix in DATA_SUFFIXES else split_page(text).table
    except Unreadable:
        return None if not text or _MAY_HIDE.search(text) else Table()
    return value if isinstance(value, Table) else Table()


def _tables(value: Value) -> list[Fields]:
    return [Fields(each) for each in list_of(value) if isinstance(each, Table)]


def _by_key_form(table: Table) -> dict[str, Value]:
    return {key_form(key): value for key, value in table.items()}


def _below_content(path: PurePosixPath) -> PurePosixPath:
    parts = path.parts
    return PurePosixPath(*parts[parts.index("content") + 1 :]) if "content" in parts else path


def _covers(pattern: str, name: str) -> bool:
    """Jekyll's patterns name a file or a folder from the root, and may hold wildcards."""
    pattern = pattern.removeprefix("./").strip("/")
    return fnmatchcase(name, pattern) or fnmatchcase(name, f"{pattern}/*")


def _in_scope(scope: Fields, path: PurePosixPath) -> bool:
    collection = next((part[1:] for part in path.parts[:-1] if part.startswith("_")), "pages")
    folder = scope.text(("path",)).strip("./")
    return scope.text(("type",)) in ("", collection) and (not folder or _covers(folder, str(path)))


def _is_target(target: Fields, path: PurePosixPath) -> bool:
    page = _below_content(path.parent if path.stem in ("index", "_index") else path.with_suffix(""))
    kind = "section" if path.stem == "_index" else "page"
    patterns = _alternatives(target.text(("path",)).lower() or "*")
    return (
        any(fnmatchcase(f"/{page}".lower(), "/" + each.lstrip("/")) for each in patterns)
        and any(fnmatchcase(kind, each) for each in _alternatives(target.text(("kind",)) or "*"))
        and target.text(("environment",)) != "development"
    )


def _alternatives(pattern: str) -> list[str]:
    """Hugo's patterns may hold a choice, as "/{jobs,clients}/**" does."""
    found = re.fullmatch(r"(.*?)\{([^{}]*)\}(.*)", pattern)
    return [found[1] + each.strip() + found[3] for each in found[2].split(",")] if found else [pattern]
