"""A talking portfolio."""

import os

__version__ = "0.1.0"

# These libraries report their use to their makers, unless told not to before they are imported.
os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
# Under Whisper, oneDNN would keep kernels for each length of speech heard: memory grows, and nothing is faster.
os.environ.setdefault("ONEDNN_PRIMITIVE_CACHE_CAPACITY", "0")
