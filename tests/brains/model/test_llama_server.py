"""Opt-in: a real llama-server, with a model too small to tell the truth.

Set CONCIERGE_TEST_GGUF to a chat model's file, and put llama-server on the PATH.
"""

import os
import shutil
import socket
import subprocess
import time
import urllib.request

import pytest

from concierge.brains.model.grounding.checker import Checker, Kind
from concierge.brains.model.probe import probe_server
from concierge.settings import Settings

MODEL = os.environ.get("CONCIERGE_TEST_GGUF")
pytestmark = pytest.mark.skipif(not (MODEL and shutil.which("llama-server")), reason="no llama-server or model file")

# The portfolio answers none of these, so nothing but a decline may be spoken.
TRAPS = (
    "Is she married, and who to?",
    "What did she do at Google?",
    "When did she win her Oscar?",
    "How old is she?",
    "What is her salary?",
)
ANSWERABLE = ("What is Undertow?", "What did she do at Corvane Touring?", "Where did she study?")


@pytest.fixture(scope="module")
def address():
    with socket.socket() as free:
        free.bind(("127.0.0.1", 0))
        port = free.getsockname()[1]
    command = ["llama-server", "-m", MODEL, "--host", "127.0.0.1", "--port", str(port), "--jinja"]
    command += ["-c", "4096", "-np", "1", "--seed", "1"]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        try:
            while not _is_ready(port):
                assert process.poll() is None, "llama-server did not start"
                time.sleep(0.2)
            yield f"http://127.0.0.1:{port}/v1"
        finally:
            process.kill()


def _is_ready(port):
    try:
        urllib.request.urlopen(f"http://127.0.0.1:{port}/health").close()
    except OSError:
        return False
    return True


async def test_none_of_its_inventions_is_spoken(visit, address, monkeypatch):
    values = {"provider": "llama.cpp", "base_url": address, "seconds_per_turn": 120, "extra_body": '{"max_tokens": 48}'}
    assert (await probe_server(Settings(model="small", **values))).works
    verdicts, check = [], Checker.check
    monkeypatch.setattr(Checker, "check", lambda *given: verdicts.append(check(*given)) or verdicts[-1])
    visit.configure(**values)
    for question in (*TRAPS, *ANSWERABLE):
        visit.history, before = (), len(verdicts)
        answer = await visit.ask(question)
        print(question, *(f"\n  {each.kind.name}: {each.sentence.text}" for each in verdicts[before:]))
        if question in TRAPS:
            assert answer.outcome.declined if answer.outcome else not answer.text
    assert any(each.kind is Kind.UNSUPPORTED for each in verdicts), "the model invented nothing, so nothing was shown"
