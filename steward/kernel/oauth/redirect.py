"""Takes the user through a provider's page, and gets its redirect: on loopback, or pasted from another machine."""

from __future__ import annotations

import queue
import threading
from collections.abc import Callable, Iterable
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl

from steward.kernel.errors import SetupError
from steward.kernel.oauth import vault
from steward.kernel.oauth.grants import Client, Grant, provider_of

PATIENCE_MINUTES = 10
PAGE = "Steward has the answer. You can close this tab.\nSteward 已收到答复，可以关闭此页面。\n".encode()


def sign_in(
    provider: str, client: Client, features: list[str], show: Callable[[str], None], pasted: Iterable[str]
) -> Grant:
    """Run the browser sign-in, and return the grant.

    `show` is given the page's address. `pasted` are the lines that the user types meanwhile.
    """
    vault.check()
    answers: queue.Queue[dict[str, str]] = queue.Queue()

    class Listener(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            is_ours = _query(self.path).get("state") == state  # a browser also asks for an icon
            self.send_response(200 if is_ours else 404)
            self.send_header("Content-Type", "text/plain; charset=utf-8")
            self.end_headers()
            if is_ours:
                self.wfile.write(PAGE)
                answers.put(_query(self.path))

        def log_message(self, *_: object) -> None:
            """Log nothing, since the address holds the authorisation code."""

    def read_pasted() -> None:
        for line in filter(str.strip, pasted):
            answers.put(_query(line))
            return

    with ThreadingHTTPServer(("127.0.0.1", 0), Listener) as server:
        redirect = f"http://{provider_of(provider).REDIRECT_HOST}:{server.server_port}"
        request = provider_of(provider).request(client, features, redirect)
        state = _query(request.url)["state"]
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        try:
            show(request.url)
            threading.Thread(target=read_pasted, daemon=True).start()
            answer = answers.get(timeout=PATIENCE_MINUTES * 60)
        except queue.Empty:
            raise SetupError(f"Nobody signed in within {PATIENCE_MINUTES} minutes. Nothing was stored.") from None
        finally:
            server.shutdown()
    if answer.get("state") != state or not answer.keys() & {"code", "error"}:
        raise SetupError(f"That is not the address at which this sign-in ended, which begins with {redirect}.")
    if "code" not in answer:
        cause = "".join(filter(str.isprintable, answer.get("error_description") or answer["error"]))
        raise SetupError(f"{provider.title()} did not sign you in ({cause}). Nothing was stored.")
    return request.finish(answer)


def _query(url: str) -> dict[str, str]:
    return dict(parse_qsl(url.strip().strip("'\"").partition("?")[2].partition("#")[0]))
