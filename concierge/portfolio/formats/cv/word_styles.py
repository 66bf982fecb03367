"""How a run of Word text looks, once its styles are applied. python-docx searches all styles anew for every run."""

import re
from dataclasses import dataclass
from typing import Any, TypeAlias

from docx.oxml.ns import qn

_Properties: TypeAlias = dict[str, str]  # by the name of the XML element, such as "sz"

_VALUE, _OF_RUN, _OF_PARAGRAPH, _NUMBERING = qn("w:val"), qn("w:rPr"), qn("w:pPr"), qn("w:numPr")
_NAME_STARTS = len(qn("w:p")) - 1
_LONGEST_LINEAGE = 10


@dataclass(frozen=True, slots=True)
class Formatting:
    properties: _Properties

    @property
    def size(self) -> float:
        half_points = self.properties.get("sz", "")
        return int(half_points) / 2 if half_points.isdecimal() else 11.0

    @property
    def bold(self) -> bool:
        return self._is_on("b")

    @property
    def italic(self) -> bool:
        return self._is_on("i")

    @property
    def is_unseen(self) -> bool:
        return any(map(self._is_on, ("vanish", "strike", "dstrike")))

    @property
    def heading_level(self) -> int | None:
        """Zero for a title."""
        level = re.match(r"(?i)heading (\d)|title", self.properties.get("name", ""))
        return int(level[1] or 0) if level else None

    @property
    def depth(self) -> int:
        """Of a bullet."""
        if self.properties.get("numId", "0") == "0" or self.heading_level is not None:
            return 0
        level = self.properties.get("ilvl", "")
        return 1 + (int(level) if level.isdecimal() else 0)

    def _is_on(self, name: str) -> bool:
        return self.properties.get(name, "0") not in ("0", "false", "off")


class Styles:
    def __init__(self, styles: Any) -> None:
        elements = styles.findall(qn("w:style"))
        self._own = {each.get(qn("w:styleId")): _values(each) | _formatting_of(each) for each in elements}
        self._inherited: dict[str, _Properties] = {}
        self._usual = next(iter(styles.xpath("w:style[@w:type='paragraph'][@w:default='1']/@w:styleId")), "")
        self._defaults = _values(next(iter(styles.xpath("w:docDefaults/w:rPrDefault/w:rPr")), None))

    def of_paragraph(self, paragraph: Any) -> Formatting:
        own = _formatting_of(paragraph)
        return Formatting(self._defaults | self._style(own.get("pStyle", self._usual)) | own)

    def of_run(self, run: Any, paragraph: Formatting) -> Formatting:
        own = _values(run.find(_OF_RUN))
        return Formatting(paragraph.properties | self._style(own.get("rStyle", "")) | own) if own else paragraph

    def _style(self, name: str) -> _Properties:
        if name not in self._inherited:
            properties, parent = self._own.get(name, {}), self._own.get(name, {})
            for _ in range(_LONGEST_LINEAGE):
                parent = self._own.get(parent.get("basedOn"), {})
                properties = parent | properties
            self._inherited[name] = properties
        return self._inherited[name]


def _formatting_of(element: Any) -> _Properties:
    layout = element.find(_OF_PARAGRAPH)
    numbering = None if layout is None else layout.find(_NUMBERING)
    return _values(layout) | _values(numbering) | _values(element.find(_OF_RUN))


def _values(parent: Any) -> _Properties:
    children = () if parent is None else parent
    return {each.tag[_NAME_STARTS:]: each.get(_VALUE, "1") for each in children if isinstance(each.tag, str)}
