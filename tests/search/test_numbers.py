import pytest

from concierge.search.numbers import figures_in, months_in, place_in


def test_figures_keep_their_unit_and_scale():
    found = figures_in("£1.5m, 2,400 robots, twenty-one staff, 38%, 30 m deep, S3")
    assert [(each.value, each.unit) for each in found] == [(1.5e6, "£"), (2400, ""), (21, ""), (38, "%"), (30, "")]


@pytest.mark.parametrize(
    ("span", "months"),
    [("five years", 60), ("3-5 years", 36), ("a decade", 120), ("18 months", 18), ("seventeen", 204), ("ages", None)],
)
def test_a_length_of_time(span, months):
    assert months_in(span) == months


@pytest.mark.parametrize(
    ("words", "place"), [("the second one", 2), ("number 3", 3), ("the last one", -1), ("it", None)]
)
def test_a_place_in_a_list(words, place):
    assert place_in(words) == place
