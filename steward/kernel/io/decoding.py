"""Where bytes and JSON from outside become text. Past here every string can be encoded, and nothing checks again."""

from __future__ import annotations

import codecs
import json
from typing import Any

from charset_normalizer import from_bytes

from steward.kernel.errors import SetupError

# Unrestricted, the library garbles short files. It favours sound UTF-8 only once it has ruled out ASCII.
ENCODINGS = ["ascii", "utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "gb18030", "big5", "cp1252"]
SAMPLE = 1 << 16  # bytes


class NotText(SetupError):
    """Bytes that cannot be read as text, or not in the encoding that was named."""


def encoding_of(data: bytes, named: str | None = None) -> str:
    """The named encoding, or else the one that charset-normalizer finds, spelled as the user is shown it."""
    if not named:
        # Its defaults are for prose: they refuse tables of names, and judge by five short excerpts.
        fits = from_bytes(
            data, cp_isolation=ENCODINGS, threshold=1, steps=1, chunk_size=SAMPLE, preemptive_behaviour=False
        )
        if not fits:
            raise NotText("It is not text in UTF-8, UTF-16, GB18030, Big5 or Windows-1252.")
        named = min(sorted(fits, key=lambda fit: fit.encoding == "big5")).encoding  # `best()`, but Big5 loses a tie
    try:
        "".encode(named)
    except (LookupError, ValueError) as error:
        raise NotText(f"There is no text encoding called {named}.") from error
    return codecs.lookup(named).name.upper()


def decode(data: bytes, named: str | None = None) -> str:
    """A whole file's text, without its byte order mark."""
    encoding = encoding_of(data, named)
    try:
        return data.decode(encoding).removeprefix("\ufeff")
    except UnicodeError as error:
        raise NotText(f"It is not {encoding} text: {error}.") from error


def stream_encoding(start: bytes) -> str:
    """Detect which Unicode encoding a stream is in. Its first line is too short to detect any other."""
    return json.detect_encoding(start)


def well_formed(text: str) -> str:
    """Replace each lone surrogate, which JSON and some clients allow and no encoder does, with U+FFFD."""
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def load_json(text: str | bytes, *, strict: bool = True) -> Any:
    """`json.loads`, with every string well formed."""
    return json.loads(well_formed(json.dumps(json.loads(text, strict=strict), ensure_ascii=False)))
