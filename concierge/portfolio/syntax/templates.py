"""Removing what site generators would have run: Liquid, Hugo shortcodes, MDX and their kin."""

import re

_CODE = r"(?P<code>^ {0,3}```.*?(?:^ {0,3}```|\Z)|`[^`\n]+`|\\.)"
_SYNTAX = (
    r"\{%-? *(?P<liquid>highlight|capture|for)\b.{0,5000}?\{%-? *end(?P=liquid) *-?%\}",
    r"\{\{[<%] *(?P<hugo>highlight|mermaid|chart|math)\b.{0,5000}?\{\{[<%] */(?P=hugo) *[>%]\}\}",
    r"\{%[^{}]{0,2000}?%\}|\{\{[^{}]{0,2000}\}\}",
    r"\{:[^{}\n]{0,200}\}|\{#[\w-]+\}|^:::[^\n]*|\[!(?:NOTE|TIP|WARNING|IMPORTANT|CAUTION)\]",
)
_MDX = (
    r"^import\s[^;'\"]{0,500}['\"][^\n]*|^export\s.*?(?=\n\n|\Z)",
    r"</?(?:[A-Z][\w.]*|[a-z]+(?=\s[^<>]*=\{))(?:[^<>{}]|\{(?:[^{}]|\{[^{}]*\})*\}){0,2000}>",
    r"\{(?:[^{}]|\{[^{}]*\}){0,2000}\}",
)
_IN_MARKDOWN, _IN_MDX = (
    re.compile("|".join((_CODE, *patterns)), re.DOTALL | re.MULTILINE) for patterns in (_SYNTAX, (*_MDX, *_SYNTAX))
)
_PICTURE = re.compile(r"""\b(?:src|path|image)=["']([^"'<>]+\.(?:png|jpe?g|webp|gif|svg))["']""", re.IGNORECASE)
_PIPED_PATH = re.compile(r"""\{\{ *["']([^"']+)["'] *\|""")


def strip_templates(text: str, *, mdx: bool = False) -> str:
    """Lines keep their numbers, and a picture that a tag shows is kept as an ordinary one."""
    return (_IN_MDX if mdx else _IN_MARKDOWN).sub(_stand_in, text)


def _stand_in(found: re.Match[str]) -> str:
    if found["code"]:
        return found["code"]
    if path := _PIPED_PATH.match(found[0]):
        return path[1]
    picture = _PICTURE.search(found[0])
    return (f"![](<{picture[1]}>)" if picture else "") + "\n" * found[0].count("\n")
