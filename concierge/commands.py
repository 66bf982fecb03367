"""What a window can ask of the engine."""

from typing import Protocol

from concierge.events import Screen
from concierge.settings import Settings

MAX_QUESTION = 600  # characters
MAX_ADVERT = 20_000
MAX_NOTE = 1000
MAX_CONTACT = 200
MAX_NAME = 100  # a visitor's, or their organisation's


class Commands(Protocol):
    """Every call returns at once, from any thread. What came of it arrives as events."""

    def ask(self, question: str) -> None:
        """A question, or a pasted job advert."""

    def press_talk(self) -> None:
        """The talk button went down: stop any reply and listen, or end the question if already listening."""

    def release_talk(self) -> None:
        """After a long hold this ends the question; after a tap, silence does."""

    def stop(self) -> None:
        """Stop talking, touring and, in tap mode, listening."""

    def pause(self) -> None: ...

    def resume(self) -> None: ...

    def repeat(self) -> None: ...

    def set_volume(self, volume: float) -> None: ...

    def browse(self, screen: Screen) -> None:
        """The visitor opened something by touch."""

    def go_back(self) -> None: ...

    def play_video(self, seconds: float | None) -> None:
        """Play the video on the screen from there, or from where it stopped. Opening one plays it unasked."""

    def pause_video(self) -> None: ...

    def go_to_stop(self, position: int) -> None:
        """Tell that stop of the tour and carry on from it. One past the last ends the tour."""

    def remove_stop(self, position: int) -> None: ...

    def end_tour(self) -> None: ...

    def open_message(self) -> None: ...

    def edit_message(self, note: str, contact: str) -> None:
        """The visitor typed in the form. No event echoes it."""

    def sign_message(self, name: str, organisation: str) -> None:
        """Likewise."""

    def attach_visit(self, attached: bool) -> None:
        """Whether what the visitor asked and looked at goes with their message. No event echoes it."""

    def send_message(self) -> None: ...

    def cancel_message(self) -> None: ...

    def end_visit(self) -> None: ...

    def set_owner_present(self, present: bool) -> None:
        """While the owner's desk is open the microphone gives only its level, and turns are not logged."""

    def say(self, text: str) -> None:
        """Speak the text as it stands, to preview the voice."""

    def rehearse(self, questions: tuple[str, ...]) -> None:
        """Answer each with no turn, voice or screen, in place of any still waiting. A Rehearsed follows for each."""

    def list_passages(self, question: str) -> None:
        """PassagesListed follows."""

    def apply_settings(self, settings: Settings) -> None:
        """Run with these from now on; saving them is the caller's job. SettingsChanged follows."""

    def reload_content(self) -> None:
        """Read the portfolio now, without waiting for the watcher. PortfolioChanged follows if it differs."""

    def match_advert(self, advert: str) -> None:
        """For the desk: with no turn, voice or screen. AdvertMatched follows."""

    def list_devices(self) -> None:
        """DevicesListed follows."""

    def test_server(self) -> None:
        """Try the model server in the settings. ServerTested follows."""
