"""A small video and a small deck, made on the spot."""

import av
import numpy as np

from tests.portfolio.documents import pdf

FRAMES_A_SECOND, RATE = 30, 16_000
RED, GREEN, BLUE = (255, 0, 0), (0, 255, 0), (0, 0, 255)


def write_video(file, colours=(RED, BLUE), *, sound=True, size=(64, 48), rotation=0):
    """A second of each colour, over a steady note."""
    file.parent.mkdir(parents=True, exist_ok=True)
    with av.open(str(file), "w") as video:
        pictures = video.add_stream("mpeg4", FRAMES_A_SECOND, width=size[0], height=size[1])
        if rotation:
            pictures.set_display_rotation(rotation)
        track = video.add_stream("aac", RATE, layout="mono") if sound else None
        for colour in colours:
            for _ in range(FRAMES_A_SECOND):
                video.mux(pictures.encode(av.VideoFrame.from_ndarray(np.full((*size[::-1], 3), colour, np.uint8))))
        video.mux(pictures.encode())
        if track:
            note = 0.4 * np.sin(2 * np.pi * 440 * np.arange(RATE * len(colours), dtype=np.float32) / RATE)
            frame = av.AudioFrame.from_ndarray(note[None], format="fltp", layout="mono")
            frame.sample_rate, frame.pts = RATE, 0
            video.mux([*track.encode(frame), *track.encode()])
    return file


def deck(*pages):
    """Each page is its rows of text."""
    return pdf(*([(50, 80 + 40 * at, row, 18, False) for at, row in enumerate(page)] for page in pages))
