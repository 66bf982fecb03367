import os

import pytest

from concierge import paths
from concierge.desk.pin import Pin
from concierge.events import UserError


class Clock:
    now = 1_000_000.0

    def __call__(self):
        return self.now


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def pin(clock):
    pin = Pin(clock)
    pin.set("248163")
    return pin


def guess_wrong(pin, times):
    for _ in range(times):
        assert not pin.check("0000")


def test_nothing_opens_a_pin_that_was_never_set():
    assert not Pin().is_set()
    assert not Pin().check("")


def test_only_the_right_pin_opens_and_the_file_is_private_and_salted(pin, home):
    first = (home / "pin.json").read_text()
    pin.set("248163")

    assert "248163" not in first
    assert (home / "pin.json").read_text() != first
    assert os.name == "nt" or (home / "pin.json").stat().st_mode & 0o077 == 0
    assert (pin.check("24816"), pin.check("248163")) == (False, True)


@pytest.mark.parametrize("bad", ["", "123", "1234567890123", "12a4", "1234\n", "١٢٣٤"])
def test_a_pin_is_four_to_twelve_digits(bad):
    with pytest.raises(UserError, match="4 to 12 digits"):
        Pin().set(bad)


def test_the_lockout_outlasts_a_restart_and_refuses_even_the_right_pin(pin, clock):
    guess_wrong(pin, 3)

    assert not Pin(clock).check("248163")
    clock.now += 30
    assert Pin(clock).check("248163")
    guess_wrong(pin, 1)
    assert pin.seconds_locked() == 0


def test_the_lockout_doubles_up_to_a_quarter_of_an_hour(pin, clock):
    waits = []
    for _ in range(9):
        guess_wrong(pin, 1)
        waits.append(pin.seconds_locked())
        clock.now += waits[-1]

    assert waits == [0, 0, 30, 60, 120, 240, 480, 900, 900]


def test_a_clock_put_back_does_not_lengthen_the_lockout(pin, clock):
    guess_wrong(pin, 3)
    clock.now -= 86_400

    assert pin.seconds_locked() == 30
    clock.now += 30
    assert pin.check("248163")


def test_a_full_disk_still_locks_out(pin, monkeypatch):
    def refuse(path, data):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(paths, "write_atomically", refuse)
    guess_wrong(pin, 3)

    assert pin.seconds_locked() == 30


@pytest.mark.parametrize("damage", ["", "[]", '{"version": 2}', '{"version": 1}'])
def test_a_damaged_file_stays_locked_and_names_the_fix(pin, home, damage):
    (home / "pin.json").write_text(damage)

    assert pin.is_set()
    with pytest.raises(UserError, match=r"Delete .*pin\.json"):
        pin.check("248163")


def test_deleting_the_file_resets_a_forgotten_pin(pin, home):
    guess_wrong(pin, 3)
    (home / "pin.json").unlink()

    assert not pin.is_set()
    assert pin.seconds_locked() == 0
