"""Which model server the settings name, and its key. A key is kept per server, so it never goes to another."""

import ipaddress
import os
import re
from urllib.parse import urlsplit

from concierge.events import UserError
from concierge.settings import Settings

USUAL_ADDRESSES = {
    "openai": "https://api.openai.com/v1",
    "ollama": "http://localhost:11434/v1",
    "llama.cpp": "http://localhost:8080/v1",
}
_OLLAMA_CLOUD = "ollama.com"
_CLOUD_TAG = re.compile(r"(?i)[:-]cloud(?::latest)?$")  # Ollama on this computer passes such a model's requests on
_KEYRING_SERVICE = "concierge"
_PORTS = {"http": 80, "https": 443}


def server_address(settings: Settings) -> str:
    """The base URL. Empty when provider is "other" and none is set."""
    usual = USUAL_ADDRESSES.get("openai" if settings.provider == "auto" else settings.provider, "")
    return (settings.base_url or usual).rstrip("/")


def origin(address: str) -> tuple[str, str, int]:
    """Scheme, host and port. All are empty for an address that cannot be read."""
    try:
        parts = urlsplit(address)
        return parts.scheme, parts.hostname or "", parts.port or _PORTS.get(parts.scheme, 0)
    except ValueError:
        return "", "", 0


def is_on_this_computer(address: str) -> bool:
    _, host, _ = origin(address)
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def hosted_server(settings: Settings) -> str:
    """The host that visitors' questions end up at. Empty when they stay on this computer."""
    address = server_address(settings)
    if not settings.model:
        return ""
    if not is_on_this_computer(address):
        return origin(address)[1]
    return _OLLAMA_CLOUD if _CLOUD_TAG.search(settings.model.strip()) else ""


def key_for(settings: Settings) -> str:
    """The key from the environment, else from the keyring, which may block. Empty when there is none."""
    names = ["CONCIERGE_API_KEY"]
    if origin(server_address(settings)) == origin(USUAL_ADDRESSES["openai"]):
        names.append("OPENAI_API_KEY")
    for name in names:
        if key := os.environ.get(name, "").strip():
            return key
    import keyring  # slow to import, and most runs need no key

    try:
        return keyring.get_password(_KEYRING_SERVICE, _account(settings)) or ""
    except Exception:  # each backend has errors of its own, and all mean that there is no key to be had
        return ""


def store_key(settings: Settings, key: str) -> None:
    """Keep the key in the system keyring, for this server alone."""
    import keyring

    key = key.strip()
    if not (key and key.isascii() and key.isprintable()):
        raise UserError("That is not a key. Copy it again from the provider's page.")
    try:
        keyring.set_password(_KEYRING_SERVICE, _account(settings), key)
    except Exception as error:
        raise UserError(
            "The key could not be kept: this computer has no keyring, or it is locked. "
            "Unlock it, or set CONCIERGE_API_KEY in the environment."
        ) from error


def forget_key(settings: Settings) -> None:
    import keyring
    from keyring.errors import NoKeyringError, PasswordDeleteError

    try:
        keyring.delete_password(_KEYRING_SERVICE, _account(settings))
    except (NoKeyringError, PasswordDeleteError):
        pass  # there was none
    except Exception as error:
        raise UserError("The key could not be removed. Unlock the system keyring and try again.") from error


def _account(settings: Settings) -> str:
    scheme, host, port = origin(server_address(settings))
    return f"{scheme}://{host}:{port}"
