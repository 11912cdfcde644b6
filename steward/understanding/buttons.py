"""Button payloads. Each names what it was offered with, so that an old button does nothing."""

from __future__ import annotations

import re

from steward.understanding import intents
from steward.understanding.understanding import Understanding

PAYLOAD = re.compile(r"(?P<press>confirm|decline|choose-(?P<option>[1-9][0-9]{0,3})):(?P<offer>[0-9a-f]{16})")


def payload(press: str | int, offer: str) -> str:
    """`press` is "confirm", "decline" or an option's number."""
    return f"choose-{press}:{offer}" if isinstance(press, int) else f"{press}:{offer}"


def pressed(text: str) -> Understanding | None:
    match = PAYLOAD.fullmatch(text.strip())
    if not match:
        return None
    intent = {"confirm": intents.AFFIRM, "decline": intents.DENY}.get(match["press"], intents.INFORM)
    option = int(match["option"]) if match["option"] else None
    return Understanding(intent, sure=True, text=text, option=option, offer=match["offer"], about={"by": "button"})
