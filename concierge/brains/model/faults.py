"""What went wrong with the model, in words that tell the owner what to do."""

import re

import openai

LOGIN_PAGE = (
    "The model server sent a web page, not a reply. Log in to this network in a browser, "
    "or check base_url, which usually ends in /v1."
)
_BILLING = re.compile(r"insufficient_quota|credit_balance|spend_limit|billing_hard_limit")
_LONGEST_COMPLAINT = 240


class Fault(Exception):
    """The model cannot finish this turn. The message is for the owner."""


class ServerFault(Fault):
    def __init__(self, reason: str, *, lasting: bool = False, retry_after: float | None = None) -> None:
        super().__init__(reason)
        self.lasting = lasting  # the next turn would only wait for the same
        self.retry_after = retry_after  # seconds; None when a second try is pointless


def explained(error: Exception, host: str, key: str) -> ServerFault:
    if isinstance(error, TimeoutError | openai.APITimeoutError):
        advice = "If it is only slow, raise seconds_per_turn."
        return ServerFault(f"The model server at {host} stalled and timed out. {advice}", lasting=True)
    if isinstance(error, openai.APIConnectionError):
        advice = "Check the network, any proxy, base_url and that the server is running."
        return ServerFault(f"The connection to the model server at {host} failed. {advice}", retry_after=0)
    if not isinstance(error, openai.APIError):
        return ServerFault(f"The model server at {host} sent a broken stream. See its log.")
    said = _complaint(error, key)
    if _BILLING.search(str(error.body)):
        return ServerFault(f"The account at {host} is out of quota. Add credit or raise its limit.", lasting=True)
    retry_after = 0 if "tool_use_failed" in str(error.body) else None
    if not isinstance(error, openai.APIStatusError):
        return ServerFault(f"The model server at {host} failed in mid-reply: {said}", retry_after=retry_after)
    status = error.status_code
    if status in (301, 302, 303, 307, 308, 511) or (status < 500 and said.startswith("<")):
        return ServerFault(LOGIN_PAGE, lasting=True)
    if status in (401, 403):  # the server's own words may quote the key
        problem = "refused the key" if key else "needs a key"
        advice = "Enter one in the desk's settings, or set CONCIERGE_API_KEY."
        return ServerFault(f"The model server at {host} {problem} ({status}). {advice}", lasting=True)
    if "reasoning_effort" in str(error.body):
        return ServerFault(f"This model is not supported: it cannot use tools without reasoning. {said}", lasting=True)
    if status in (408, 409, 429) or status >= 500:
        wait = error.response.headers.get("retry-after", "")
        retry_after = int(wait) if wait.isdecimal() else 0
    advice = {404: " Check model and base_url.", 429: " That is its rate limit."}.get(status, "")
    reason = f"The model server at {host} answered {status}: {said}{advice}"
    return ServerFault(reason, lasting=status in (402, 404), retry_after=retry_after)


def _upstream(body: dict[str, object]) -> object:
    """OpenRouter's own message is only "Provider returned error"."""
    metadata = body.get("metadata")
    return metadata.get("raw") if isinstance(metadata, dict) else None


def _complaint(error: openai.APIError, key: str) -> str:
    body = error.body[0] if isinstance(error.body, list) and error.body else error.body  # Gemini sends a list
    while isinstance(body, dict) and (inner := body.get("error") or _upstream(body) or body.get("message")):
        body = inner
    said = " ".join(str(body or error.message).split())
    return (said.replace(key, "[key]") if key else said)[:_LONGEST_COMPLAINT]
