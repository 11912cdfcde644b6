"""`steward serve` in one process, and `steward shell` in Rasa's usual two."""

from __future__ import annotations

import os
import socket
import subprocess
import sys
import time

import click

from steward.assistant import current
from steward.cli.options import recognizer_option
from steward.cli.project import progress, ready_model
from steward.cli.running.disclosure import disclose
from steward.kernel.accounts import tokens
from steward.kernel.accounts.turns import DEMO_USER
from steward.kernel.demo import is_open
from steward.kernel.errors import SetupError
from steward.kernel.flags import database_option
from steward.runtime.quiet import hush
from steward.sdk.commands import require_user
from steward.server.identity import door, is_loopback

LOOPBACK, EVERYWHERE = "127.0.0.1", ("0.0.0.0", "::")
ACTIONS_PORT = 5055  # as in endpoints.yml


@click.command()
@click.option("--host", default=LOOPBACK, show_default=True, help="Beyond loopback, a demo needs a token first.")
@click.option("--port", type=click.IntRange(0, 65535), default=5005, show_default=True, help="0 takes any free one.")
@click.option("--user", help="Whom the printed link signs in. Default: demo, unless another user has a token.")
@database_option
@recognizer_option
def serve(host: str, port: int, user: str | None) -> None:
    """Serve the web page, /turn, /api, and Rasa's REST and socket.io channels, with the actions in the same process."""
    access = door().access
    if user:
        require_user(user)
    with current().database.read() as db:
        is_demo, is_shared = is_open(db), any(token.owner != DEMO_USER for token in tokens.issued(db))
    if is_demo and not is_loopback(host):
        raise SetupError(f"Listening on {host} needs a token. Run `steward token create USER` first.")
    if (access.site_key or access.guest_ceiling) and is_demo:
        click.echo("JWTs and guests are served only once a token exists. Run `steward token create USER`.", err=True)
    listener = _listen(host, port)
    model = ready_model()
    hush()
    disclose(current())

    from steward.runtime.serving import launcher

    def announce() -> None:
        click.echo(f"Steward is serving on {_address(host, listener)}")
        if user or not is_shared:  # a shared server's output is a log, which more people read
            page = _address(LOOPBACK if host in EVERYWHERE else host, listener)
            click.echo(f"To sign in, open {page}/#token={door().link_token(user or DEMO_USER)}")

    launcher.serve(model, listener, when_ready=announce)


@click.command()
@database_option
@recognizer_option
def shell() -> None:
    """Run `rasa shell` beside `rasa run actions`, both on loopback."""
    project = current().settings.project
    _listen(LOOPBACK, ACTIONS_PORT).close()
    model = ready_model()
    hush()
    disclose(current())
    rasa = [sys.executable, "-m", "steward.runtime.quiet"]
    environment = os.environ | {"SANIC_HOST": LOOPBACK, "LOG_LEVEL": "ERROR"}
    actions = subprocess.Popen(
        [*rasa, "run", "actions", "--quiet"], cwd=project, env=environment, stdin=subprocess.DEVNULL
    )
    try:
        with progress.status("Starting the action server"):
            _wait_for(actions)
        flags = ["-m", str(model), "-i", LOOPBACK, "--request-timeout", "120", "--quiet"]
        sys.exit(subprocess.run([*rasa, "shell", *flags], cwd=project, env=environment).returncode)
    finally:
        actions.terminate()
        actions.wait()


def _address(host: str, listener: socket.socket) -> str:
    return f"http://{f'[{host}]' if ':' in host else host}:{listener.getsockname()[1]}"


def _listen(host: str, port: int) -> socket.socket:
    """Bind the port before the slow start, so that one in use is reported at once.

    Connections are refused until it serves.
    """
    listener = socket.socket(socket.AF_INET6 if ":" in host else socket.AF_INET)
    listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    try:
        listener.bind((host, port))
    except OSError as error:
        raise SetupError(f"Port {port} cannot be used on {host}: {error.strerror}.") from error
    except TypeError as error:  # a name that cannot be encoded
        raise SetupError(f"{host} is no host name or address.") from error
    return listener


def _wait_for(actions: subprocess.Popen[bytes]) -> None:
    while actions.poll() is None:
        with socket.socket() as probe:
            if probe.connect_ex((LOOPBACK, ACTIONS_PORT)) == 0:
                return
        time.sleep(0.2)
    raise SetupError("The action server stopped before it was ready.")
