import pytest

JOB = """\
---
# Checked against the contract
Position: Data engineer   # as on the payslip
company: "Norrow Freight"
startDate: 2021-02
endDate: 2024-02
tech:
    - AWS  # certified
    # - Perl
    - Kafka
mood: {colour: blue}
---

- Moved 26 accounts to Terraform.
<!-- ask Sam for the figure -->
"""


@pytest.fixture
def root(tmp_path):
    """A small native portfolio."""
    folder = tmp_path / "portfolio"
    (folder / "experience").mkdir(parents=True)
    (folder / "profile.md").write_text("---\nname: Ada Quill\npronouns: she/her\n---\nI move data about.\n")
    (folder / "experience" / "norrow.md").write_text(JOB)
    return folder


@pytest.fixture
def job(root):
    return root / "experience" / "norrow.md"
