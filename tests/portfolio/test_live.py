import queue
import shutil
from pathlib import Path

import pytest

from concierge import paths
from concierge.portfolio.formats import native
from concierge.portfolio.live import LivePortfolio, broken_files_notice


def page(title, more=""):
    return f"---\ntitle: {title}\n{more}\n---\n"


@pytest.fixture
def root(folder):
    return folder({"profile.md": "---\nname: Cy\n---", "projects/a.md": page("One"), "projects/b.md": page("Two")})


@pytest.fixture
def changes():
    return queue.Queue()


@pytest.fixture
def live(root, changes):
    live = LivePortfolio(root, changes.put)
    yield live
    live.stop()


def titles(portfolio):
    return [item.title for item in portfolio.items]


def test_saves_of_every_kind_are_noticed(live, root, changes):
    live.start()
    file = root / "projects/a.md"

    file.write_text(page("Uno"))
    assert titles(changes.get(timeout=20)) == ["Uno", "Two"]
    paths.write_atomically(file, page("Eno").encode())
    assert titles(changes.get(timeout=20)) == ["Eno", "Two"]
    file.unlink()
    assert titles(changes.get(timeout=20)) == ["Two"]


def test_a_listener_that_fails_does_not_end_the_watch(root, changes):
    def fail(portfolio):
        changes.put(portfolio)
        raise RuntimeError

    live = LivePortfolio(root, fail)
    live.start()
    for title in ("Uno", "Eno"):
        (root / "projects/a.md").write_text(page(title))
        assert titles(changes.get(timeout=20))[0] == title
    live.stop()


def test_only_changed_files_are_read_again(live, root, changes, monkeypatch):
    read, parse = [], native.parse_native
    monkeypatch.setattr(
        native, "parse_native", lambda text, file, root: read.append(file.name) or parse(text, file, root)
    )
    before = live.portfolio

    (root / "projects/a.md").write_text(page("Uno"))
    live.refresh()
    live.refresh()

    assert (read, changes.qsize()) == (["a.md"], 1)
    assert titles(before) == ["One", "Two"]  # a turn in progress keeps what it began with


def test_a_bad_edit_keeps_the_last_good_version_until_it_is_mended(live, root):
    for broken in (page('"Uno'), page("[Uno")):
        (root / "projects/a.md").write_text(broken)
        live.refresh()
        assert titles(live.portfolio) == ["One", "Two"]
        assert [(each.line, "last good version" in each.message) for each in live.portfolio.problems] == [(2, True)]

    (root / "projects/a.md").write_text(page("Uno"))
    live.refresh()
    assert (titles(live.portfolio), live.portfolio.problems) == (["Uno", "Two"], ())


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_broken_file_that_mentions_draft_is_hidden(live, root, encoding):
    (root / "projects/a.md").write_text(page('"One', "Draft: true"), encoding)
    live.refresh()

    assert titles(live.portfolio) == ["Two"]
    assert live.portfolio.problems[0].unreadable


def test_a_picture_that_arrives_late_is_picked_up(live, root, png):
    (root / "projects/a.md").write_text(page("One", "image: a.png"))
    live.refresh()
    (root / "projects/a.png").write_bytes(png)
    live.refresh()

    assert (live.portfolio.items[0].images, live.portfolio.problems) == ((root / "projects/a.png",), ())


def test_a_folder_that_goes_and_returns_loses_nothing(live, root, tmp_path):
    shutil.move(root, tmp_path / "away")
    live.refresh()
    assert titles(live.portfolio) == ["One", "Two"]
    assert "no file or folder" in live.portfolio.problems[0].message

    shutil.move(tmp_path / "away", root)
    live.refresh()
    assert live.portfolio.problems == ()


@pytest.mark.parametrize("broken", ['{"basics": ', ""])
def test_a_single_file_is_followed_too(folder, changes, broken):
    file = folder({"cv.json": '{"basics": {"name": "Cy"}}'}) / "cv.json"
    live = LivePortfolio(file, changes.put)

    file.write_text(broken)
    live.refresh()
    assert (live.portfolio.profile.name, len(live.portfolio.problems)) == ("Cy", 1)
    file.write_text('{"basics": {"name": "Di"}}')
    live.refresh()
    assert live.portfolio.profile.name == "Di"


def restarted(root):
    live = LivePortfolio(root, lambda portfolio: None)
    live.start()
    live.stop()
    return live.portfolio


@pytest.mark.parametrize("more", ["", "draft: false", "---\nWrote the first draft."])
def test_the_last_good_version_outlives_restarts(root, png, more):
    (root / "projects/a.png").write_bytes(png)
    (root / "projects/a.md").write_text(page("One", "start: 2020-06\nimage: a.png\nlink: https://a.org") + "- Did it")
    before = restarted(root)
    (root / "projects/a.md").write_text(page('"One', more))

    for portfolio in (restarted(root), restarted(root)):
        assert portfolio.content == before.content
        assert portfolio.items[0].file == root / "projects/a.md"
        assert "last good version" in broken_files_notice(portfolio).text


@pytest.mark.parametrize("flag", ["draft: true", "draft true", "published: false", "visibility: private"])
def test_a_file_hidden_with_a_typo_stays_hidden_after_a_restart(root, flag):
    restarted(root)
    (root / "projects/a.md").write_text(page('"One', flag))

    assert titles(restarted(root)) == ["Two"]


@pytest.mark.parametrize("while_running", [False, True])
@pytest.mark.parametrize("withdraw", [Path.unlink, lambda file: file.write_text(page("One", "draft: true"))])
def test_a_deleted_or_hidden_file_is_forgotten(live, root, withdraw, while_running):
    restarted(root)
    withdraw(root / "projects/a.md")
    live.refresh() if while_running else restarted(root)

    (root / "projects/a.md").write_text(page('"Another'))

    assert titles(restarted(root)) == ["Two"]


def test_a_spoilt_or_unwritable_store_of_versions_stops_nothing(root, home):
    restarted(root)
    (store,) = home.glob("last-good/*")
    store.write_text("[")
    (root / "projects/a.md").write_text(page('"One'))
    assert titles(restarted(root)) == ["Two"]

    store.unlink()
    store.mkdir()
    assert titles(restarted(root)) == ["Two"]


@pytest.mark.parametrize("target", ["../elsewhere", "../unplugged", "projects", "talks"])
def test_a_linked_folder_is_reported(root, target):
    (root.parent / "elsewhere").mkdir()
    (root / "talks").symlink_to(target)

    (problem,) = restarted(root).problems

    assert (problem.file, problem.unreadable) == (root / "talks", True)
    assert "this is a link to" in problem.message
