"""An OpenAI-compatible server on loopback that plays a script, one reply for each request."""

import json
import select
import socketserver
import threading
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

DONE = b"data: [DONE]\n\n"
STALL = object()  # send nothing more, until the client hangs up
PING = object()  # the same, but with comments that keep the connection alive
BREAK = object()  # drop the connection in mid-body


@dataclass
class Reply:
    """Each part is a chunk (a dict), raw bytes, a threading.Event to wait for, or STALL, PING or BREAK."""

    parts: list
    status: int = 200
    headers: dict = field(default_factory=lambda: {"Content-Type": "text/event-stream"})


def delta(finish=None, **fields):
    choice = {"index": 0, "delta": fields, "finish_reason": finish}
    return {"id": "chatcmpl-1", "object": "chat.completion.chunk", "created": 0, "model": "m", "choices": [choice]}


def usage(tokens):
    return {"choices": [], "usage": {"prompt_tokens": tokens - 1, "completion_tokens": 1, "total_tokens": tokens}}


def call_delta(index=0, id=None, name=None, arguments=None, finish=None, **extra):
    call = {"index": index, "id": id, "type": "function", "function": {"name": name, "arguments": arguments}, **extra}
    return delta(finish, tool_calls=[call])


def says(*pieces, then=None):
    """Text, a few characters to a chunk. A piece that is not text is sent as a part."""
    parts = [delta(role="assistant", content="")]
    for piece in pieces:
        if isinstance(piece, str):
            parts += [delta(content=piece[start : start + 5]) for start in range(0, len(piece), 5)]
        else:
            parts.append(piece)
    return Reply([*parts, then] if then else [*parts, delta("stop"), DONE])


def calls(*named_arguments):
    """Tool calls, each given as (name, arguments), with the arguments in pieces."""
    parts = []
    for index, (name, arguments) in enumerate(named_arguments):
        text = arguments if isinstance(arguments, str) else json.dumps(arguments)
        parts.append(call_delta(index, f"call_{index}", name, ""))
        parts += [call_delta(index, arguments=text[start : start + 9]) for start in range(0, len(text), 9)]
    return Reply([*parts, delta("tool_calls"), DONE])


def refuses(status, message="Refused.", headers=None, **fields):
    body = json.dumps({"error": {"message": message, **fields}}).encode()
    return Reply([body], status, {"Content-Type": "application/json", **(headers or {})})


class ScriptedServer(ThreadingHTTPServer):
    """A reply may also be a function from the request's body to a Reply. Past the script's end, it answers 500."""

    def __init__(self, *replies, models=({"id": "scripted"},)):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.replies = list(replies)
        self.models = list(models)
        self.requests = []  # the bodies of the chat requests
        self.headers = []  # and their headers, with names in lower case
        self.stalled = threading.Event()
        self.hung_up = threading.Event()
        self.closing = threading.Event()

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.005,), daemon=True).start()
        return self

    def __exit__(self, *error):
        self.closing.set()
        self.shutdown()
        self.server_close()

    def will(self, *replies):
        self.replies += replies


class SocksProxy(socketserver.ThreadingTCPServer):
    """A SOCKS5 proxy that hands every connection to one scripted server, whatever host was asked for."""

    def __init__(self, server):
        super().__init__(("127.0.0.1", 0), None)
        self.url = f"socks5://127.0.0.1:{self.server_address[1]}"
        self.hosts = []
        self._server = server

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.005,), daemon=True).start()
        return self

    def __exit__(self, *error):
        self.shutdown()
        self.server_close()

    def finish_request(self, request, address):
        request.recv(256)
        request.sendall(b"\x05\x00")  # no password needed
        self.hosts.append(request.recv(256)[5:-2].decode())
        request.sendall(b"\x05\x00\x00\x01" + bytes(6))  # connected
        self._server.finish_request(request, address)


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self):
        key = "models" if self.path == "/api/tags" else "data"  # Ollama's own listing, or OpenAI's
        listing = json.dumps({"object": "list", key: self.server.models}).encode()
        self._send(Reply([listing], headers={"Content-Type": "application/json"}))

    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.requests.append(body)
        self.server.headers.append({name.lower(): value for name, value in self.headers.items()})
        if fault := _fault_in(body["messages"]):
            return self._send(refuses(400, fault))
        reply = self.server.replies.pop(0) if self.server.replies else refuses(500, "The script has ended.")
        self._send(reply(body) if callable(reply) else reply)

    def _send(self, reply):
        self.close_connection = True
        try:
            self.send_response(reply.status)
            for name, value in {**reply.headers, "Transfer-Encoding": "chunked", "Connection": "close"}.items():
                self.send_header(name, value)
            self.end_headers()
            for part in reply.parts:
                if part is BREAK:
                    return
                if part is STALL or part is PING:
                    return self._stall(part is PING)
                if isinstance(part, threading.Event):
                    part.wait(60)
                else:
                    self._write(part if isinstance(part, bytes) else f"data: {json.dumps(part)}\n\n".encode())
            self._write(b"")
        except OSError:
            self.server.hung_up.set()

    def _write(self, data):
        self.wfile.write(b"%x\r\n%b\r\n" % (len(data), data))

    def _stall(self, pinging):
        self.server.stalled.set()
        while not self.server.closing.is_set():
            if select.select([self.connection], [], [], 0.02)[0]:
                return self.server.hung_up.set()
            if pinging:
                self._write(b": ping\n\n")

    def log_message(self, *arguments):
        pass


def _fault_in(messages):
    """What real servers refuse in a history, so that every test checks it."""
    unanswered, seen = [], set()
    for position, message in enumerate(messages):
        if message["role"] == "tool":
            if message["tool_call_id"] not in unanswered:
                return "A tool result answers no call."
            unanswered.remove(message["tool_call_id"])
        elif unanswered:
            break
        if "name" in message or (message["role"] == "system" and position):
            return "Only a leading system message, and no names."
        if not message.get("content") and not message.get("tool_calls"):
            return "A message has no content."
        for call in message.get("tool_calls", ()):
            if not call["id"] or call["id"] in seen:
                return "A call's id is empty or repeated."
            try:
                json.loads(call["function"]["arguments"])
            except (ValueError, TypeError):
                return "A call's arguments are not JSON."
            seen.add(call["id"])
            unanswered.append(call["id"])
    if unanswered:
        return "A call has no result."
    return "" if messages[-1]["role"] in ("user", "tool") else "The last message would be continued."
