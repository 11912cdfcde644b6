"""Whatever the commands, in whatever order: no condition is lost, and only the proposal last shown is committed."""

import random
from copy import deepcopy
from dataclasses import replace

import pytest

from steward.dialogue import effects as e
from steward.dialogue.reducer import reduce
from steward.dialogue.state import State
from steward.kernel.io.plain import plain
from steward.kernel.task import Condition
from steward.understanding import commands as c
from steward.understanding import intents
from tests.dialogue.commanding import TOOLS, WORLD, said, showing

VALUES = [
    *(said("time", text, role) for text in ("April 6", "Friday 3pm", "May 1 to 4") for role in (None, "old", "end")),
    *(said("length", text, role) for text in ("2 days", "an hour") for role in (None, "longer")),
    *(said(*pair) for pair in (("city", "London"), ("order_id", "A"), ("order_id", "B"), ("title", "Yoga"))),
    *(kind(said("person", "Bo", role).value) for kind, role in ((c.Add, "added"), (c.Remove, "removed"))),
]
STARTS = [c.Start(name) for name in ("book_room", "cancel_order", "change_order", "create_event", "update_event")]
STARTS += [c.Start("search_rooms"), c.Start("query_calendar", depends=True), c.Undo()]
OTHERS = [c.No(), c.Drop(), c.Clear("check_in"), c.Select(1), c.Select("other"), c.Open("anything", {})]
OTHERS += [c.Again(), c.Again("time"), c.Select("all"), c.Select(-1)]
OTHERS += [*map(c.Repair, (*intents.REPAIRS, intents.UNSURE)), *map(c.Chat, (intents.HESITATE, intents.REMARK))]


def message(chance, turn):
    yeses = [c.Yes(), c.Yes(), c.Yes(f"offer {turn}"), c.Yes(f"offer {chance.randint(0, turn)}")]
    kinds = chance.choices((VALUES, STARTS, OTHERS, yeses, None), (4, 3, 2, 4, 2), k=chance.choice((1, 1, 2, 3, 5)))
    return [chance.choice(kind) if kind else c.Require(Condition(f"if {chance.random()}")) for kind in kinds]


def conditions(*tasks):
    """Those of a plan's steps too."""
    plans = [task.arguments["plan"] for task in tasks if task.tool == intents.PLAN]
    of_steps = [one for plan in plans for step in plain(plan)["steps"] for one in step.get("conditions", ())]
    return {one.text for task in tasks for one in task.conditions} | {one["text"] for one in of_steps}


@pytest.mark.parametrize("seed", range(8))
def test_any_conversation(seed):
    chance, state, shown, commits = random.Random(seed), State(), None, 0
    for turn in range(1, 500):
        commands, before = message(chance, turn), deepcopy(state)
        new, effects = reduce(state, commands, (), replace(WORLD, version=turn))
        assert state == before
        kinds = set(map(type, effects))

        for commit in (one for one in effects if isinstance(one, e.Commit)):
            commits += 1
            assert (commit.proposal, new.form.task.to_json()) == shown and not kinds & {e.Propose, e.Withdraw}
            assert any(isinstance(one, c.Yes) for one in commands)
            assert not any(isinstance(one, c.No | c.Drop | c.Require | c.Start | c.Chat) for one in commands)

        if new.form and not kinds & {e.Decline, e.HandOff}:
            kept = conditions(new.form.task, *(one.task for one in new.aside))
            assert not state.form or conditions(state.form.task) <= kept
            goes_elsewhere = any(
                isinstance(one, c.Open) or (isinstance(one, c.Start) and not TOOLS[one.tool].writes) for one in commands
            )
            assert goes_elsewhere or {one.condition.text for one in commands if isinstance(one, c.Require)} <= kept

        if kinds & {e.Commit, e.Decline}:
            state, shown = replace(new, form=None, proposal=None, focus=replace(new.form, shown_at=turn + 1)), None
        elif e.Propose in kinds:
            state, shown = showing(new, f"offer {turn + 1}", turn + 1), (f"offer {turn + 1}", new.form.task.to_json())
        else:
            state = new
    assert commits > 10
