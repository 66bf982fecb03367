"""Voice to voice, timed by ear through a virtual microphone, with the window drawing. Run nothing else meanwhile.

xvfb-run -s "-screen 0 1920x1080x24" python -m tests.benchmarks.voice [reply] [peer] [echo] [interrupt] [murmur]
"""

import json
import os
import statistics
import subprocess
import sys
import tempfile
from collections import defaultdict
from pathlib import Path

from concierge.records.turns import TurnLog
from concierge.weights.catalogue import voice_weights, whisper_weights
from concierge.weights.store import ensure

SHARED = Path(__file__).parents[3] / "shared"
CLIPS = SHARED / "data" / "speech" / "questions"
QUESTIONS = sorted(CLIPS.glob("q?.wav"))
LONG_REPLIES = [CLIPS / f"q{number}.wav" for number in (1, 4, 6)]
PEER = ["uv", "run", "--no-project", "--with", "pipecat-ai[whisper,piper,local,openai]==1.15.0", "python"]


def by_ear(name, command, questions, *options, environment=None):
    rig = [SHARED / "tools" / "voice-rig", "--say", *questions, *options, "--", *command]
    lines = subprocess.run(rig, env=environment, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, check=True).stdout
    *rows, summary = map(json.loads, lines.splitlines())
    print(f"{name}: {summary}")
    for key in ("reply_ms", "stop_ms"):
        if any(key in row for row in rows):
            print(f"  {key}: {[row.get(key) for row in rows]}")
    return summary


def concierge(name, questions, *options, warm_up=30):
    with tempfile.TemporaryDirectory() as home:
        probe = Path(home, "probe.jsonl")
        content = SHARED / "data" / "portfolios" / "ml-engineer"
        command = [sys.executable, "-m", "tests.benchmarks.probe", "--content", content, "--listen", "hands-free"]
        environment = os.environ | {"CONCIERGE_HOME": home, "PROBE": str(probe)}
        summary = by_ear(name, command, questions, "--warm-up", str(warm_up), *options, environment=environment)
        figures = defaultdict(list)
        for line in probe.read_text().splitlines():
            for key, value in json.loads(line).items():
                figures[key].append(value)
        print(f"  heard: {figures.pop('heard', [])}")
        if warm_up >= 30:
            print("  largest:", {key: round(max(values), 2) for key, values in figures.items()})
            print("  median stages, ms:", stages([turn.timings for turn in TurnLog(folder=Path(home)).list()]))
    return summary


def stages(timings):
    """A turn's clock starts when its transcript is ready, and `hearing` is the silence before its commit."""
    parts = {
        "silence to transcript": lambda each: each["hearing"] - each["committed"],
        "search and answer": lambda each: each["answered"],
        "answer to first word": lambda each: each["first word"] - each["answered"],
        "silence to commit": lambda each: each["hearing"],
    }
    return {name: round(statistics.median(map(part, timings))) for name, part in parts.items()}


def main(parts):
    if "reply" in parts:
        ours = concierge("Concierge", QUESTIONS)
    if "peer" in parts:
        subprocess.run([*PEER, "-c", "import pipecat"], capture_output=True, check=True)  # install it off the clock
        models = [ensure(whisper_weights("base")), next(ensure(voice_weights("ljspeech")).glob("*.onnx"))]
        peer = by_ear("Pipecat", [*PEER, SHARED / "tools" / "peer_pipecat.py", *models], QUESTIONS, "--warm-up", "30")
        if "reply" in parts:
            print(f"ratio of medians: {ours['median_reply_ms'] / peer['median_reply_ms']:.2f}")
    if "echo" in parts:
        concierge("open speakers", [*LONG_REPLIES, CLIPS / "pause.wav"], "--echo", "0.5", warm_up=12)
    for part, clip in (("interrupt", "interrupt.wav"), ("murmur", "backchannel.wav")):
        if part in parts:
            questions = LONG_REPLIES * 2 if part == "interrupt" else LONG_REPLIES[:2]
            concierge(part, questions, "--echo", "0.5", "--interrupt", CLIPS / clip, warm_up=12)


if __name__ == "__main__":
    main(sys.argv[1:] or ["reply", "peer", "echo", "interrupt", "murmur"])
