import json
import os
import sys

import pytest
from mcp import Client, MCPError, StdioServerParameters, stdio_client

from concierge.records.inbox import Inbox

FILES = {
    "profile.md": "---\nname: Ada Moss\nemail: ada@example.com\n---\nI bake.",
    "experience/crumb.md": "---\ntitle: Baker\norganisation: Crumb\nstart: 2019-01\nend: 2021-12\ntags: [Xero]\n---\n"
    "- Baked 400 loaves a night",
    "experience/secret.md": "---\ntitle: SECRET job\ndraft: true\n---\nBaked SECRET loaves.",
}


async def test_the_sdks_client_gets_tools_and_resources_and_nothing_private(tmp_path):
    for name, text in FILES.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text)
    Inbox().add("SECRET message", "sam@example.com", "token")
    arguments = ["-m", "concierge", "mcp", "--content", str(tmp_path)]
    server = StdioServerParameters(command=sys.executable, args=arguments, env=dict(os.environ))
    given = []

    async with Client(stdio_client(server)) as client:

        async def call(name, **arguments):
            result = await client.call_tool(name, arguments)
            given.append(result.content[0].text)
            return None if result.is_error else json.loads(given[-1])

        tools = (await client.list_tools()).tools
        assert {tool.name for tool in tools} == {"search_portfolio", "query_portfolio", "read_item", "match_role"}
        assert all(tool.annotations.read_only_hint for tool in tools)
        assert "Baked 400 loaves a night" in (await call("search_portfolio", query="SECRET loaves"))[0]["passages"]
        assert (await call("query_portfolio", operation="duration"))["time in all"] == "3 years"
        assert (await call("match_role", text="You must have used Xero."))["requirements"][0]["verdict"] == "shown"
        assert await call("read_item", id="experience/other") is None
        assert await call("leave_message") is None

        resources = (await client.list_resources()).resources
        assert [each.name for each in resources] == ["profile", "experience/crumb"]
        given += [(await client.read_resource(each.uri)).contents[0].text for each in resources]
        assert json.loads(given[-2])["email"] == "ada@example.com"
        with pytest.raises(MCPError):
            await client.read_resource("portfolio:///experience/secret")

    assert "SECRET" not in " ".join(given)
