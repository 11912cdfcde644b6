"""What every model is told about the conversation: the time, and what was said last."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime

from steward.kernel.interfaces.privacy import HIDDEN, Privacy
from steward.understanding.situation import Situation

RECENT_MESSAGES, MOST_CHARACTERS = 8, 600
RANDOM_ID = re.compile(r"(?<![0-9A-Za-z])(?=[0-9]*[a-f])[0-9a-f]{12,}(?![0-9A-Za-z@])")  # such as a trace's
QUOTED = re.compile(r"\n>.*")  # a line of received mail in a reply


def clock(now: datetime) -> dict[str, str]:
    return {"now": f"{now:%A} {now.isoformat(timespec='minutes')}", "zone": str(now.tzinfo)}


def recent_turns(history: Sequence[tuple[str, str]]) -> list[dict[str, str]]:
    return [{"from": who, "text": said[:MOST_CHARACTERS]} for who, said in history[-RECENT_MESSAGES:]]


def masked_history(history: Sequence[tuple[str, str]], privacy: Privacy) -> tuple[tuple[str, str], ...]:
    """Mask private records and random ids in Steward's replies. The user's own words stay."""
    return tuple((who, said if who == "user" else RANDOM_ID.sub(HIDDEN, privacy.text(said))) for who, said in history)


def masked_situation(situation: Situation, privacy: Privacy) -> Situation:
    """Mask the situation for a recogniser that asks a model.

    Received mail is removed too, so that a stranger cannot sway a reading.
    """
    options = tuple(map(privacy.text, situation.options))
    history = [(who, said if who == "user" else QUOTED.sub("", said)) for who, said in situation.history]
    return replace(situation, history=masked_history(history, privacy), options=options)
