import csv
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

import pytest

from concierge.desk.reply import draft_reply
from concierge.records.export import export_messages
from concierge.records.inbox import Inbox, Message
from concierge.records.vcard import vcard
from concierge.records.visit_summary import MatchedRequirement, Viewed, VisitSummary

# Written by the Inbox of commit c9c4541: five messages, of which one was then read and two deleted.
RELEASED = Path(__file__).with_name("messages-version-1.sqlite3").read_bytes()
RELEASED_MESSAGES = [
    (1, 1798616937, "Please call me about the above", "07700 900123", True),
    (3, 1798616937, 'Zoë said "hi",\n=then left 🙂', "zoe@example.org, +44 113 496 0000", False),
    (4, 1798616937, "語" * 1000, "", False),
]
VISIT = VisitSummary(
    questions=("=Any AWS?", "do you drive"),
    unanswered=("do you drive",),
    viewed=(Viewed("Ferrybell", "https://example.org/ferry"),),
    role="Data engineer",
    requirements=(MatchedRequirement("Kafka", "shown"), MatchedRequirement("Rust", "not found")),
)
LEAD = Message(
    1, datetime(2026, 3, 4).astimezone(), "Call me", "sam@example.org", False, "Sam Lee", "Acme", visit=VISIT
)


@pytest.mark.parametrize("data", [RELEASED, bytes(100) + RELEASED[100:]], ids=["sound", "damaged"])
def test_the_released_inbox_opens_whole_and_takes_leads(home, data):
    (home / "messages.sqlite3").write_bytes(data)

    old = Inbox().list()
    Inbox().add("New", "", "new", name="Sam", visit=VISIT)
    Inbox().mark_followed_up([3])

    assert [(m.id, int(m.time.timestamp()), m.note, m.contact, m.read) for m in old] == RELEASED_MESSAGES
    assert not any(m.name or m.organisation or m.followed_up or m.visit for m in old)
    *kept, new = Inbox().list()
    assert kept == [replace(message, followed_up=message.id == 3) for message in old]
    assert (new.name, new.visit) == ("Sam", VISIT)
    assert len(list(home.glob("*.damaged-*"))) == (data != RELEASED)


@pytest.mark.parametrize("delete", [Inbox.erase, lambda inbox: inbox.delete([1])])
def test_deleting_a_message_overwrites_its_visit_too(home, delete):
    Inbox().add("Call me", "", "1", visit=VISIT)

    delete(Inbox())

    assert b"drive" not in (home / "messages.sqlite3").read_bytes()


def test_a_spreadsheet_has_the_released_columns_first_and_then_the_lead(tmp_path):
    export_messages([LEAD], tmp_path / "leads.csv")

    with (tmp_path / "leads.csv").open(encoding="utf-8-sig", newline="") as file:
        (row,) = csv.DictReader(file)
    assert list(row)[:5] == ["id", "time", "contact", "note", "read"]
    assert (row["name"], row["questions"], row["role"]) == ("Sam Lee", "'=Any AWS?\ndo you drive", "Data engineer")


def test_a_card_keeps_a_visitors_words_as_text():
    contact = "s1234567@example.org, +44 113 496 0000, linkedin.com/in/sam-12345678"
    card = vcard(replace(LEAD, organisation="A;B, C", contact=contact, note="é" * 99 + "\r\nEND:VCARD\u2028TEL:1"))

    assert max(len(line.encode()) for line in card.split("\r\n")) <= 75
    *fields, note, end = card.replace("\r\n ", "").splitlines()
    assert fields[2:] == [
        "N:Lee;Sam;;;",
        "FN:Sam Lee",
        "ORG:A\\;B\\, C",
        "EMAIL;TYPE=INTERNET:s1234567@example.org",
        "TEL:+44 113 496 0000",
    ]
    assert "é" * 99 + "\\nEND:VCARD\\nTEL:1" in note and end == "END:VCARD"


def test_a_draft_has_the_open_questions_the_gaps_and_the_work():
    draft = draft_reply(LEAD, "Ada Quill")

    assert (draft.to, draft.subject) == ("sam@example.org", "Following up: Data engineer")
    assert {"- Do you drive?", "- Rust", "- Ferrybell: https://example.org/ferry", "> Call me"} <= set(
        draft.body.splitlines()
    )
    assert "AWS" not in draft.body and "Kafka" not in draft.body


def test_a_visitors_words_add_nothing_to_the_link_and_never_make_it_too_long():
    visit = VisitSummary(unanswered=tuple(f"{number} &bcc=x@example.org {'é ' * 200}" for number in range(100)))
    lead = replace(LEAD, contact="sam@example.org?cc=x@example.org", note="語" * 1000, visit=visit)

    link = draft_reply(lead, "Ada", longest_link=2000).link

    fields = parse_qs(urlsplit(link).query)
    assert len(link) <= 2000 and urlsplit(link).path == "sam@example.org" and set(fields) == {"subject", "body"}
    assert "0 &bcc=" in fields["body"][0] and " more" in fields["body"][0]
