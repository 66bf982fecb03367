import os
import platform
import subprocess
import sys

import pytest


@pytest.mark.skipif(platform.machine() != "x86_64", reason="Whisper uses oneDNN on x86 alone")
def test_kernels_made_for_one_length_of_speech_are_not_kept():
    code = "import concierge; from tests.speech import whisper; whisper().warm_up(); whisper().warm_up()"
    environment = {**os.environ, "ONEDNN_VERBOSE": "2"}
    environment.pop("ONEDNN_PRIMITIVE_CACHE_CAPACITY", None)

    trace = subprocess.run([sys.executable, "-c", code], env=environment, capture_output=True, text=True, check=True)

    assert "create:cache_miss" in trace.stdout
    assert "create:cache_hit" not in trace.stdout
