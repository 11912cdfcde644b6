"""Keeps passwords out of what is printed, whichever library worded it."""

from __future__ import annotations

import re
from collections.abc import Mapping

SECRET_NAME = re.compile(r"PASSWORD|SECRET|API_KEY|^STEWARD_\w+_URL$")
IN_A_URL = re.compile(r"(?<=://)([^\s:/@]*):\S+(?=@)")
SHORTEST = 6  # a shorter value would also blank out ordinary words
HIDDEN = "***"


def without_secrets(text: str, environment: Mapping[str, str]) -> str:
    for name, value in environment.items():
        if SECRET_NAME.search(name) and len(value.strip()) >= SHORTEST:
            text = re.sub(rf"(?<![\w/]){re.escape(value.strip())}(?![\w/])", HIDDEN, text)
    return IN_A_URL.sub(rf"\1:{HIDDEN}", text)
