import json

import pytest

from concierge.cli.main import run

ADVERT = "Cloud Engineer\n\nRequirements\n• Terraform\n• Fluent Japanese\n\nBenefits\n• A café on site\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_an_advert_gives_rows_however_it_was_saved(tmp_path, capsys, encoding):
    (file := tmp_path / "advert.txt").write_text(ADVERT, encoding)
    assert run(["match", str(file), "--json"]) == 0
    role = json.loads(capsys.readouterr().out)
    assert role["role"] == "Cloud Engineer"
    assert [(row["text"], row["verdict"]) for row in role["requirements"]] == [
        ("Terraform", "shown"),
        ("Fluent Japanese", "not found"),
    ]
    assert role["requirements"][0]["evidence"][0]["organisation"] == "Parcel Finch"


@pytest.mark.parametrize(("data", "cause"), [(b"", "empty"), (b"word " * 5000, "20,000"), (b"%PDF-1.7", "plain text")])
def test_a_bad_advert_is_refused_with_its_cause(tmp_path, capsys, data, cause):
    (file := tmp_path / "advert").write_bytes(data)
    assert run(["match", str(file)]) == 2
    assert cause in capsys.readouterr().err
