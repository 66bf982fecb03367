import argparse
import json
import subprocess
import sys

import pytest

from concierge.cli.content import add_commands
from concierge.events import UserError
from concierge.portfolio.reading import read_portfolio
from concierge.settings import save_settings
from tests.portfolio.test_resumes import RESUME


@pytest.fixture
def run(capsys):
    def run(*words):
        parser = argparse.ArgumentParser()
        add_commands(parser.add_subparsers())
        arguments = parser.parse_args(map(str, words))
        code, output = arguments.run(arguments), capsys.readouterr().out
        return code, json.loads(output) if "--json" in words else output

    return run


def test_check_prints_the_fixed_shape_and_fails_only_for_an_unreadable_file(run, folder):
    root = folder({"experience/a.md": "---\ntitle: Cook\nstart: 2019-03\nimage: gone.png\n---"})

    code, result = run("check", root, "--json")

    assert (code, result["name"], result["problems"][0]["line"]) == (0, "", 4)
    assert result["items"] == [{
        "id": "experience/a", "section": "experience", "title": "Cook", "organisation": None,
        "start": "2019-03", "end": None, "ongoing": True, "tags": [],
    }]  # fmt: skip
    code, output = run("check", folder({"experience/b.md": "---\ntitle: [\n---"}))
    assert code == 1 and "Could not be read (1)" in output and "Cook | Mar 2019 – now" in output


def test_check_reports_a_lone_unreadable_file_as_json_too(run, folder):
    code, result = run("check", folder({"cv.pdf": "Text"}) / "cv.pdf", "--json")

    assert (code, result["items"]) == (1, [])
    assert result["problems"][0]["file"].endswith("cv.pdf")


def test_check_takes_the_portfolio_in_use(run, folder):
    assert run("check", "--json")[1]["name"] == "Iris Calder"
    save_settings({"content": str(folder({"profile.md": "---\nname: Cy\n---"}))})
    assert run("check", "--json")[1]["name"] == "Cy"


def test_init_starts_a_folder_whose_placeholders_check_points_out(run, tmp_path):
    assert run("init", tmp_path / "mine")[0] == 0

    code, result = run("check", tmp_path / "mine", "--json")

    assert (code, len(result["items"])) == (0, 3)
    assert ["leftover" in each["message"] for each in result["problems"]] == [True] * 6
    with pytest.raises(UserError, match="Nothing is overwritten"):
        run("init", tmp_path / "mine")


def test_import_then_check_gives_the_items_of_the_source(run, folder, tmp_path):
    source = folder({"resume.json": json.dumps(RESUME)}) / "resume.json"

    code, output = run("import", source, tmp_path / "mine")

    assert code == 0 and "a street address was left out" in output
    assert run("check", tmp_path / "mine", "--json")[1]["items"] == run("check", source, "--json")[1]["items"]


CV = """# Ada Quill
ada@example.com | Leeds

Nationality: Irish

SSN: 078-05-1120
## Experience
Nurse, Bramble, 2020"""


def test_check_lists_the_contact_details_and_what_is_kept_from_visitors(run, folder):
    cv = folder({"cv.md": f"{CV}\n<!-- ask Sam -->"}) / "cv.md"

    output, result = run("check", cv)[1], run("check", cv, "--json")[1]

    assert all(each in output for each in ("Email: ada@example.com", "2. SSN: 078-05-1120", "cv.md:9: a comment"))
    assert "ask Sam" not in output
    assert result["contact"] == {"location": "Leeds", "email": "ada@example.com", "phone": "", "links": []}
    assert result["hidden"] == [{"file": str(cv), "line": 9, "reason": "a comment"}]
    assert result["left_out"][0] == {
        "file": str(cv), "line": 4, "reason": "a personal detail", "text": "Nationality: Irish", "put_back": False,
    }  # fmt: skip


def test_import_copies_a_private_line_only_if_it_was_put_back(run, folder, tmp_path):
    cv = folder({"cv.md": CV}) / "cv.md"

    assert "put back by you" in run("check", cv, "--put-back", 1)[1]
    run("import", cv, tmp_path / "mine")

    copied = "".join(file.read_text() for file in (tmp_path / "mine").rglob("*") if file.is_file())
    assert "1120" not in copied
    assert "Nationality: Irish" in repr(read_portfolio(tmp_path / "mine").profile)
    run("check", cv, "--leave-out", 1)
    assert "Irish" not in repr(read_portfolio(cv).profile)
    assert list(cv.parent.iterdir()) == [cv]
    with pytest.raises(UserError, match="number 3"):
        run("check", cv, "--put-back", 3)


def test_reading_a_native_folder_imports_no_heavy_format_library():
    code = (
        "import sys; from concierge import paths; from concierge.portfolio.reading import read_portfolio;"
        "read_portfolio(paths.sample_folder()); print({'pypdfium2', 'docx', 'bibtexparser'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"


def test_import_lists_unused_files_and_can_add_to_a_portfolio(run, folder, tmp_path):
    root = folder(
        {"cv.md": "## Experience\nCook, Orbix, 2020", "talk.key": "?", "old/case study.md": "# Kelp\nA farm."}
    )

    _, first = run("import", root / "cv.md", tmp_path / "own")
    _, second = run("import", root, tmp_path / "own", "--add")

    assert "no name was found" in first and "No problems" not in first
    assert f"Files not used (1)\n  {root / 'talk.key'}" in second
    assert [item.title for item in read_portfolio(tmp_path / "own").items] == ["Cook", "Kelp"]
