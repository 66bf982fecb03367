"""How servers differ in what they accept. A preset is the first guess, and a refusal corrects it."""

from dataclasses import dataclass, replace
from typing import Literal

from concierge.keys import is_on_this_computer, origin, server_address
from concierge.settings import Settings

_LONGEST_REPLY, _LONGEST_REPLY_WITH_THOUGHT = 1000, 4000  # tokens; vLLM refuses a limit that its context cannot hold


@dataclass(frozen=True, slots=True)
class Dialect:
    token_limit: str = "max_tokens"
    effort: Literal["none", "low"] | None = None  # "none" stops the model thinking; OpenAI allows tools only then
    has_thinking_switch: bool = False  # DeepSeek's way to stop it
    thinks: bool = False  # whatever it is told, and its thoughts count towards the token limit
    temperature: float | None = None
    reports_usage: bool = True
    # Where Gemini wants a signature on calls that it did not make: directly, and through OpenRouter.
    signature_field: Literal["extra_content", "reasoning_details"] | None = None
    wants_reasoning_back: bool = False


PRESETS = {
    "openai": Dialect(token_limit="max_completion_tokens", effort="none"),
    "ollama": Dialect(effort="none", temperature=0.2),
    "llama.cpp": Dialect(effort="none", temperature=0.2),
    "other": Dialect(),
}
_OPENROUTER = "openrouter.ai"
_BY_HOST = {
    "api.openai.com": PRESETS["openai"],
    "generativelanguage.googleapis.com": Dialect(effort="low", thinks=True, signature_field="extra_content"),
    "api.deepseek.com": Dialect(has_thinking_switch=True, wants_reasoning_back=True),
    _OPENROUTER: Dialect(thinks=True),
}
_BY_PORT = {11434: PRESETS["ollama"], 8080: PRESETS["llama.cpp"]}


def dialect_for(settings: Settings) -> Dialect:
    _, host, port = origin(server_address(settings))
    if settings.provider in ("auto", "other") and host in _BY_HOST:
        if host == _OPENROUTER and "gemini" in settings.model.lower():
            return replace(_BY_HOST[host], effort="low", signature_field="reasoning_details")
        return _BY_HOST[host]
    return PRESETS.get(settings.provider) or _BY_PORT.get(port, PRESETS["other"])


def may_load_first(settings: Settings) -> bool:
    """A server of one's own may load its model on a request. A hosted service has it ready, and uses HTTPS."""
    address = server_address(settings)
    return settings.provider in ("ollama", "llama.cpp") or is_on_this_computer(address) or origin(address)[0] == "http"


def corrected(dialect: Dialect, complaint: str) -> Dialect:
    """The dialect without what the server has complained of. Unchanged if the complaint is about something else."""
    other_limit = "max_tokens" if dialect.token_limit == "max_completion_tokens" else "max_completion_tokens"
    cures = {
        dialect.token_limit: replace(dialect, token_limit=other_limit),
        "reasoning_effort": replace(dialect, effort=None if dialect.effort else "none"),
        "temperature": replace(dialect, temperature=None),
        "stream_options": replace(dialect, reports_usage=False),
        "reasoning details": replace(dialect, signature_field="reasoning_details"),
        "thought_signature": replace(dialect, signature_field=dialect.signature_field or "extra_content"),
        "reasoning_content": replace(dialect, wants_reasoning_back=not dialect.wants_reasoning_back),
    }
    return next((cure for name, cure in cures.items() if name in complaint and cure != dialect), dialect)


def options(dialect: Dialect, most_tokens: int) -> dict[str, object]:
    """Never top_p, n, tool_choice or parallel_tool_calls: some server refuses or ignores each."""
    wanted = {
        dialect.token_limit: min(most_tokens, _LONGEST_REPLY_WITH_THOUGHT if dialect.thinks else _LONGEST_REPLY),
        "reasoning_effort": dialect.effort,
        "thinking": {"type": "disabled"} if dialect.has_thinking_switch else None,
        "temperature": dialect.temperature,
        "stream_options": {"include_usage": True} if dialect.reports_usage else None,
    }
    return {name: value for name, value in wanted.items() if value is not None}
