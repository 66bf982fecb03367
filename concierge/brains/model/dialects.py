"""How servers differ in what they accept. A preset is the first guess, and a refusal corrects it."""

from dataclasses import dataclass, replace

from concierge.keys import origin, server_address
from concierge.settings import Settings


@dataclass(frozen=True, slots=True)
class Dialect:
    token_limit: str = "max_tokens"
    effort_none: bool = False  # stops the model thinking; OpenAI allows tools only then
    temperature: float | None = None
    reports_usage: bool = True
    wants_signatures: bool = False  # on calls that the model did not make, too
    wants_reasoning_back: bool = False
    slow_to_start: bool = False  # it may have to load the model first


PRESETS = {
    "openai": Dialect(token_limit="max_completion_tokens", effort_none=True),
    "ollama": Dialect(effort_none=True, temperature=0.2, slow_to_start=True),
    "llama.cpp": Dialect(effort_none=True, temperature=0.2, slow_to_start=True),
    "other": Dialect(),
}
_BY_HOST = {
    "api.openai.com": PRESETS["openai"],
    "generativelanguage.googleapis.com": Dialect(wants_signatures=True),
    "api.deepseek.com": Dialect(wants_reasoning_back=True),
}
_BY_PORT = {11434: PRESETS["ollama"], 8080: PRESETS["llama.cpp"]}


def dialect_for(settings: Settings) -> Dialect:
    _, host, port = origin(server_address(settings))
    if settings.provider in ("auto", "other") and host in _BY_HOST:
        return _BY_HOST[host]
    return PRESETS.get(settings.provider) or _BY_PORT.get(port, PRESETS["other"])


def corrected(dialect: Dialect, complaint: str) -> Dialect:
    """The dialect without what the server has complained of. Unchanged if the complaint is about something else."""
    other_limit = "max_tokens" if dialect.token_limit == "max_completion_tokens" else "max_completion_tokens"
    cures = {
        dialect.token_limit: replace(dialect, token_limit=other_limit),
        "reasoning_effort": replace(dialect, effort_none=not dialect.effort_none),
        "temperature": replace(dialect, temperature=None),
        "stream_options": replace(dialect, reports_usage=False),
        "thought_signature": replace(dialect, wants_signatures=True),
        "reasoning_content": replace(dialect, wants_reasoning_back=not dialect.wants_reasoning_back),
    }
    return next((cure for name, cure in cures.items() if name in complaint and cure != dialect), dialect)


def options(dialect: Dialect, most_tokens: int) -> dict[str, object]:
    """Never top_p, n, tool_choice or parallel_tool_calls: some server refuses or ignores each."""
    wanted = {
        dialect.token_limit: most_tokens,
        "reasoning_effort": "none" if dialect.effort_none else None,
        "temperature": dialect.temperature,
        "stream_options": {"include_usage": True} if dialect.reports_usage else None,
    }
    return {name: value for name, value in wanted.items() if value is not None}
