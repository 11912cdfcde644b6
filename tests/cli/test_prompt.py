import os
import pty
import select
import subprocess
import sys

from tests.support import PROJECT

WAITS = """
import readline
from steward.cli.running.prompt import Prompt
news = ["Time for tea"]
print("got", Prompt(lambda: [news.pop()] if news and readline.get_line_buffer() == "half a" else [], 0.01).read())
"""


def test_news_is_printed_while_the_prompt_waits_and_what_was_typed_stays():
    terminal, its_end = pty.openpty()
    child = subprocess.Popen([sys.executable, "-c", WAITS], cwd=PROJECT, stdin=its_end, stdout=its_end)
    try:
        for awaited, keys in (("> ", "half a"), ("Time for tea\r\n\r\n> half a", " line\r"), ("got half a line", "")):
            screen = b""
            while awaited.encode() not in screen:
                assert select.select([terminal], [], [], 30)[0], screen
                screen += os.read(terminal, 4096)
            os.write(terminal, keys.encode())
    finally:
        child.kill()
        child.wait()
