"""Stock `rasa run` and `rasa shell`, each beside `rasa run actions`."""

import os
import pty
import select
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
import yaml

from steward.assistant import Kind
from tests.runtime.test_notices_served import remind
from tests.support import BIN, PROJECT, Site, free_port, http, said

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def pair(tmp_path_factory):
    with Site(tmp_path_factory.mktemp("pair")) as site:
        site.actions_port = free_port()
        endpoints = yaml.safe_load((PROJECT / "endpoints.yml").read_text())
        endpoints["action_endpoint"]["url"] = f"http://127.0.0.1:{site.actions_port}/webhook"
        (site.folder / "endpoints.yml").write_text(yaml.safe_dump(endpoints))
        site.flags = ["-i", "127.0.0.1", "--endpoints", site.folder / "endpoints.yml"]
        start_actions(site)
        site.start("rasa", "run", "-p", site.port, *site.flags, port=site.port)
        yield site


def start_actions(site):
    site.actions = site.start("rasa", "run", "actions", "-p", site.actions_port, port=site.actions_port)


def test_a_booking_goes_through_both_processes(pair):
    pair.assistant.reset_demo(Kind.BARE)
    replies = [pair.say("s", text) for text in ("订伦敦的双床房", "有停车场吗", "4月6日到8日", "确认")]
    assert [reply["status"] for reply in replies] == ["clarify", "answered", "confirm", "done"]
    assert len(pair.send("/api/orders")[1]) == 3
    assert pair.send("/webhooks/rest/webhook", {"sender": "w", "message": "hello"})[1][0]["recipient_id"] == "w"


def test_a_yes_survives_the_action_server_dying_in_mid_turn(pair):
    pair.assistant.reset_demo(Kind.BARE)
    pair.say("s", "Cancel DEMO-B")
    with ThreadPoolExecutor(1) as pool, pair.assistant.database.write():  # so the commit cannot end first
        answer = pool.submit(pair.say, "s", "yes")
        time.sleep(1)
        pair.kill(pair.actions)
    failed = answer.result()
    assert failed["status"] == "failed" and failed["trace_id"] in said(failed)
    start_actions(pair)
    assert [pair.say("s", "yes")["status"] for _ in range(2)] == ["confirm", "done"]


def test_the_action_server_keeps_to_loopback_and_its_secret(pair):
    assert f"127.0.0.1:{pair.actions_port}" in pair.log
    assert http(f"http://127.0.0.1:{pair.actions_port}/webhook", {"next_action": "action_finish"})[0] == 401
    refused = pair.run("rasa", "run", "actions", "-p", free_port(), SANIC_HOST="0.0.0.0", STEWARD_ACTION_SECRET="")
    assert refused.returncode == 1 and "STEWARD_ACTION_SECRET" in refused.stderr


def test_rasa_shell_serves_its_terminal_alone_on_a_personal_database(pair):
    pair.assistant.reset_demo(Kind.DEMO)
    remind(pair)
    assert pair.assistant.make_personal()
    shown, port = b"", free_port()
    terminal, its_end = pty.openpty()
    command = [BIN / "rasa", "shell", "-p", str(port), *pair.flags]
    shell = subprocess.Popen(command, cwd=PROJECT, env=pair.env, stdin=its_end, stdout=its_end, stderr=its_end)
    pair.processes.append(shell)
    for prompt, keys in (("Your input", "Cancel order DEMO-B\r"), ("Type out your own", "\r"), ("is cancelled", "")):
        screen, deadline = b"", time.monotonic() + 120
        while prompt.encode() not in screen:
            assert time.monotonic() < deadline, screen.decode(errors="replace")
            screen += os.read(terminal, 4096) if select.select([terminal], [], [], 1)[0] else b""
        shown += screen
        os.write(terminal, keys.encode())
    assert shown.count(b"Reminder: Tea") == 1 and shown.index(b"Reminder: Tea") < shown.index(b"go ahead")
    assert pair.orders()["DEMO-B"]["status"] == "cancelled"
    webhook = f"http://127.0.0.1:{port}/webhooks/rest/webhook"
    for headers in ({}, {"Origin": "https://shop.example"}):
        assert http(webhook, {"sender": "s", "message": "hi"}, headers)[0] == 401
