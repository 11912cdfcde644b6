from __future__ import annotations

import io
import sys
from collections.abc import Iterator

from steward.kernel.io.decoding import stream_encoding


def piped_lines() -> Iterator[tuple[int, str]]:
    """Standard input's lines that are not blank, with their numbers, as they arrive. PowerShell pipes UTF-16."""
    stream = open(sys.stdin.fileno(), "rb", closefd=False)  # noqa: SIM115
    with io.TextIOWrapper(stream, stream_encoding(stream.peek()), errors="replace") as text:
        lines = (line.lstrip("\ufeff").strip() for line in text)
        yield from ((number, line) for number, line in enumerate(lines, 1) if line)
