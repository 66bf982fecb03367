import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from concierge.records import inbox
from concierge.records.inbox import Inbox
from concierge.records.turns import TurnLog, TurnRecord
from concierge.records.visit_summary import VisitSummary

PAGE = 4096
NOTES = [f"<{number}> Zoë would like to talk about a role. {'More. ' * 20}</{number}>" for number in range(60)]


def zeroed(start, end):
    return lambda data: data[:start] + bytes(end - start) + data[end:]


@pytest.fixture(scope="module")
def whole(tmp_path_factory):
    """Sixty messages, and one that was deleted."""
    folder = tmp_path_factory.mktemp("inbox")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(inbox, "RATE_LIMITS", ())
        for number, note in enumerate([*NOTES[:30], "Deleted", *NOTES[30:]]):
            Inbox(folder=folder).add(note, f"{number}@example.org", f"{number:032}")
    Inbox(folder=folder).delete([31])
    return (folder / "messages.sqlite3").read_bytes()


@pytest.mark.parametrize(
    "damage",
    [
        pytest.param(lambda data: data[:-PAGE], id="the last page is gone"),
        pytest.param(lambda data: data[:-1000], id="the last page is cut short"),
        pytest.param(lambda data: data[:-3], id="the last bytes are gone"),
        pytest.param(zeroed(0, 100), id="no header"),
        pytest.param(zeroed(60, 64), id="no version"),
        pytest.param(lambda data: data[:60] + b"junk" + data[64:], id="a wild version"),
        pytest.param(lambda data: data.replace(b"note TEXT", b"n\x9dte TEXT"), id="a spoilt column"),
        pytest.param(zeroed(0, PAGE), id="no first page"),
        pytest.param(zeroed(PAGE, 2 * PAGE), id="no second page"),
        pytest.param(zeroed(2 * PAGE, 3 * PAGE), id="no index"),
        pytest.param(zeroed(5 * PAGE, 6 * PAGE), id="a page of messages is gone"),
    ],
)
def test_every_note_that_is_still_in_the_file_is_recovered_and_counted(home, whole, damage):
    data, events = damage(whole), []
    (home / "messages.sqlite3").write_bytes(data)

    notes = [message.note for message in Inbox(events.append).list()]

    assert [note for note in notes if not note.endswith("…")] == [note for note in NOTES if note.encode() in data]
    (copy,) = home.glob("*.damaged-*")
    assert copy.read_bytes() == data
    Inbox(events.append).list()  # as after a restart
    assert events[0] == events[1]
    assert f"{len(notes)} messages were recovered" in events[0].text
    assert "keep that file" in events[0].text and "delet" not in events[0].text.lower()


def test_a_file_with_nothing_left_says_so(home):
    events = []
    (home / "messages.sqlite3").write_bytes(b"\xff" * 3 * PAGE)

    assert Inbox(events.append).list() == []
    assert "no messages were recovered" in events[0].text


def test_a_copy_that_was_set_aside_unrecovered_joins_the_newer_messages_once(home, whole):
    Inbox().add("Newer", "", "newer")
    (home / "messages.sqlite3.damaged-1").write_bytes(zeroed(0, 100)(whole))

    for _ in range(2):
        assert sorted(message.note for message in Inbox().list()) == sorted([*NOTES, "Newer"])


def test_a_row_that_spans_pages_is_recovered_whole(home):
    questions = [f"{number} {'é' * 3000 * number}" for number in range(4)]
    for question in questions:
        TurnLog().add(TurnRecord(question=question))
    file = home / "turns.sqlite3"
    file.write_bytes(zeroed(0, 100)(file.read_bytes()))

    assert [turn.question for turn in TurnLog().list()] == questions


@given(st.integers(100, 8 * PAGE), st.binary(min_size=1, max_size=200))
@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=40)
def test_rubbish_anywhere_costs_no_more_than_its_pages(tmp_path_factory, whole, at, rubbish):
    folder = tmp_path_factory.mktemp("rubbish")
    (folder / "messages.sqlite3").write_bytes(whole[:at] + rubbish + whole[at + len(rubbish) :])
    elsewhere = whole[: at // PAGE * PAGE] + whole[((at + len(rubbish)) // PAGE + 1) * PAGE :]

    notes = {message.note for message in Inbox(folder=folder).list()}

    assert notes >= {note for note in NOTES if note.encode() in elsewhere}


@pytest.mark.parametrize("lost", [0, 1, -1, -2])
def test_a_long_visit_is_recovered_with_its_message_and_never_costs_the_note(home, lost):
    visit, events = VisitSummary(questions=tuple(f"{number} {'why ' * 100}" for number in range(40))), []
    Inbox().add("Call me", "0113 4960", "1", name="Ann", visit=visit)
    Inbox().add("And me", "", "2")
    file = home / "messages.sqlite3"
    data = file.read_bytes()
    file.write_bytes(zeroed(0, 100)(data[: lost * PAGE]) if lost < 0 else zeroed(0, 100 + lost * 3996)(data))

    first, second = Inbox(events.append).list()

    assert (first.note, first.name, second.note) == ("Call me", "Ann", "And me")
    assert first.visit == (visit if lost >= 0 else VisitSummary())
    assert "2 messages were recovered" in events[0].text
