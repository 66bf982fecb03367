import csv
import sqlite3

import pytest

from concierge.commands import MAX_CONTACT, MAX_NOTE
from concierge.events import UserError
from concierge.records.export import export_messages, export_turns
from concierge.records.inbox import RATE_LIMITS, Inbox
from concierge.records.turns import TurnRecord
from tests.records.kills import kill_while_saving


def test_confirming_twice_stores_one_message():
    first = Inbox().add(" Call me. ", "ann@example.org", "form")
    assert Inbox().add("Call me.", "ann@example.org", "form") == first
    assert [(message.note, message.contact) for message in Inbox().list()] == [("Call me.", "ann@example.org")]


def test_messages_are_read_and_deleted_for_good(home):
    inbox = Inbox()
    first, second = inbox.add("first secret", "", "1"), inbox.add("second", "", "2")
    inbox.mark_read([second.id])
    assert inbox.unread_count() == 1
    inbox.delete([first.id])
    assert [(message.note, message.read) for message in inbox.list()] == [("second", True)]
    assert b"secret" not in (home / "messages.sqlite3").read_bytes()


@pytest.mark.parametrize(("note", "contact"), [(" ", ""), ("x" * (MAX_NOTE + 1), ""), ("x", "x" * (MAX_CONTACT + 1))])
def test_an_empty_or_overlong_message_is_refused(note, contact):
    with pytest.raises(UserError, match=r"empty|too long"):
        Inbox().add(note, contact, "form")
    assert Inbox().list() == []


def test_a_flood_is_refused_but_a_stored_message_can_still_be_confirmed():
    most = RATE_LIMITS[0][1]
    for number in range(most):
        Inbox().add("Hello", "", str(number))
    with pytest.raises(UserError, match="wasn't saved"):
        Inbox().add("Hello", "", "one more")
    assert Inbox().add("Hello", "", "0").id == 1
    assert len(Inbox().list()) == most


def test_a_full_disk_is_told_to_the_visitor_and_loses_nothing(home, monkeypatch):
    events, connect = [], sqlite3.connect
    inbox = Inbox(events.append)
    inbox.add("Before", "", "1")

    def connect_without_room(*arguments, **options):
        connection = connect(*arguments, **options)
        connection.execute("PRAGMA max_page_count = 1")  # SQLite's own "database or disk is full"
        return connection

    with monkeypatch.context() as patch, pytest.raises(UserError, match="wasn't saved") as refusal:
        patch.setattr(sqlite3, "connect", connect_without_room)
        inbox.add("🙂" * MAX_NOTE, "🙂" * MAX_CONTACT, "2")
    assert str(home) not in str(refusal.value)
    assert "disk is full" in events[0].text
    inbox.add("After", "", "2")
    assert [message.note for message in inbox.list()] == ["Before", "After"]
    assert events[-1].text == ""


@pytest.mark.parametrize(
    "text", ["=1+1", "+44 113 496 0000", "-2+3", "@SUM(A1)", " =1+1", "\t=1", "＝1+1", "0113 4960"]
)
def test_what_a_spreadsheet_would_compute_stays_text(text, tmp_path):
    export_turns([TurnRecord(question=text)], tmp_path / "turns.csv")
    with (tmp_path / "turns.csv").open(encoding="utf-8-sig", newline="") as file:
        assert next(csv.DictReader(file))["question"] == f"'{text}"


def test_an_export_keeps_quotes_commas_lines_and_accents(tmp_path):
    note = 'Zoë said "hi",\n=then left'
    export_messages([Inbox().add(note, "=cmd", "1")], tmp_path / "messages.csv")
    with (tmp_path / "messages.csv").open(encoding="utf-8-sig", newline="") as file:
        assert [(row["note"], row["contact"]) for row in csv.DictReader(file)] == [(note, "'=cmd")]


def test_no_confirmed_message_is_lost_to_a_kill(home):
    tally = kill_while_saving(home, kills=3)
    assert tally.confirmed >= 3
    assert (tally.lost, tally.damaged) == (0, 0)
