import pytest

PREMISE = "She contributed to the redesign of the main auditorium. "


@pytest.mark.parametrize(
    ("premise", "claim", "chance"),
    [
        (
            "She trained a vision model that tells crops from weeds with 97% accuracy.",
            "A vision model trained her.",
            0.611,
        ),
        (PREMISE, "She worked on the auditorium.", 0.991),
        (PREMISE * 16, "She designed a theatre.", 0.324),
    ],
)
def test_it_agrees_with_the_transformers_library(entailment, premise, claim, chance):
    assert entailment.chance(premise, claim) == pytest.approx(chance, abs=0.01)


def test_a_pair_too_long_to_read_proves_nothing(entailment):
    assert entailment.chance(PREMISE * 30, PREMISE) == 0
