"""Real Steward processes on loopback, each on a scratch database."""

import json
import os
import socket
import subprocess
import sys
import time
import urllib.error
import urllib.request
import uuid
from pathlib import Path

from sqlalchemy import select

from steward.assistant import Assistant, Kind
from steward.kernel.io.plain import plain
from steward.settings import Settings
from steward.skills.hotel.tables import Order

PROJECT = Path(__file__).absolute().parent.parent
BIN = Path(sys.executable).parent
NOW = "2027-03-10T09:00:00+08:00"  # a Wednesday. DEMO-A is 17 to 19 March, and DEMO-B 24 to 26 March.
DIRECT = urllib.request.build_opener(urllib.request.ProxyHandler({}))
ORDER_FIELDS = ("id", "owner", "status", "city", "room_type", "check_in", "check_out", "total")


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


# A site with a widget. On the shared server, its users and its guests are let in once a test has made a token.
SITE_ORIGIN, SITE_SECRET = f"http://localhost:{free_port()}", "a-secret-that-is-only-for-these-tests"
FOR_WIDGETS = {"STEWARD_CORS_ORIGINS": SITE_ORIGIN, "STEWARD_JWT_SECRET": SITE_SECRET, "STEWARD_GUEST_MODE": "draft"}


def fresh_id():
    return uuid.uuid4().hex[:12]


def http(url, body=None, headers=None):
    """The status and the JSON. Bytes are sent as they are."""
    data = body if body is None or isinstance(body, bytes) else json.dumps(body).encode()
    try:
        response = DIRECT.open(urllib.request.Request(url, data, headers or {}), timeout=60)
    except urllib.error.HTTPError as refusal:
        response = refusal
    with response:
        return response.status, json.load(response)


class Site:
    """A scratch database, and the processes that are started on it."""

    def __init__(self, folder, **settings):
        self.folder = folder
        self.env = {name: value for name, value in os.environ.items() if not name.startswith(("STEWARD_", "OPENAI_"))}
        self.env |= {name: os.environ[name] for name in ("STEWARD_CACHE", "STEWARD_ENCODERS") if name in os.environ}
        self.env |= {"STEWARD_DB": str(folder / "steward.sqlite3"), "STEWARD_NOW": NOW, "STEWARD_TZ": "Asia/Shanghai"}
        self.env |= {"STEWARD_MAILBOX": str(folder / "mail")}
        self.env |= {"RASA_TELEMETRY_ENABLED": "false", **settings}
        self.assistant = Assistant(Settings.from_environment(self.env), when_new=Kind.BARE)
        self.port = free_port()
        self.processes = []

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for process in list(self.processes):
            self.kill(process)

    def run(self, *command, stdin="", **env):
        words = [BIN / command[0], *map(str, command[1:])]
        return subprocess.run(words, cwd=PROJECT, env=self.env | env, input=stdin, capture_output=True, text=True)

    def start(self, *command, port, health="/health", **env):
        """Returns once `health` on that port answers."""
        with (self.folder / "log").open("a") as log:
            words = [BIN / command[0], *map(str, command[1:])]
            process = subprocess.Popen(words, cwd=PROJECT, env=self.env | env, stdout=log, stderr=log)
        self.processes.append(process)
        deadline = time.monotonic() + 180
        while process.poll() is None and time.monotonic() < deadline:
            try:
                if http(f"http://127.0.0.1:{port}{health}")[0] == 200:
                    return process
            except OSError:
                pass
            time.sleep(0.2)
        raise AssertionError(f"{command} did not start:\n{self.log}")

    def serve(self, *flags, **env):
        return self.start("steward", "serve", "--port", self.port, *flags, port=self.port, **env)

    def kill(self, process):
        process.kill()
        process.wait()
        self.processes.remove(process)

    @property
    def log(self):
        return (self.folder / "log").read_text()

    def send(self, path, body=None, headers=None):
        return http(f"http://127.0.0.1:{self.port}{path}", body, headers)

    def say(self, session, text, **fields):
        status, reply = self.send("/turn", {"session_id": session, "request_id": fresh_id(), "text": text, **fields})
        assert status == 200, reply
        return reply

    def orders(self):
        """Every user's, straight from the database."""
        with self.assistant.database.read() as db:
            rows = db.scalars(select(Order))
            return {order.id: {name: plain(getattr(order, name)) for name in ORDER_FIELDS} for order in rows}


def said(reply):
    return "\n".join(message["text"] for message in reply["messages"])
