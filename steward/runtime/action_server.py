"""rasa-sdk's server has no authentication and listens everywhere. Whoever can call it can say yes for anyone."""

from __future__ import annotations

import hmac
import os
import sys

import pluggy
from rasa_sdk.plugin import plugin_manager
from sanic import HTTPResponse, Request, Sanic, response

from steward.assistant import current
from steward.server.identity import is_loopback
from steward.telemetry import logs

SECRET_HEADER = "X-Steward-Secret"


def guard() -> None:
    """Call before the server starts, as importing `actions` does."""
    if not plugin_manager().is_registered(sys.modules[__name__]):
        plugin_manager().register(sys.modules[__name__])


@pluggy.HookimplMarker("rasa_sdk")
def attach_sanic_app_extensions(app: Sanic) -> None:
    host, secret = os.environ.setdefault("SANIC_HOST", "127.0.0.1"), os.environ.get("STEWARD_ACTION_SECRET", "")
    if not secret and not is_loopback(host):
        sys.exit(f"The action server may listen on {host} only if STEWARD_ACTION_SECRET is set.")
    logs.take_over()
    current().warm_up()
    app.after_server_start(_start_chores)  # `rasa shell` loads no channel of ours to do them

    @app.middleware("request")
    def require_secret(request: Request) -> HTTPResponse | None:
        given = request.headers.get(SECRET_HEADER, "").encode(errors="replace")
        trusted = hmac.compare_digest(given, secret.encode()) if secret else "origin" not in request.headers
        return None if trusted or request.path == "/health" else response.json({"error": "unauthorized"}, 401)


def _start_chores(*_: object) -> None:
    current().start_chores()
