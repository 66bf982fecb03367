"""A video's sound in short clips. Where it has none there is silence, so the sound can always be the clock."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import av
import numpy as np

from concierge.audio.clip import NO_SAMPLES, Clip, Samples
from concierge.portfolio.media import open_video

CLIP_SECONDS = 0.25
_MICROSECONDS = 1_000_000


def length_of(file: Path) -> float:
    """In seconds. A screen recording may not say, and is then measured."""
    with open_video(file) as video:
        if video.duration:
            return float(video.duration / _MICROSECONDS)
        return float(max((each.pts * each.time_base for each in video.demux() if each.pts), default=0))


def clips_of(file: Path, start: float, end: float, rate: int) -> Iterator[Clip]:
    size, waiting = round(CLIP_SECONDS * rate), NO_SAMPLES
    with open_video(file) as video:
        sound = _sound(video, start, rate)
        for left in range(round((end - start) * rate), 0, -size):
            while len(waiting) < size:
                waiting = np.concatenate([waiting, next(sound, np.zeros(size, np.float32))])
            yield Clip(waiting[: min(size, left)], rate)
            waiting = waiting[size:]


def _sound(video: Any, start: float, rate: int) -> Iterator[Samples]:
    track = next((each for each in video.streams.audio if each.codec_context), None)
    if track is None:
        return
    start += (video.start_time or 0) / _MICROSECONDS
    video.seek(round(start * _MICROSECONDS))  # lands on the key frame before it
    resampler = av.AudioResampler("flt", "mono", rate)
    for frame in video.decode(track):
        if frame.time is None or frame.time + frame.samples / frame.sample_rate > start:
            yield from (np.clip(each.to_ndarray()[0], -1, 1) for each in resampler.resample(frame))
