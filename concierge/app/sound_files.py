"""A question from a sound file, and answers into one."""

import asyncio
from collections.abc import Sequence
from pathlib import Path

from concierge.audio.clip import Clip
from concierge.audio.files import read_clip, write_wav
from concierge.commands import MAX_QUESTION
from concierge.events import Emit, Notice, UserError
from concierge.listening.loading import load_whisper, whisper_folder
from concierge.listening.recording import hear_recording
from concierge.portfolio.model import Portfolio
from concierge.search.hints import speech_hints
from concierge.settings import Settings
from concierge.speaking.narrator import SYSTEM_VOICE_MEANWHILE, Narrator, load_voice

__all__ = ["hear", "read_clip", "speak_into"]


def hear(recording: Clip, portfolio: Portfolio, settings: Settings, emit: Emit) -> str:
    whisper = load_whisper(whisper_folder(settings.whisper, emit), settings.whisper_device, emit)
    whisper.hint(speech_hints(portfolio))
    return hear_recording(recording.samples, whisper, MAX_QUESTION)


def speak_into(path: Path, sentences: Sequence[tuple[str, float]], settings: Settings, emit: Emit) -> None:
    """Each sentence comes with its speed, which a visitor can change on the way."""
    narrator = Narrator(emit)
    narrator.pronunciations = settings.pronunciations
    try:
        narrator.use(load_voice(settings.voice, emit))
    except UserError as error:
        emit(Notice("the voice", f"{error} {SYSTEM_VOICE_MEANWHILE}"))

    async def make() -> list[Clip]:
        return [clip for sentence, speed in sentences for clip in await narrator.clips(sentence, speed)]

    clips = asyncio.run(make())
    narrator.close()
    if sentences and not clips:
        raise UserError(f"No voice works, so {path} was not written. Run `concierge doctor`.")
    write_wav(path, clips)
