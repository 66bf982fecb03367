"""The connection test: does the server answer, stream and call tools?"""

import asyncio
import difflib
import time
from contextlib import aclosing

from concierge.brains.model.faults import Fault
from concierge.brains.model.messages import Message
from concierge.brains.model.prompt import tool_descriptions
from concierge.brains.model.reply import Reply
from concierge.brains.model.server import Request, Server
from concierge.events import ServerTested
from concierge.settings import Settings

_TRIAL = (Message("user", 'Call search_portfolio with the query "projects". Say nothing else.'),)
_MOST_TOKENS = 200


async def probe_server(settings: Settings) -> ServerTested:
    """Nothing of the portfolio's or a visitor's is sent."""
    if not settings.model:
        return ServerTested(False, "No model is named, so the built-in brain answers and nothing is sent anywhere.")
    server = Server(settings)
    try:
        listed = {str(entry.get("id")): entry for entry in await server.models()}
        try:
            report = await _try_a_call(server, settings)
        except Fault as fault:
            close = difflib.get_close_matches(settings.model, listed, cutoff=0) if settings.model not in listed else []
            return ServerTested(False, f"{fault} The server offers {', '.join(close)}." if close else str(fault))
    except Fault as fault:
        return ServerTested(False, str(fault))
    finally:
        await server.aclose()
    if ends := listed.get(settings.model, {}).get("shutdown_date"):
        report += f" The provider will shut this model down on {ends}: choose another before then."
    return ServerTested(True, report)


async def _try_a_call(server: Server, settings: Settings) -> str:
    reply, began = Reply(), time.monotonic()
    deadline = asyncio.get_running_loop().time() + settings.seconds_per_turn
    async with aclosing(server.stream(Request(_TRIAL, tool_descriptions(), _MOST_TOKENS), reply, deadline)) as texts:
        async for _ in texts:
            pass
    answered = f"{settings.model} at {server.host} answered in {time.monotonic() - began:.1f} s"
    if any(call.name == "search_portfolio" for call in reply.calls()):
        return f"{answered}, and can call tools."
    return f"{answered}, but did not call a tool. It can answer from the first search, but not plan a tour."
