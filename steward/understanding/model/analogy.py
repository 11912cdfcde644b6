"""Lets the reader take a project's own skill for one that it was tuned on, and translates back what it reads.

To the reader, cancelling an appointment is cancelling a booking, and a doctor is a kind of room. So a new skill
inherits the corrections, references and yeses that tuning learnt from thousands of examples.
"""

from __future__ import annotations

import json
from bisect import bisect_left
from collections.abc import Collection, Mapping, Sequence
from dataclasses import asdict, dataclass, field, replace
from functools import partial
from itertools import pairwise
from pathlib import Path

from steward.understanding.model.inputs import AMENDS, CREATES, ENDS, READS
from steward.understanding.model.reader import Reader, Words
from steward.values.mention import Mention
from steward.values.text import HAN

FILE = "analogy.json"
# The built-in tools that another business's may be like, with the skill and the kind of each.
ANALOGUES = {
    "book_room": ("hotel", CREATES),
    "change_order": ("hotel", AMENDS),
    "cancel_order": ("hotel", ENDS),
    "list_orders": ("hotel", READS),
    "get_order": ("hotel", READS),
    "search_rooms": ("hotel", READS),
    "create_event": ("calendar", CREATES),
    "update_event": ("calendar", AMENDS),
    "delete_event": ("calendar", ENDS),
    "query_calendar": ("calendar", READS),
    "find_free_time": ("calendar", READS),
}
AN_ID, A_NAME = "order_id", "room_type"  # what the reader takes a record's id for, and any other listed value
STAND_INS = {AN_ID: ("BK-2041", "BK-2041"), A_NAME: ("suite", "套房")}  # in English and in Chinese
LISTED = "listed"  # the entity of a tag that gives a role to whichever listed value it is on


@dataclass(frozen=True)
class Analogy:
    """Maps a project's own tools and entities to built-in ones.

    `tools` and `entities` give the built-in analogue of each of the project's own that has one. The reader is shown a
    stand-in for each value of the `disguised` entities. `shares` has, for each intent of the reader's, how much of its
    probability each of the project's tools gets.
    """

    tools: Mapping[str, str] = field(default_factory=dict)
    entities: Mapping[str, str] = field(default_factory=dict)
    disguised: Sequence[str] = ()
    shares: Mapping[str, Mapping[str, float]] = field(default_factory=dict)

    def save(self, folder: Path) -> None:
        (folder / FILE).write_text(json.dumps(asdict(self)), encoding="utf-8")

    @classmethod
    def load(cls, folder: Path) -> Analogy:
        """Read the saved analogy, or return an empty one for a project with no skill of its own."""
        return cls(**json.loads((folder / FILE).read_bytes())) if (folder / FILE).exists() else cls()

    def read(
        self, reader: Reader, text: str, values: Sequence[Mention], names: Sequence[Mention], cues: Sequence[str]
    ) -> Words:
        """Reads the message with stand-ins for the project's own values. The words' spans are those in `text`."""
        if not (swapped := [one for one in values if one.entity in self.disguised]):
            return reader.read(text, self._renamed(values), names, self._renamed_cues(cues))
        shown, origins, at = "", list[tuple[int, int]](), 0
        for one in swapped:
            stand_in = STAND_INS[self.entities[one.entity]][bool(HAN.search(one.text))]
            shown += text[at : one.start] + stand_in
            origins += [*pairwise(range(at, one.start + 1)), *[(one.start, one.end)] * len(stand_in)]
            at = one.end
        shown += text[at:]
        origins += pairwise(range(at, len(text) + 1))
        place = partial(bisect_left, [start for start, _ in origins])

        def moved(some: Sequence[Mention]) -> list[Mention]:
            return [replace(one, start=place(one.start), end=place(one.end)) for one in some]

        words = reader.read(shown, moved(self._renamed(values)), moved(names), self._renamed_cues(cues))
        return replace(words, spans=[(origins[start][0], origins[end - 1][1]) for start, end in words.spans])

    def _renamed(self, values: Sequence[Mention]) -> list[Mention]:
        return [replace(one, entity=self.entities.get(one.entity, one.entity)) for one in values]

    def _renamed_cues(self, cues: Sequence[str]) -> list[str]:
        """A situation's cues, as if the analogue were under discussion.

        A proposal stands for every analogue of its kind, since "delete it" and "refund it" may both agree to it.
        """
        named = dict(cue.split(":", 1) for cue in cues if ":" in cue)
        renamed = {f"asks:{own}": [f"asks:{like}"] for own, like in self.entities.items()}
        if like := self.tools.get(named.get("tool", "")):
            likes = [name for name, (_, kind) in ANALOGUES.items() if kind == named.get("proposed")] or [like]
            renamed[f"tool:{named['tool']}"] = [f"tool:{name}" for name in likes]
            renamed[f"skill:{named['skill']}"] = [f"skill:{ANALOGUES[likes[0]][0]}"]
        return [new for cue in cues for new in renamed.get(cue, [cue])]

    @property
    def own(self) -> Collection[str]:
        """The project's own tools."""
        return next(iter(self.shares.values()), {}).keys()

    def translated(self, chances: Mapping[str, float]) -> dict[str, float]:
        """The reader's probabilities, with each intent's shares handed to the project's own tools."""
        kept = {name: chance * (1 - sum(self.shares.get(name, {}).values())) for name, chance in chances.items()}
        return kept | {
            tool: sum(chances[name] * shares[tool] for name, shares in self.shares.items()) for tool in self.own
        }


def on_listed_values(marks: Sequence[Mention], values: Sequence[Mention]) -> list[Mention]:
    """Moves each LISTED mark onto the listed value that it touches. One that touches none is dropped."""
    listed = [one for one in values if isinstance(one.value, str)]
    moved = [one for one in marks if one.entity != LISTED]
    for mark in (one for one in marks if one.entity == LISTED):
        moved += [replace(value, role=mark.role) for value in listed if mark.overlaps(value)]
    return sorted({one.start: one for one in moved}.values(), key=lambda one: one.start)
