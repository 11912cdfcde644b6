"""Guards rasa-sdk's server, which has no authentication and listens everywhere: whoever calls it can say yes."""

from __future__ import annotations

import hmac
import os
import sys

import pluggy
from rasa_sdk.plugin import plugin_manager
from sanic import HTTPResponse, Request, Sanic, response

from steward.assistant import current
from steward.runtime.protocol.action_secret import HEADER, VARIABLE, action_secret
from steward.server.identity import is_loopback
from steward.telemetry import logs


def guard() -> None:
    """Call before the server starts, as importing `actions` does."""
    if not plugin_manager().is_registered(sys.modules[__name__]):
        plugin_manager().register(sys.modules[__name__])


@pluggy.HookimplMarker("rasa_sdk")
def attach_sanic_app_extensions(app: Sanic) -> None:
    host = os.environ.setdefault("SANIC_HOST", "127.0.0.1")
    if not (os.environ.get(VARIABLE) or is_loopback(host)):
        sys.exit(f"The action server may listen on {host} only if {VARIABLE} is set.")
    secret = action_secret(current().settings.project).encode()
    logs.take_over()
    current().warm_up()
    app.after_server_start(_start_chores)  # `rasa shell` starts its own only with its first turn

    @app.middleware("request")
    def require_secret(request: Request) -> HTTPResponse | None:
        trusted = hmac.compare_digest(request.headers.get(HEADER, "").encode(errors="replace"), secret)
        return None if trusted or request.path == "/health" else response.json({"error": "unauthorized"}, 401)


def _start_chores(*_: object) -> None:
    current().start_chores()
