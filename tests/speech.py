"""A visitor's voice and an ear for the concierge's, both from the real models."""

from functools import cache

import numpy as np
import piper

from concierge.audio.clip import HEARING_RATE, Clip
from concierge.listening.loading import load_whisper, whisper_folder
from concierge.listening.recording import hear_recording
from concierge.listening.whisper import Whisper
from concierge.speaking.narrator import load_voice


def ignore(event):
    pass


@cache
def voice():
    return load_voice("ljspeech", ignore)


@cache
def whisper() -> Whisper:
    return load_whisper(whisper_folder("base", ignore), "cpu", ignore)


@cache
def speech(text, level=0.4):
    """With the voice's randomness off, so that every run hears the same."""
    steady = piper.SynthesisConfig(noise_scale=0, noise_w_scale=0)
    chunks = list(voice()._voice.synthesize(text, steady))
    samples = np.concatenate([chunk.audio_float_array for chunk in chunks])
    loud = np.flatnonzero(np.abs(samples) > 0.02)
    return Clip(level * samples[loud[0] : loud[-1]], chunks[0].sample_rate).at_rate(HEARING_RATE)


def quiet(seconds):
    return Clip(1e-4 * np.random.default_rng(1).standard_normal(round(seconds * HEARING_RATE), "f"), HEARING_RATE)


def one_after_another(*clips):
    return Clip(np.concatenate([clip.samples for clip in clips]), HEARING_RATE)


def words_in(clip):
    whisper().hint(())
    return hear_recording(clip.at_rate(HEARING_RATE).samples, whisper(), 2000).lower()
