"""Sound files in and out."""

import io
import wave
from collections.abc import Sequence
from pathlib import Path

import av
import numpy as np

from concierge import paths
from concierge.audio.clip import HEARING_RATE, NO_SAMPLES, Clip
from concierge.events import UserError

LONGEST_MINUTES = 10
# No playlists: FFmpeg would follow them to other files and hosts.
_CONTAINERS = "wav,w64,flac,ogg,mp3,aiff,caf,mov,matroska"


def read_clip(path: Path, rate: int = HEARING_RATE) -> Clip:
    pieces, count = [NO_SAMPLES], 0
    resampler = av.AudioResampler(format="s16", layout="mono", rate=rate)
    try:
        with path.open("rb") as file, av.open(file, "r", options={"format_whitelist": _CONTAINERS}) as container:
            for frame in container.decode(audio=0):
                frame.pts = None  # joined recordings have gaps in their clocks, which the resampler refuses
                pieces += [each.to_ndarray()[0] for each in resampler.resample(frame)]
                count += frame.samples
                if count > (LONGEST_MINUTES * 60 + 1) * frame.sample_rate:
                    raise UserError(f"{path} is longer than {LONGEST_MINUTES} minutes. Trim it to the question.")
            pieces += [each.to_ndarray()[0] for each in resampler.resample(None)]
    except (av.FFmpegError, IndexError, ValueError) as error:
        raise UserError(f"{path} holds no sound that can be read. Give a WAV, FLAC, OGG or MP3 file.") from error
    except OSError as error:
        raise UserError(f"{path} could not be read: {error.strerror}. Check the path.") from error
    return Clip(np.concatenate(pieces, dtype=np.float32) / np.float32(32768), rate)


def write_wav(path: Path, clips: Sequence[Clip]) -> None:
    """One clip after another, as 16-bit PCM."""
    rate = clips[0].rate if clips else HEARING_RATE
    samples = np.concatenate([NO_SAMPLES, *(clip.at_rate(rate).samples for clip in clips)])
    data = io.BytesIO()
    with wave.open(data, "wb") as file:
        file.setparams((1, 2, rate, 0, "NONE", ""))
        file.writeframes((np.clip(samples, -1, 1) * 32767).astype("<i2").tobytes())
    try:
        paths.write_atomically(path, data.getvalue())
    except OSError as error:
        raise UserError(f"{path} could not be written: {error.strerror}. Choose another place.") from error
