import keyring
import pytest
from keyring.backend import KeyringBackend
from keyring.backends import fail

from concierge.events import UserError
from concierge.keys import forget_key, hosted_server, key_for, store_key
from concierge.settings import Settings


class MemoryKeyring(KeyringBackend):
    priority = 0

    def __init__(self):
        self.passwords = {}

    def get_password(self, service, username):
        return self.passwords.get((service, username))

    def set_password(self, service, username, password):
        self.passwords[service, username] = password

    def delete_password(self, service, username):
        del self.passwords[service, username]


@pytest.fixture(autouse=True)
def empty_keyring(monkeypatch):
    monkeypatch.setattr(keyring.core, "_keyring_backend", MemoryKeyring())
    monkeypatch.delenv("CONCIERGE_API_KEY", raising=False)
    monkeypatch.delenv("OPENAI_API_KEY", raising=False)


@pytest.mark.parametrize(
    ("address", "sent"),
    [
        ("", True),
        ("https://API.openai.com:443/v1/", True),
        ("http://api.openai.com/v1", False),
        ("https://api.openai.com.example.org/v1", False),
        ("https://api.openai.com@example.org/v1", False),
        ("http://localhost:11434/v1", False),
        ("http://[broken/v1", False),
    ],
)
def test_an_openai_key_is_for_openai_alone(address, sent, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "sk-test")
    assert key_for(Settings(provider="openai", base_url=address)) == ("sk-test" if sent else "")


def test_a_stored_key_belongs_to_one_server():
    one, other = Settings(base_url="https://one.example/v1"), Settings(base_url="https://other.example/v1")
    store_key(one, " secret\n")
    assert (key_for(one), key_for(other)) == ("secret", "")
    forget_key(one)
    assert key_for(one) == ""


def test_without_a_keyring_the_owner_is_pointed_to_the_environment(monkeypatch):
    monkeypatch.setattr(keyring.core, "_keyring_backend", fail.Keyring())
    assert key_for(Settings()) == ""
    with pytest.raises(UserError, match="CONCIERGE_API_KEY"):
        store_key(Settings(), "secret")


@pytest.mark.parametrize(
    ("settings", "host"),
    [
        (Settings(base_url="https://models.example/v1"), ""),
        (Settings(model="m"), "api.openai.com"),
        (Settings(model="m", provider="ollama"), ""),
        (Settings(model="gpt-oss:120b-cloud", provider="ollama"), "ollama.com"),
        (Settings(model="GLM-4.6:Cloud ", base_url="http://127.0.0.1:9/v1"), "ollama.com"),
        (Settings(model="m:cloud", base_url="https://models.example/v1"), "models.example"),
        (Settings(model="cloud-atlas:7b", provider="ollama"), ""),
        (Settings(model="m", base_url="http://[::1]:9/v1"), ""),
        (Settings(model="m", base_url="http://192.0.2.1/v1"), "192.0.2.1"),
    ],
)
def test_the_privacy_notice_knows_where_text_goes(settings, host):
    assert hosted_server(settings) == host
