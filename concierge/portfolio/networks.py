"""Sites where people keep a profile, and the address that a user name stands for on each."""

import re
from dataclasses import dataclass

from concierge.portfolio.vocabulary import key_form

_PLAIN, _DOTTED = r"[\w-]+", r"\w[\w.-]*"
_KEY_ENDINGS = ("", "username", "userid", "user", "id", "url", "handle")  # as in `github_username`


@dataclass(frozen=True, slots=True)
class Network:
    name: str
    address: str  # {0} is the user name, and {1} its first group
    user_name: str = _PLAIN

    def page_of(self, user: str) -> str | None:
        found = re.fullmatch(self.user_name, user.strip("/").removeprefix("@"))
        return self.address.format(found[0], *found.groups()) if found else None

    @property
    def host(self) -> str:
        return self.address.split("/")[2].removeprefix("www.")


_SCHOLAR = Network("Google Scholar", "https://scholar.google.com/citations?user={0}", r"[\w-]{12}(?:&[\w=&-]+)?")
NETWORKS = {
    "artstation": Network("ArtStation", "https://www.artstation.com/{0}"),
    "behance": Network("Behance", "https://www.behance.net/{0}"),
    "bitbucket": Network("Bitbucket", "https://bitbucket.org/{0}"),
    "bluesky": Network("Bluesky", "https://bsky.app/profile/{0}", r"[\w-]+(?:\.[\w-]+)+"),
    "codeberg": Network("Codeberg", "https://codeberg.org/{0}", _DOTTED),
    "codepen": Network("CodePen", "https://codepen.io/{0}"),
    "dribbble": Network("Dribbble", "https://dribbble.com/{0}"),
    "facebook": Network("Facebook", "https://www.facebook.com/{0}", _DOTTED),
    "github": Network("GitHub", "https://github.com/{0}", r"[\w-]+(?:/[\w.-]+)?"),
    "gitlab": Network("GitLab", "https://gitlab.com/{0}", _DOTTED),
    "googlescholar": _SCHOLAR,
    "huggingface": Network("Hugging Face", "https://huggingface.co/{0}", _DOTTED),
    "imdb": Network("IMDb", "https://www.imdb.com/name/{0}", r"nm\d+"),
    "instagram": Network("Instagram", "https://www.instagram.com/{0}", _DOTTED),
    "kaggle": Network("Kaggle", "https://www.kaggle.com/{0}"),
    "leetcode": Network("LeetCode", "https://leetcode.com/u/{0}"),
    "linkedin": Network("LinkedIn", "https://www.linkedin.com/in/{1}", r"(?:in/)?([\w%-]+)"),
    "mastodon": Network("Mastodon", "https://{2}/@{1}", r"(\w+)@([\w-]+(?:\.[\w-]+)+)"),
    "medium": Network("Medium", "https://medium.com/@{0}", _DOTTED),
    "orcid": Network("ORCID", "https://orcid.org/{0}", r"(?:\d{4}-){3}\d{3}[\dX]"),
    "pinterest": Network("Pinterest", "https://www.pinterest.com/{0}"),
    "reddit": Network("Reddit", "https://www.reddit.com/user/{1}", r"(?:u/)?([\w-]+)"),
    "researchgate": Network("ResearchGate", "https://www.researchgate.net/profile/{0}"),
    "scholar": _SCHOLAR,
    "soundcloud": Network("SoundCloud", "https://soundcloud.com/{0}"),
    "stackoverflow": Network("Stack Overflow", "https://stackoverflow.com/users/{0}", r"\d+(?:/[\w-]+)?"),
    "telegram": Network("Telegram", "https://t.me/{0}", r"[^\W\d]\w*"),
    "threads": Network("Threads", "https://www.threads.net/@{0}", _DOTTED),
    "tiktok": Network("TikTok", "https://www.tiktok.com/@{0}", _DOTTED),
    "twitter": Network("Twitter", "https://twitter.com/{0}"),
    "vimeo": Network("Vimeo", "https://vimeo.com/{0}"),
    "whatsapp": Network("WhatsApp", "https://wa.me/{1}", r"\+(\d{7,15})"),
    "x": Network("X", "https://x.com/{0}"),
    "youtube": Network("YouTube", "https://www.youtube.com/@{0}", _DOTTED),
}
_BY_KEY = {key + ending: network for key, network in NETWORKS.items() for ending in _KEY_ENDINGS}
_BY_HOST = {network.host: network for network in NETWORKS.values()}


def network_named(label: str) -> Network | None:
    return _BY_KEY.get(key_form(label))


def network_at(host: str) -> Network | None:
    return _BY_HOST.get(host.lower().removeprefix("www."))
