"""A file of requests to a language model with their responses, and a Chat Completions server that answers from it."""

from __future__ import annotations

import json
import threading
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

import requests

from steward.kernel.errors import SetupError
from steward.kernel.io.decoding import decode, load_json
from steward.kernel.io.private_files import open_private
from steward.llm.settings import MOST_SECONDS, LlmSettings

Json = dict[str, Any]
Responder = Callable[[Json, str], tuple[int, bytes]]  # given a request and its Authorization header
MATCHED = ("messages", "tools", "response_format")  # all that a model reads
UNANSWERED = json.dumps({"error": {"message": "The recording has no response to this request."}}).encode()


class Recording:
    """JSON Lines of `provider`, `request` and `response`. It holds no header, and so no key."""

    def __init__(self, path: Path) -> None:
        self.path, self.provider, self.replayed, self.missed = path, "generic", 0, 0
        self._responses: dict[str, Json | None] = {}
        self._lock = threading.Lock()
        content = path.read_bytes() if path.exists() else b""
        self._open_line = "\n" * (content[-1:] not in b"\n")  # as an editor may leave the last one
        for number, line in enumerate(decode(content).split("\n") if content else (), 1):
            try:
                if line.strip():
                    self._load(load_json(line))
            except (ValueError, KeyError, TypeError, AttributeError):
                raise SetupError(f"{path}:{number} is not a JSON object with provider, request and response.") from None

    def replay(self, request: Json, _authorization: str = "") -> tuple[int, bytes]:
        with self._lock:
            response = self._responses.get(_key(request))
            self.replayed += response is not None
            self.missed += response is None
        return (
            (HTTPStatus.NOT_FOUND, UNANSWERED) if response is None else (HTTPStatus.OK, json.dumps(response).encode())
        )

    def recorder(self, llm: LlmSettings | None) -> Responder:
        """Passes each new request on to the provider. With none, it is stored with a null response, to be filled in."""
        self.provider = llm.provider.name if llm else self.provider

        def record(request: Json, authorization: str) -> tuple[int, bytes]:
            if llm and self._responses.get(_key(request)) is None:
                status, body = _relay(llm.url, request, authorization)
                if status != HTTPStatus.OK:
                    return status, body
                self._store(request, load_json(body))
            elif _key(request) not in self._responses:
                self._store(request, None)
            return self.replay(request)

        return record

    def _load(self, entry: Mapping[str, Any]) -> None:
        self.provider, key = entry["provider"], _key(entry["request"])
        self._responses[key] = entry["response"] or self._responses.get(key)

    def _store(self, request: Json, response: Json | None) -> None:
        entry = {"provider": self.provider, "request": request, "response": response}
        with self._lock, open(self.path, "a", encoding="utf-8", opener=open_private) as file:
            file.write(self._open_line + json.dumps(entry, ensure_ascii=False) + "\n")
            self._open_line = ""
            self._load(entry)


@contextmanager
def serving(respond: Responder, port: int = 0) -> Iterator[str]:
    """Serves on loopback, and yields the base URL."""

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self) -> None:
            try:
                request = load_json(self.rfile.read(int(self.headers["Content-Length"])))
                status, body = respond(request, self.headers.get("Authorization", ""))
            except (ValueError, TypeError, AttributeError, requests.RequestException):
                status, body = HTTPStatus.BAD_GATEWAY, b"{}"
            with suppress(ConnectionError):  # the client may have stopped waiting
                self.send_response(status)
                self.send_header("Content-Type", "application/json")
                self.end_headers()
                self.wfile.write(body)

        def log_message(self, *_: object) -> None:
            pass

    try:
        server = ThreadingHTTPServer(("127.0.0.1", port), Handler)
    except OSError as error:
        raise SetupError(f"Port {port} cannot be used: {error.strerror}.") from error
    with server:
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/v1"
        finally:
            server.shutdown()


def _relay(url: str, request: Json, authorization: str) -> tuple[int, bytes]:
    """Forward a request with the caller's own key, so that no other program can spend ours through this server."""
    address, headers = f"{url.rstrip('/')}/chat/completions", {"Authorization": authorization}
    response = requests.post(address, json=request, headers=headers, timeout=MOST_SECONDS)
    return response.status_code, response.content


def _key(request: Mapping[str, Any]) -> str:
    return json.dumps([request.get(part) for part in MATCHED], sort_keys=True)
