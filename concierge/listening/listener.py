"""Turn-taking: when the visitor has begun, when they have finished, and whether it was a question at all."""

import math
from typing import Protocol

from concierge.events import Emit, LevelChanged, MicrophoneChanged, MicrophoneState, NotUnderstood, WordsHeard
from concierge.listening import words
from concierge.listening.detector import FRAME_SECONDS, Frame
from concierge.listening.scribe import Scribe
from concierge.listening.utterance import LONGEST_SECONDS, Onset, Utterance
from concierge.listening.whisper import A_WORD_SECONDS, Transcript

# Transcribing starts after this much silence, and is thrown away if they speak on. A single word takes the slower
# pass, which would hold up the rest of the sentence, so it waits longer.
_LULL_SECONDS, _LULL_AFTER_A_WORD_SECONDS = 2 * FRAME_SECONDS, 7 * FRAME_SECONDS
_CONTINUATION_SECONDS = 1.3
_TAP_WAITS_SECONDS = 0.8  # after a tap there is no second breath, so the first gets longer
_TAP_PATIENCE_SECONDS = 8.0
_HOLD_SECONDS = 0.6
_WORTH_ASKING_AGAIN_SECONDS = 0.4
_FRAMES_A_LEVEL = 3


class Floor(Protocol):
    """The other side of the conversation."""

    @property
    def audible(self) -> bool:
        """Whether our own voice is in the room."""

    @property
    def replying(self) -> bool: ...

    @property
    def takes_dictation(self) -> bool:
        """Each breath is then kept as it comes, and must not be joined to the next as well."""

    @property
    def lately_said(self) -> str: ...

    def hold(self, held: bool) -> None:
        """Keep quiet while someone may be speaking."""

    def prepare(self, question: str) -> None: ...

    def withdraw(self) -> None: ...

    def commit(self, question: str, hearing_ms: int) -> None: ...


