"""Whole exams, so that mending one kind of question cannot quietly break another. The sealed one is not sat here."""

import pytest

from tests.exams.marker import sit_adverts, sit_conversations


@pytest.mark.parametrize(("exam", "right", "misleading"), [("fair", 76, 9), ("tidy", 85, 7)])
def test_conversations(exam, right, misleading):
    summary, failures = sit_conversations(exam)
    assert summary["right"] >= right, "\n".join(failures)
    assert summary["misleading"] <= misleading, "\n".join(failures)


def test_adverts():
    summary, failures = sit_adverts("fair-adverts")
    assert summary["right"] >= 78, "\n".join(failures)
    assert summary["overclaimed"] <= 2, "\n".join(failures)
    assert summary["padding"] <= 2
