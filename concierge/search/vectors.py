"""Embeddings kept on disk, so that a start embeds only the text that is new."""

import hashlib
import io
import logging
import zipfile
from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np

from concierge import paths
from concierge.search.encoder import Encoder
from concierge.search.transformer import Vectors

_FORMAT_VERSION = 1
_MOST_SPARE = 5_000  # vectors kept beyond those in use, for an edit undone or another portfolio

log = logging.getLogger(__name__)


def embed_all(
    texts: Sequence[str], encoder: Encoder, shelf: str, known: Mapping[str, Vectors] | None = None
) -> Vectors:
    """One row for each text. What is not in `known` comes from the file called `shelf`, or else from the model."""
    rows = dict(known or {})
    if missing := [text for text in dict.fromkeys(texts) if text not in rows]:
        file = paths.cache_folder() / "vectors" / f"{shelf}-{encoder.name}-v{_FORMAT_VERSION}.npz"
        stored = _read(file)
        new = [text for text in missing if _key(text) not in stored]
        # Rounded as the file rounds them, so that a cold start and a warm one rank alike.
        stored |= dict(zip(map(_key, new), encoder.embed(new).astype(np.float16), strict=True))
        rows |= {text: stored[_key(text)] for text in missing}
        if new:
            used = {_key(text): rows[text] for text in texts}
            spare = [(key, row) for key, row in stored.items() if key not in used][-_MOST_SPARE:]
            _write(file, dict(spare) | used)
    return np.array([rows[text] for text in texts], dtype=np.float32)


def _key(text: str) -> int:
    return int.from_bytes(hashlib.blake2b(text.encode(errors="replace"), digest_size=8).digest())


def _read(file: Path) -> dict[int, Vectors]:
    try:
        with file.open("rb") as stream, np.load(stream) as stored:
            return dict(zip(stored["keys"].tolist(), stored["vectors"], strict=True))
    except FileNotFoundError:
        return {}
    except (OSError, ValueError, KeyError, EOFError, NotImplementedError, RuntimeError, zipfile.BadZipFile):
        log.warning("%s could not be read, so it is being made again", file)
        return {}


def _write(file: Path, rows: Mapping[int, Vectors]) -> None:
    data = io.BytesIO()
    np.savez(data, keys=np.array(list(rows), dtype=np.uint64), vectors=np.array(list(rows.values()), dtype=np.float16))
    try:
        paths.write_atomically(file, data.getvalue())
    except OSError as error:
        log.warning("could not save %s, so the next start will be slower: %s", file, error)
