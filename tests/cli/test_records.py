import json
import shutil

import pytest

from concierge import paths
from concierge.cli.main import run
from concierge.records.inbox import Inbox
from concierge.records.turns import TurnLog, TurnRecord
from concierge.records.visit_summary import VisitSummary


def test_json_is_an_array_of_messages_and_marks_nothing_read(capsys):
    assert run(["inbox", "--json"]) == 0
    assert json.loads(capsys.readouterr().out) == []
    Inbox().add("Call me, Zoë", "ann@example.org", "1")
    run(["inbox", "--json"])
    (message,) = json.loads(capsys.readouterr().out)
    assert (message["note"], message["contact"], Inbox().unread_count()) == ("Call me, Zoë", "ann@example.org", 1)


def test_reading_marks_messages_read_and_sends_the_terminal_no_commands(capsys):
    Inbox().add("Hello\x1b[2J", "ann\x07", "1")
    run(["inbox"])
    printed = capsys.readouterr().out
    assert "Hello" in printed and "(new)" in printed and not {"\x1b", "\x07"} & set(printed)
    assert Inbox().unread_count() == 0


def test_messages_are_exported_and_deleted_but_not_by_a_wrong_number(tmp_path, capsys):
    for name in "ab":
        Inbox().add(f"from {name}", "", name)
    assert run(["inbox", "--delete", "1", "7"]) == 2
    assert "no message 7" in capsys.readouterr().err
    run(["inbox", "--export", str(tmp_path / "out.csv")])
    assert "from a" in (tmp_path / "out.csv").read_text(encoding="utf-8")
    run(["inbox", "--delete", "1"])
    assert [message.note for message in Inbox().list()] == ["from b"]
    run(["inbox", "--delete-all"])
    assert Inbox().list() == []


def test_questions_lists_all_turns_or_the_declined_ones_and_can_erase_them(capsys):
    TurnLog().add(TurnRecord(question="Any AWS?"))
    TurnLog().add(TurnRecord(question="Salary?", declined=True))
    run(["questions"])
    assert len(capsys.readouterr().out.splitlines()) == 2
    run(["questions", "--unanswered", "--json"])
    assert [turn["question"] for turn in json.loads(capsys.readouterr().out)] == ["Salary?"]
    run(["questions", "--erase"])
    assert TurnLog().list() == []


def test_replay_sets_a_follow_up_beside_todays_answer_and_logs_nothing(tmp_path, capsys):
    (tmp_path / "projects").mkdir()
    shutil.copy(paths.sample_folder() / "profile.md", tmp_path)
    (tmp_path / "projects" / "ferry.md").write_text("---\ntitle: Ferrybell\ndate: 2021-05\n---\nA bell for ferries.")
    TurnLog().add(TurnRecord(visit="v", question="Tell me about Ferrybell"))
    TurnLog().add(TurnRecord(visit="v", question="When was that?", answer="In 2019.", timings={"answered": 12}))
    assert run(["replay", "2", "--content", str(tmp_path)]) == 0
    then, now = capsys.readouterr().out.split("\nNow: ")
    assert "In 2019." in then and "answered 12 ms" in then
    assert "2021" in now.partition("Answer:")[2] and "has changed" in now
    assert len(TurnLog().list()) == 2


@pytest.mark.parametrize("turn", ["3", "9" * 30])
def test_replay_of_an_unknown_turn_says_where_to_look(turn, capsys):
    assert run(["replay", turn]) == 2
    assert "concierge questions" in capsys.readouterr().err


def test_a_lead_is_printed_marked_and_exported_as_a_card(tmp_path, capsys):
    visit = VisitSummary(questions=("Any AWS?", "A dog?"), unanswered=("A dog?",))
    Inbox().add("Call me", "ann@example.org", "1", name="Ann Roe", organisation="Acme", visit=visit)
    Inbox().add("Nice robots", "", "2")

    run(["inbox", "--json"])
    lead, _ = json.loads(capsys.readouterr().out)
    assert (lead["name"], lead["organisation"], lead["questions"]) == ("Ann Roe", "Acme", ["Any AWS?", "A dog?"])
    for arguments in (["--followed-up", "1"], [], ["--export", str(tmp_path / "leads.vcf")]):
        assert run(["inbox", *arguments]) == 0
    printed = capsys.readouterr().out
    assert "Ann Roe, Acme, ann@example.org  (followed up)" in printed and "Asked: A dog? (unanswered)" in printed
    assert "Wrote 1 message" in printed and "FN:Ann Roe" in (tmp_path / "leads.vcf").read_text()
