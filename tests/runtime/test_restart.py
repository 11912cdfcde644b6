import json
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

from tests.support import said


def test_after_a_kill_every_conversation_goes_on_and_a_late_yes_is_asked_again(site):
    first = site.serve()
    site.say("form", "Book a twin in London for two nights if it's under 1000")
    site.say("options", "不收费的话就取消我的订单")
    site.say("proposal", "Cancel DEMO-A")
    site.kill(first)
    second = site.serve(STEWARD_NOW="2027-03-10T09:14:00+08:00")

    assert site.say("form", "April 6")["status"] == "condition_false"
    assert site.say("options", "2")["status"] == "condition_false"
    assert site.say("proposal", "yes")["status"] == "done"

    site.say("late", "Cancel DEMO-B")
    site.kill(second)
    site.serve(STEWARD_NOW="2027-03-10T09:30:00+08:00")
    late = site.say("late", "yes")
    assert late["status"] == "confirm" and "no longer open" in said(late) and "¥50" in said(late)
    assert site.orders()["DEMO-B"]["status"] == "booked"
    assert site.say("late", "yes")["status"] == "done"
    lines = [line for line in site.log.splitlines() if line and not line.startswith("To sign in")]
    assert lines == [f"Steward is serving on http://127.0.0.1:{site.port}"] * 3


def test_a_handoff_is_stored_and_posted_with_its_transcript(site):
    posted, answers = [], [204, 500]

    class Desk(BaseHTTPRequestHandler):
        def do_POST(self):
            posted.append(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
            self.send_response(answers.pop(0))
            self.end_headers()

    with HTTPServer(("127.0.0.1", 0), Desk) as desk:
        threading.Thread(target=desk.serve_forever, daemon=True).start()
        site.serve(STEWARD_HANDOFF_URL=f"http://127.0.0.1:{desk.server_port}/", no_proxy="127.0.0.1")
        site.say("a", "hello")
        assert "passed our conversation" in said(site.say("a", "let me talk to a human"))
        assert "nobody has been notified" in said(site.say("b", "let me talk to a human"))
        desk.shutdown()

    assert [line["from"] for line in posted[0]["transcript"]] == ["user", "steward", "user"]
    stored = [json.loads(line) for line in site.run("steward", "handoffs").stdout.splitlines()]
    assert [(one["session_id"], bool(one["posted_at"])) for one in stored] == [("a", True), ("b", False)]
    assert stored[0]["transcript"] == posted[0]["transcript"]
