from __future__ import annotations

import codecs
import io
import sys
from collections.abc import Iterator


def piped_lines() -> Iterator[tuple[int, str]]:
    """Standard input's lines that are not blank, with their numbers, as they arrive. PowerShell pipes UTF-16."""
    stream = open(sys.stdin.fileno(), "rb", closefd=False)  # noqa: SIM115
    is_utf16 = stream.peek(2).startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    with io.TextIOWrapper(stream, "utf-16" if is_utf16 else "utf-8-sig", errors="replace") as lines:
        yield from ((number, line.strip()) for number, line in enumerate(lines, 1) if line.strip())
