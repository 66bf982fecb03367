"""Every model that Concierge fetches, at the revision that it was tested with."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal


@dataclass(frozen=True, slots=True)
class Weights:
    label: str  # for people: "the speech model"
    repository: str
    revision: str
    files: tuple[str, ...]  # stored under their last path part
    conversion: Literal["whisper", "cross-encoder"] | None = None
    variant: str = ""  # tells apart models that share a repository

    @property
    def folder_name(self) -> str:
        return "-".join(filter(None, (self.repository.split("/")[-1], self.variant, self.revision[:8])))


EMBEDDER = Weights(
    "the search model",
    "Xenova/all-MiniLM-L6-v2",
    "751bff37182d3f1213fa05d7196b954e230abad9",
    ("onnx/model_quantized.onnx", "tokenizer.json"),
)
RERANKER = Weights(
    "the ranking model",
    "cross-encoder/ms-marco-MiniLM-L6-v2",
    "233902d25c440f23af6f7d6e94d2946bac0bee0a",
    ("model.safetensors", "config.json", "tokenizer.json"),
    "cross-encoder",
)

SEARCH_WEIGHTS = (EMBEDDER, RERANKER)

ENTAILMENT = Weights(
    "the checking model",
    "cross-encoder/nli-deberta-v3-xsmall",
    "a150876415327c80daeff35ca6f68f5ed8cf5c24",
    ("model.safetensors", "config.json", "tokenizer.json"),
)

_WHISPER_REVISIONS = {
    "tiny": "169d4a4341b33bc18d8881c4b69c2e104e1cc0af",
    "base": "e37978b90ca9030d5170a5c07aadb050351a65bb",
    "small": "973afd24965f72e36ca33b3055d56a652f456b4d",
}
_VOICES = {
    "ljspeech": "en_US-ljspeech-medium",
    "john": "en_US-john-medium",
    "kristin": "en_US-kristin-medium",
    "norman": "en_US-norman-medium",
    "cori": "en_GB-cori-high",
}


def needed(whisper: str, voice: str, language_model: str = "") -> tuple[Weights, ...]:
    """All that must be fetched for these settings."""
    speech = () if is_folder(whisper) else (whisper_weights(whisper),)
    checking = (ENTAILMENT,) if language_model else ()
    return (*SEARCH_WEIGHTS, *speech, *checking, *(() if voice == "system" else (voice_weights(voice),)))


def is_folder(whisper: str) -> bool:
    folder = Path(whisper).expanduser()
    return folder.is_absolute() or whisper.startswith(".") or (folder / "model.bin").exists()


def whisper_weights(name: str) -> Weights:
    """A size that we convert ourselves, or else a repository that is already in faster-whisper's format."""
    size = name.removeprefix("openai/whisper-")
    if size in _WHISPER_REVISIONS:
        files = ("model.safetensors", "config.json", "generation_config.json", "tokenizer.json")
        return Weights("the speech model", f"openai/whisper-{size}", _WHISPER_REVISIONS[size], files, "whisper")
    from faster_whisper.utils import _MODELS  # slow to import, and rarely needed

    repository = _MODELS.get(name, name)
    return Weights("the speech model", repository, "main", (), variant=repository.split("/")[0])


def voice_weights(name: str) -> Weights:
    voice = _VOICES[name]
    locale, speaker, quality = voice.split("-")
    stem = f"{locale[:2]}/{locale}/{speaker}/{quality}/{voice}.onnx"
    revision = "787e2bde51f316fdd6727dbe37b765f37c766413"
    return Weights("the voice", "rhasspy/piper-voices", revision, (stem, f"{stem}.json"), variant=name)