class Listener:
    """Runs on the engine's loop. Its clock is the sound itself, so a stalled machine cuts nobody off."""

    def __init__(self, scribe: Scribe, floor: Floor, emit: Emit) -> None:
        self._scribe, self._floor, self._emit = scribe, floor, emit
        self._hands_free = self._available = self._metering = False
        self._onset = Onset()
        self._utterance: Utterance | None = None
        self._now = 0.0
        self._tapped_at: float | None = None
        self._button_down = self._finishing = False
        self._prepared = ""
        self._earlier = ""  # the words that this utterance continues
        self._last_question, self._last_word_at = "", -math.inf
        self._our_words = ""
        self._state: MicrophoneState | None = None
        self._levels: list[float] = []
        self._level = 0.0

    def configure(self, *, hands_free: bool, available: bool, metering: bool) -> None:
        """While `metering`, the microphone gives its level and nothing else."""
        if (hands_free, available, metering) != (self._hands_free, self._available, self._metering):
            self._hands_free, self._available, self._metering = hands_free, available, metering
            self.abandon()
        self._announce()

    def press(self) -> None:
        if self._utterance or (self._tapped_at is not None and not self._hands_free):
            self._finish()
        elif self._available and not self._metering:
            self._tapped_at, self._button_down = self._now, True
            self._announce()

    def release(self) -> None:
        held = self._button_down and self._since_tap >= _HOLD_SECONDS
        self._button_down = False
        if held and self._utterance:  # a slow tap, with nothing said yet, is still a tap
            self._finish()

    def abandon(self) -> None:
        """Forget what is being said, and what it might have continued."""
        self._last_word_at = -math.inf
        self._onset.forget()
        self._reset()

    def hear(self, frame: Frame) -> None:
        self._now += FRAME_SECONDS
        listening = self._available and not self._metering and (self._hands_free or self._tapped_at is not None)
        self._meter(frame.level if listening or self._metering else 0.0)
        if not listening:
            return
        if self._utterance is None:
            self._wait_for_speech(frame)
        elif not self._finishing:
            self._utterance.add(frame)
            self._finishing = self._utterance.seconds >= LONGEST_SECONDS
            self._consider()

    @property
    def _since_tap(self) -> float:
        return 0.0 if self._tapped_at is None else self._now - self._tapped_at

    def _wait_for_speech(self, frame: Frame) -> None:
        self._utterance = utterance = self._onset.add(frame, over_our_voice=self._floor.audible)
        if utterance:
            gap = self._now - utterance.speech_seconds - self._last_word_at
            continues = gap < _CONTINUATION_SECONDS and self._tapped_at is None and not self._floor.takes_dictation
            self._earlier = self._last_question if continues else ""
            self._our_words = self._floor.lately_said
            self._floor.hold(True)
            self._announce()
        elif self._since_tap > _TAP_PATIENCE_SECONDS and not self._button_down:
            self._reset()

    def _finish(self) -> None:
        if self._utterance:
            self._finishing = True
            self._consider()
        else:
            self._reset()

    def _consider(self) -> None:
        utterance = self._utterance
        if utterance is None:
            return
        lull = (
            _LULL_AFTER_A_WORD_SECONDS
            if utterance.seconds - utterance.quiet_seconds < A_WORD_SECONDS
            else _LULL_SECONDS
        )
        if utterance.quiet_seconds < lull and not self._finishing:
            self._prepare("")
            self._scribe.glance(utterance, self._show)
            return
        transcript = self._scribe.transcript(utterance, self._consider)
        if transcript is None:
            return
        question = self._question(utterance, transcript)
        wait = words.silence_to_wait(question)
        if self._tapped_at is not None:
            wait = math.inf if self._button_down else max(wait, _TAP_WAITS_SECONDS)
        if self._finishing or utterance.quiet_seconds >= wait:
            self._conclude(utterance, question, unclear=transcript.unclear)
        else:
            self._prepare(question)

    def _question(self, utterance: Utterance, transcript: Transcript) -> str:
        text = transcript.text
        if not text or (utterance.over_our_voice and words.is_our_own(text, self._our_words)):
            return ""
        if self._floor.replying and words.is_murmur(text, asked=self._our_words.endswith("?")):
            return ""
        return words.joined(self._earlier, text)

    def _prepare(self, question: str) -> None:
        if question == self._prepared:
            return
        self._prepared = question
        if question:
            self._emit(WordsHeard(question))
            self._floor.prepare(question)
        else:
            self._floor.withdraw()

    def _show(self, text: str) -> None:
        if self._utterance and (question := self._question(self._utterance, Transcript(text))):
            self._emit(WordsHeard(question))

    def _conclude(self, utterance: Utterance, question: str, *, unclear: bool) -> None:
        spoke_up = utterance.speech_seconds >= _WORTH_ASKING_AGAIN_SECONDS and not utterance.over_our_voice
        tapped_at = self._tapped_at
        ask_again = not question and ((unclear and spoke_up) or (tapped_at is not None and self._finishing))
        finishing, dictated = self._finishing, self._floor.takes_dictation
        if question:
            self._floor.commit(question, round(1000 * utterance.quiet_seconds))
            self._last_question, self._last_word_at = question, self._now - utterance.quiet_seconds
        if finishing or dictated:
            self._last_word_at = -math.inf
        if not question and not ask_again:  # a cough does not use up a tap
            self._reset(tapped_at)
        else:
            self._reset()
        if ask_again:
            self._emit(NotUnderstood())

    def _reset(self, tapped_at: float | None = None) -> None:
        if self._utterance:
            self._scribe.drop()
            self._floor.withdraw()
            self._floor.hold(False)
            self._emit(WordsHeard(""))
        if not self._hands_free:
            self._onset.forget()
        self._utterance, self._tapped_at, self._prepared = None, tapped_at, ""
        self._finishing = self._button_down = False
        self._announce()

    def _announce(self) -> None:
        state = MicrophoneState.HEARING if self._utterance else MicrophoneState.LISTENING
        if not self._available:
            state = MicrophoneState.UNAVAILABLE
        elif self._metering or not (self._hands_free or self._tapped_at is not None):
            state = MicrophoneState.OFF
        if state is not self._state:
            self._state = state
            self._emit(MicrophoneChanged(state))

    def _meter(self, level: float) -> None:
        self._levels.append(level)
        if len(self._levels) == _FRAMES_A_LEVEL:
            decibels = 20 * math.log10(max(1e-6, *self._levels))
            level = round(10 * min(1.0, max(0.0, (decibels + 55) / 45))) / 10  # coarse, so a steady room draws nothing
            self._levels.clear()
            if level != self._level:
                self._level = level
                self._emit(LevelChanged(level))
