import json

import pytest

from concierge import paths
from concierge.events import MessageFormChanged, Panel, ScreenChanged, StepFinished, StepStarted
from concierge.portfolio.reading import read_portfolio
from concierge.search.index import Index
from concierge.tools.catalogue import call
from concierge.tools.screen import GoBack
from concierge.tools.stage import Stage
from concierge.tools.toolbox import Toolbox


@pytest.fixture(scope="module")
def index():
    return Index(read_portfolio(paths.sample_folder()), None)


@pytest.fixture
def events():
    return []


@pytest.fixture
def tools(index, events):
    return Toolbox(index, Stage(), 1, events.append)


def ids_in(tools, section):
    return [item.id for item in tools.portfolio.section(section)]


def test_a_search_is_one_step_and_returns_its_passages_as_data(tools, events):
    result = json.loads(call(tools, "search_portfolio", {"query": "Terraform"}))
    assert "Parcel Finch" in [each.get("organisation") for each in result]
    assert [type(event) for event in events] == [StepStarted, StepFinished]
    assert tools.steps[0].label == "Searched for “Terraform”"


def test_a_model_gets_a_querys_answer_first(tools):
    result = json.loads(call(tools, "query_portfolio", {"operation": "first", "sections": ["experience"]}))
    assert result["items, the answer first"][0]["organisation"] == "Copperleaf Instruments"


@pytest.mark.parametrize(
    ("tool", "arguments", "advice"),
    [
        ("delete_everything", {}, "The tools are: search_portfolio"),
        ("search_portfolio", {"colour": "red"}, "wrong arguments"),
        ("query_portfolio", {"sections": ["recipes"]}, "The sections are: experience"),
        ("show_on_screen", {"panel": "item", "ids": ["nothing"]}, "Call search_portfolio"),
        ("show_on_screen", {"panel": "item"}, "needs ids"),
        ("show_on_screen", {"panel": "cinema"}, "wrong arguments"),
    ],
)
def test_a_wrong_call_changes_nothing_and_says_what_to_do(tools, events, tool, arguments, advice):
    result = call(tools, tool, arguments)
    assert result.startswith("Error:")
    assert advice in result
    assert tools.stage == Stage()
    assert not any(isinstance(event, ScreenChanged) for event in events)


def test_a_tour_needs_three_to_six_stops(tools):
    projects = ids_in(tools, "projects")
    assert "3 to 6 stops" in call(tools, "show_on_screen", {"panel": "tour", "ids": projects[:2]})
    call(tools, "show_on_screen", {"panel": "tour", "ids": projects[:3]})
    assert tools.stage.tour.stops == tuple(projects[:3])


def test_going_back_passes_over_changes_of_the_lit_passage(tools):
    first = ids_in(tools, "projects")[:1]
    call(tools, "show_on_screen", {"panel": "skills"})
    call(tools, "show_on_screen", {"panel": "item", "ids": first, "quote": "one"})
    call(tools, "show_on_screen", {"panel": "item", "ids": first, "quote": "two"})
    assert tools.run(GoBack()).panel is Panel.SKILLS
    assert not tools.stage.earlier


def test_leave_message_only_opens_the_form(tools, events):
    call(tools, "leave_message", {})
    assert [event for event in events if isinstance(event, MessageFormChanged)] == [MessageFormChanged(1, open=True)]
