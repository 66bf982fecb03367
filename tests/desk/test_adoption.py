import json

import pytest

from concierge import paths
from concierge.desk import adoption
from concierge.desk.draft import Draft
from concierge.events import UserError
from concierge.portfolio.reading import read_portfolio

PUBLIC_SAMPLES = ("ml-engineer", "landscape-architect", "al-folio", "astro-nano", "jsonresume-sample", "resume-docx")


def titles(path):
    return [item.title for item in read_portfolio(path).items]


def test_only_the_owners_own_native_folder_is_editable(root, tmp_path):
    (tmp_path / "cv.json").write_text('{"basics": {"name": "Ada Quill"}}')

    assert adoption.is_editable(root)
    assert not adoption.is_editable(paths.sample_folder())
    assert not adoption.is_editable(tmp_path / "cv.json")


def test_each_copy_of_the_sample_is_a_new_editable_folder(home):
    first, second = (adoption.editable_copy(paths.sample_folder()) for _ in range(2))

    assert sorted(home.iterdir()) == [first, second]
    assert adoption.is_editable(second)
    assert titles(second) == titles(paths.sample_folder())
    assert not read_portfolio(second).problems


def test_an_imported_file_becomes_a_native_folder_named_for_its_owner(tmp_path):
    source = tmp_path / "cv.json"
    source.write_text(json.dumps({"basics": {"name": "Ada Quill"}, "work": [{"name": "Norrow", "position": "Pilot"}]}))

    copy = adoption.editable_copy(source)

    assert copy.name == "ada-quill-portfolio"
    assert adoption.is_editable(copy)
    assert titles(copy) == ["Pilot"]


def test_a_copy_that_fails_leaves_nothing_behind(home, monkeypatch):
    def refuse(source, target):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(adoption.shutil, "copyfile", refuse)

    with pytest.raises(UserError, match="No space left"):
        adoption.editable_copy(paths.sample_folder())
    assert not list(home.iterdir())


def test_a_blank_portfolio_holds_the_name_and_can_be_edited():
    folder = adoption.blank_portfolio("  Inês: Quill ")

    assert read_portfolio(folder).profile.name == "Inês: Quill"
    assert adoption.is_editable(folder)


def test_a_folder_with_no_portfolio_in_it_is_refused(tmp_path):
    with pytest.raises(UserError, match=tmp_path.name):
        adoption.read_candidate(tmp_path)


def test_public_samples_can_be_copied_and_each_field_saved_without_harm(shared):
    checked = 0
    for name in PUBLIC_SAMPLES:
        source = shared / "data" / "portfolios" / name
        root = adoption.editable_copy(source)
        assert sorted(titles(root)) == sorted(titles(source)), name
        for file in {item.section: item.file for item in read_portfolio(root).items}.values():
            draft = Draft.open(root, file)
            retyped = Draft(root, draft.file, draft.values)  # every key is written again from the form
            assert retyped.preview().part.items == draft.preview().part.items, file
            checked += 1
    assert checked > 10
