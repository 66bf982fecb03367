"""The commands for an owner's files: check, init and import."""

import argparse
import json
import shlex
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from concierge.portfolio.model import Item, Portfolio


def add_commands(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    check = commands.add_parser("check", help="list what a portfolio holds, and what is wrong with it")
    check.add_argument("path", nargs="?", type=Path, metavar="PATH", help="a folder or file (default: the one in use)")
    check.add_argument("--json", action="store_true", help="print one JSON object")
    check.set_defaults(run=_check)

    init = commands.add_parser("init", help="start a portfolio folder to fill in")
    init.add_argument("folder", type=Path, metavar="DIR", help="a new or empty folder")
    init.set_defaults(run=_init)

    convert = commands.add_parser("import", help="turn a CV, a site or a LinkedIn export into a portfolio folder")
    convert.add_argument("source", type=Path, metavar="SOURCE", help="the file or folder to read")
    convert.add_argument("folder", type=Path, metavar="DIR", help="a new or empty folder")
    convert.set_defaults(run=_import)


def _check(arguments: argparse.Namespace) -> int:
    from concierge import paths
    from concierge.portfolio.model import Portfolio
    from concierge.portfolio.reading import NothingRead, read_portfolio
    from concierge.settings import load_settings

    path = arguments.path or getattr(arguments, "content", None) or load_settings().content or paths.sample_folder()
    try:
        portfolio = read_portfolio(Path(path))
    except NothingRead as error:
        portfolio = Portfolio(problems=error.problems)
    print(json.dumps(_as_json(portfolio)) if arguments.json else _report(portfolio))
    return _exit_code(portfolio)


def _init(arguments: argparse.Namespace) -> int:
    from concierge.portfolio.starter import write_starter

    write_starter(arguments.folder)
    print(f"Started a portfolio in {arguments.folder}. Fill in its files, beginning with profile.md.")
    print(_next_step(arguments.folder))
    return 0


def _import(arguments: argparse.Namespace) -> int:
    from concierge.portfolio.reading import read_portfolio
    from concierge.portfolio.writer import write_folder

    portfolio = read_portfolio(arguments.source)
    write_folder(portfolio, arguments.folder)
    print(f"{_report(portfolio)}\n\nWritten to {arguments.folder}.\n{_next_step(arguments.folder)}")
    return _exit_code(portfolio)


def _next_step(folder: Path) -> str:
    return f"To try it: concierge --content {shlex.quote(str(folder))}"


def _exit_code(portfolio: "Portfolio") -> int:
    return int(any(problem.unreadable for problem in portfolio.problems))


def _report(portfolio: "Portfolio") -> str:
    from concierge.portfolio.periods import period_in_words

    lines = [", ".join(filter(None, (portfolio.profile.name, portfolio.profile.headline))) or "No name is given."]
    for section in portfolio.sections:
        lines += ["", f"{section.capitalize()} ({len(portfolio.section(section))})"]
        for item in portfolio.section(section):
            lines.append("  " + " | ".join(filter(None, (item.title, item.organisation, period_in_words(item)))))
    lines += ["", f"Skills: {sum(len(group.skills) for group in portfolio.skills)}. FAQ: {len(portfolio.faq)}."]
    for heading, unreadable in (("Could not be read", True), ("To look over", False)):
        if problems := [problem for problem in portfolio.problems if problem.unreadable is unreadable]:
            lines += ["", f"{heading} ({len(problems)})", *(f"  {problem}" for problem in problems)]
    return "\n".join(lines if portfolio.problems else [*lines, "No problems."])


def _as_json(portfolio: "Portfolio") -> dict[str, object]:
    return {
        "name": portfolio.profile.name,
        "items": [_item_as_json(item) for item in portfolio.items],
        "problems": [
            {"file": str(each.file), "line": each.line, "message": each.message, "unreadable": each.unreadable}
            for each in portfolio.problems
        ],
    }


def _item_as_json(item: "Item") -> dict[str, object]:
    return {
        "id": item.id,
        "section": item.section,
        "title": item.title,
        "organisation": item.organisation,
        "start": item.start and str(item.start),
        "end": item.end and str(item.end),
        "ongoing": item.ongoing,
        "tags": list(item.tags),
    }
