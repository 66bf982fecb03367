"""The tools that a language model, or another agent, may call by name."""

import json
from collections.abc import Mapping
from typing import Any

from pydantic import ValidationError

from concierge.tools.message import LeaveMessage
from concierge.tools.query import QueryPortfolio
from concierge.tools.reading import ReadItem
from concierge.tools.role import MatchRole
from concierge.tools.screen import ShowOnScreen
from concierge.tools.search import SearchPortfolio
from concierge.tools.tool import Tool, ToolError
from concierge.tools.toolbox import Toolbox

Catalogue = Mapping[str, type[Tool[Any]]]


def _by_name(*tools: type[Tool[Any]]) -> Catalogue:
    return {tool.name: tool for tool in tools}


TOOLS = _by_name(SearchPortfolio, QueryPortfolio, ReadItem, ShowOnScreen, LeaveMessage)
READ_ONLY_TOOLS = _by_name(SearchPortfolio, QueryPortfolio, ReadItem, MatchRole)  # for `concierge mcp`


def call(tools: Toolbox, name: str, arguments: Mapping[str, object], known: Catalogue = TOOLS) -> str:
    """Run a model's call, and return the text that it should get back, faults included."""
    if name not in known:
        return f"Error: there is no tool called {json.dumps(name[:60])}. The tools are: {', '.join(known)}."
    try:
        tools.run(known[name].model_validate({key: value for key, value in arguments.items() if value is not None}))
    except ValidationError as error:
        faults = "; ".join(f"{'.'.join(map(str, each['loc']))}: {each['msg']}" for each in error.errors())
        return f"Error: wrong arguments for {name}. {faults}."
    except ToolError as error:
        return f"Error: {error}"
    return tools.steps[-1].result
