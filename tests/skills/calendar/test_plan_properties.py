"""Seeded random calendars, crowded enough that events clash, overlap already and find no room."""

import random
from itertools import permutations

import pytest

from steward.kernel.task import Task
from steward.kernel.tools.outcome import Status
from steward.skills.calendar.occurrence import Person
from tests.skills.calendar.planning import for_plans

DAYS = "2026-10-19/2026-10-21"


def fill(diary, chance):
    for number in range(14):
        diary.add(
            f"{chance.choice(['Atlas', 'Atlas', 'Budget'])} {number}",
            f"{chance.randint(19, 21)} {chance.randint(8, 18):02}:{chance.choice(['00', '20', '30'])}",
            chance.choice([20, 30, 60, 90, 180]),
            important=chance.random() < 0.15,
            organizer=Person("Bo", "bo@work.example") if chance.random() < 0.1 else None,
            repeat="FREQ=DAILY;COUNT=2" if chance.random() < 0.15 else None,
        )


def request(chance, seed):
    kept = {"when": DAYS, "priority": "leave", "keep_titles": ["Budget"]}
    return [
        Task("shift_events", kept | {"shift": chance.choice([30, 60, 150, 1440])}),
        Task(
            "shift_events", kept | {"shift": chance.choice([-45, -120]), "on_clash": chance.choice(["skip", "nearest"])}
        ),
        Task("shift_events", kept | {"to": "2026-10-21"}),
        Task("regroup_events", kept | {"onto": chance.sample(["2026-10-19", "2026-10-20", "2026-10-22"], 2)}),
        Task("plan_goal", {"goal": "chess", "first_day": "2026-10-19", "days": 4, "per_week": 7, "times": ["17:00"]}),
    ][seed % 5]


@pytest.mark.parametrize("seed", range(15))
def test_no_plan_moves_a_protected_event_creates_an_overlap_or_loses_an_event(diary, seed):
    chance = random.Random(seed)
    fill(for_plans(diary), chance)
    before, chat = {one.id: one for one in diary.events()}, diary.chat("ann")
    proposal = chat.propose(request(chance, seed))
    assert proposal.offer, proposal.say
    assert chat.commit(proposal).status is Status.DONE
    now = {one.id: one for one in diary.events()}
    placed = {name for name in now if now[name] != before.get(name)}
    assert placed
    for name, was in before.items():
        assert (now[name].title, now[name].end - now[name].start) == (was.title, was.end - was.start)
        assert name not in placed or not (was.important or was.organizer or was.title.startswith("Budget"))
    for one, other in permutations(now.values(), 2):
        assert one.id not in placed or one.end <= other.start or other.end <= one.start
