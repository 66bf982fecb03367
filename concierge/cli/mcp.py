"""`concierge mcp`: the portfolio for other agents."""

import argparse
import asyncio

from concierge.cli.options import add_content, settings_from
from concierge.cli.terminal import Terminal


def add_commands(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    parser = commands.add_parser(
        "mcp",
        help="serve the portfolio to an assistant",
        description="Serve search, queries and role matching over MCP, on standard input and output.",
    )
    add_content(parser)
    parser.set_defaults(run=serve)


def serve(options: argparse.Namespace) -> int:
    from concierge.app.mcp_server import PortfolioServer

    asyncio.run(PortfolioServer(settings_from(options), Terminal().report).run())
    return 0
