"""How ordinary a word is. The reader's vocabulary lists English from the commonest word down."""

from functools import cache, lru_cache

from tokenizers import Tokenizer

from concierge import paths
from concierge.search.words import STOPWORDS, stem

_EVERYDAY = 5_000  # about 3,000 words, after the letters and signs
_ENDINGS = ("s", "ed", "d", "ing", "er", "ers")


def is_known(word: str) -> bool:
    """Whether it is among the 20,000 or so commonest words and names."""
    return _rank(word) is not None


def is_everyday(word: str) -> bool:
    return word in STOPWORDS or (_rank(word) or _EVERYDAY) < _EVERYDAY


@cache
def everyday_words() -> list[str]:
    return [word for rank in range(_EVERYDAY) if (word := _tokenizer().id_to_token(rank) or "").isalpha()]


@lru_cache(maxsize=20_000)
def _rank(word: str) -> int | None:
    bare = (stem(word), *(word.removesuffix(ending) for ending in _ENDINGS))
    ranks = (_tokenizer().token_to_id(form) for form in (word, *(form for form in bare if len(form) > 3)))
    return min((rank for rank in ranks if rank is not None), default=None)


@cache
def _tokenizer() -> Tokenizer:
    return Tokenizer.from_file(str(paths.tuned_folder() / "reader" / "tokenizer.json"))
