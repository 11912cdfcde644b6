"""The real rasa-webchat, from npm, on another origin in Chromium."""

import json
import shutil
import subprocess
import tarfile
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

from steward.skills.calendar.editing.events import Details, created
from steward.skills.calendar.store.rows import new_row
from tests.identity.callers import signed, token_for
from tests.support import SITE_ORIGIN

CHROMIUM, NPM = shutil.which("chromium") or shutil.which("chromium-browser"), shutil.which("npm")
TITLE = "![a](/seen.png) *not* <b>bold</b> R&amp;D"
pytestmark = pytest.mark.skipif(not (CHROMIUM and NPM), reason="rasa-webchat needs chromium and npm")


@pytest.fixture
def shop(pytestconfig, tmp_path):
    """The folder that is served at the site's origin."""
    package = pytestconfig.cache.mkdir("npm") / "rasa-webchat-1.0.1.tgz"
    if not package.exists():
        subprocess.run([NPM, "pack", "--silent", "rasa-webchat@1.0.1"], cwd=package.parent, check=True, timeout=120)
    with tarfile.open(package) as archive:
        (tmp_path / "webchat.js").write_bytes(archive.extractfile("package/lib/index.js").read())
    files = partial(SimpleHTTPRequestHandler, directory=tmp_path)
    with ThreadingHTTPServer(("127.0.0.1", urlsplit(SITE_ORIGIN).port), files) as web:
        threading.Thread(target=web.serve_forever, daemon=True).start()
        yield tmp_path
        web.shutdown()


def test_a_sites_user_books_by_button_over_a_websocket_and_text_stays_text(server, shop):
    token_for(server, "demo")
    now = server.assistant.settings.now()
    with server.assistant.database.write() as db:
        db.add(new_row("site:42", created(Details(TITLE, now.replace(hour=15), now.replace(hour=16)), now)))
    options = {"socketUrl": f"http://127.0.0.1:{server.port}", "customData": {"token": signed("42")}, "embedded": True}
    script = f"WebChat.default({{...{json.dumps(options)}, initPayload: 'hello', customMessageDelay: () => 0}}, null)"
    (shop / "index.html").write_text(
        f'<meta charset="utf-8"><body><script src="webchat.js"></script><script>{script}</script>'
    )
    with sync_playwright() as playwright:
        page, frames = playwright.chromium.launch(executable_path=CHROMIUM).new_page(), []
        page.route(lambda url: urlsplit(url).hostname not in ("localhost", "127.0.0.1"), lambda route: route.abort())
        page.on("websocket", lambda socket: socket.on("framereceived", lambda frame: frames.append(frame)))
        page.goto(SITE_ORIGIN)
        replies, box = page.locator(".rw-response"), page.locator(".rw-new-message")
        expect(replies).to_have_count(1, timeout=30_000)
        box.fill("Book a twin room in London from April 6 to April 8")
        box.press("Enter")
        page.locator(".rw-reply", has_text="Confirm").click()
        expect(replies).to_have_count(3, timeout=30_000)
        box.fill("What is on my calendar today?")
        box.press("Enter")
        expect(replies.last).to_contain_text(TITLE, timeout=30_000)
        page.screenshot(path=shop / "webchat.png")
    assert [order["owner"] for order in server.orders().values() if order["city"] == "London"] == ["site:42"]
    assert any("bot_uttered" in frame for frame in frames)
