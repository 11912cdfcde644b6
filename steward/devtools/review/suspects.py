"""Which turns may have been misread, and why. It is told from what the turns did, never from their words."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field

from steward.devtools.review.turns import PastTurn
from steward.kernel.accounts.marks import MISUNDERSTOOD, REVIEWED
from steward.kernel.tools.outcome import Status
from steward.kernel.tools.tool import Tool
from steward.understanding import intents

MARKED, UNSURE, CORRECTED, DECLINED = REASONS = ("marked", "unsure", "corrected", "declined")


@dataclass(frozen=True)
class Why:
    """A sign that a turn was misread. `then` is the later turn that gave it."""

    reason: str
    detail: str
    then: PastTurn | None = None


@dataclass(frozen=True)
class Suspect:
    turn: PastTurn
    whys: list[Why]


@dataclass
class _Thread:
    """Tracks a conversation's last turn, the turn that began the pending task, and the one that gave each value."""

    last: PastTurn | None = None
    opener: PastTurn | None = None
    givers: dict[str, PastTurn] = field(default_factory=dict)

    def follow(self, turn: PastTurn) -> None:
        pending, task = turn.situation.task, turn.task
        if turn.heard.about.get("by") == "choice" and self.last:  # the values were in the message before
            turn = self.last
        if pending is None or _takes_over(turn):
            self.opener, self.givers = turn, {}
        if task and (pending is None or pending.tool == task.tool or self.opener is turn):
            held = pending.arguments if pending and pending.tool == task.tool else {}
            self.givers |= {name: turn for name, value in task.arguments.items() if held.get(name) != value}


def suspects(turns: Iterable[PastTurn], tools: Mapping[str, Tool]) -> list[Suspect]:
    """Return the turns that may have been misread and are not yet reviewed.

    `turns` come oldest first, and so does the result.
    """
    threads: dict[tuple[str, str], _Thread] = defaultdict(_Thread)
    found: dict[str, Suspect] = {}
    for turn in (turn for turn in turns if turn.judgment):
        thread = threads[turn.owner, turn.record["session_id"]]
        for suspect, why in (*((turn, why) for why in _own_signs(turn, tools)), *_later_signs(thread, turn, tools)):
            if suspect and REVIEWED not in suspect.record:
                whys = found.setdefault(suspect.id, Suspect(suspect, [])).whys
                whys += [] if why in whys else [why]
        thread.follow(turn)
        thread.last = turn
    return sorted(found.values(), key=lambda one: one.turn.record["at"])


def _own_signs(turn: PastTurn, tools: Mapping[str, Tool]) -> Iterator[Why]:
    heard, bars = turn.heard, turn.heard.about.get("thresholds", {})
    tool = tools.get(heard.intent)
    if turn.record.get(MISUNDERSTOOD):
        yield Why(MARKED, "the user marked it as misunderstood")
    if heard.intent == intents.UNSURE:
        yield Why(UNSURE, "no reading was likely enough")
    elif not heard.about.get("answer", {}).get("sure", True):
        yield Why(UNSURE, "the language model was unsure")
    elif tool and tool.writes and heard.confidence < bars.get("sure", 0):
        yield Why(UNSURE, f"a write, below the {bars['sure']} that counts as sure")
    if heard.intent == intents.OUT_OF_SCOPE:
        yield Why(DECLINED, "Steward took it to be out of scope")


def _later_signs(thread: _Thread, turn: PastTurn, tools: Mapping[str, Tool]) -> Iterator[tuple[PastTurn | None, Why]]:
    """Yield the signs in this turn that an earlier one was misread."""
    heard, situation, task, last = turn.heard, turn.situation, turn.task, thread.last
    pending, named = situation.task, tools.get(heard.intent)
    if heard.about.get("by") == "choice":
        yield last, Why(CORRECTED, f"the user chose {heard.intent}", turn)
    elif pending and turn.record["status"] == Status.DECLINED:
        yield thread.opener, Why(DECLINED, f"the user turned down {pending.tool}", turn)
    elif pending and _takes_over(turn):
        yield thread.opener, Why(CORRECTED, f"{heard.intent} took the place of {pending.tool}", turn)
    elif pending and task and task.tool == pending.tool:
        for name, value in pending.arguments.items():
            if name != situation.asked and task.arguments.get(name) != value:  # an answer may add to what was vague
                yield thread.givers.get(name), Why(CORRECTED, f"the user changed {name}", turn)
    elif last and last.record["status"] == Status.DONE and named and named.amends and _is_on_focus(turn, named):
        yield thread.opener, Why(CORRECTED, f"{heard.intent} followed at once", turn)
    elif not pending and any(one.negated for one in heard.mentions):
        yield last, Why(CORRECTED, "the user ruled out a value", turn)


def _takes_over(turn: PastTurn) -> bool:
    """Whether it began another write while one was pending."""
    pending, proposed = turn.situation.task, {one["tool"] for one in turn.record["steps"] if one["step"] == "propose"}
    return bool(pending and turn.heard.intent != pending.tool and turn.heard.intent in proposed)


def _is_on_focus(turn: PastTurn, amendment: Tool) -> bool:
    record, focus, task = amendment.record_param, turn.situation.focus, turn.task
    return bool(record and focus and task and focus.arguments.get(record.name, ()) == task.arguments.get(record.name))
