from datetime import date

import pytest

from concierge.portfolio.dates import PartialDate
from concierge.portfolio.model import Block, BlockKind, Item, Portfolio
from concierge.search.index import Index
from concierge.tools.query import QueryPortfolio
from concierge.tools.stage import Stage
from concierge.tools.tool import ToolError
from concierge.tools.toolbox import Toolbox


def item(name, section, title, organisation, start, end, tags=(), line=""):
    start, finish = (when and PartialDate(*when) for when in (start, end))
    body = (Block(BlockKind.BULLET, line),) if line else ()
    return Item(name, section, title, organisation, start, finish, bool(start and not end), tags=tags, body=body)


PORTFOLIO = Portfolio(
    items=(
        item("head", "experience", "Head Teacher", "Ash School", (2022, 9), None, ("Go", "SQL")),
        item("deputy", "experience", "Deputy", "Ash School", (2020, 9), (2022, 8), ("SQL",)),
        item("tutor", "experience", "Tutor", "Birch", (2016, 7), (2020, 9), line="Had a go at rowing"),
        item("summer", "experience", "Guide", "Cedar", (2014, 6), (2014, 8)),
        item("undated", "projects", "Atlas", None, None, None, line="Written in Go"),
        item("degree", "education", "BA History", "Dunn", (2013, 9), (2016, 6)),
    )
)


def ask(**arguments):
    tools = Toolbox(Index(PORTFOLIO, None), Stage(), 1, lambda event: None, date(2026, 8, 15))
    return tools.run(QueryPortfolio(**arguments))


JOBS = {"sections": ("experience",)}


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        ({"operation": "current"}, "head"),
        ({"operation": "first", **JOBS}, "summer tutor deputy head"),
        ({"operation": "latest", "except_ids": ("head",), **JOBS}, "deputy tutor summer"),
        ({"operation": "longest", **JOBS}, "tutor head deputy summer"),
        ({"operation": "longest", "by_organisation": True, **JOBS}, "head deputy tutor summer"),
        ({"operation": "shortest", "ids": ("head", "undated", "deputy")}, "deputy head"),
        ({"all_of": ("Go", "SQL")}, "head"),
        ({"any_of": ("Go",)}, "head undated"),  # not "had a go"
        ({"any_of": ("teaching",)}, "head"),
        ({"none_of": ("SQL",), **JOBS}, "tutor summer"),
        ({"before": "deputy", **JOBS}, "tutor summer"),
        ({"after": "degree", **JOBS}, "tutor deputy head"),  # not the summer job during it
        ({"after": "summer", "before": "deputy", **JOBS}, "tutor"),
        ({"during": "2014"}, "summer degree"),
        ({"during": "2022-08", **JOBS}, "deputy"),
        ({"during": "deputy", **JOBS}, ""),  # a month of handover is no overlap
    ],
)
def test_items_are_filtered_and_ordered(arguments, expected):
    assert [each.id for each in ask(**arguments).items] == expected.split()


def test_roles_at_one_organisation_can_count_once():
    assert len(ask(operation="count", by_organisation=True, **JOBS).groups) == 3


def test_time_that_overlaps_counts_once():
    assert ask(operation="duration", ids=("deputy", "tutor")).months == 74


@pytest.mark.parametrize("arguments", [{"sections": ("recipes",)}, {"after": "nothing"}, {"operation": "most"}])
def test_a_query_that_makes_no_sense_is_refused(arguments):
    with pytest.raises(ToolError):
        ask(**arguments)
