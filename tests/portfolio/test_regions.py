import pytest

from concierge.portfolio.regions import lies_in


@pytest.mark.parametrize(
    ("location", "area", "expected"),
    [
        ("Austin, TX", "Texas", True),
        ("Tulsa, OK", "Texas", False),
        ("Swansea", "Wales", True),
        ("Leeds", "Wales", False),
        ("Leeds", "UK", True),
        ("London, Canada", "UK", False),
        ("Lyon", "France", True),
        ("Lyon", "Python", False),
    ],
)
def test_a_town_lies_in_its_region_and_country(location, area, expected):
    assert lies_in(location, area) is expected
