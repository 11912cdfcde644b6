"""The measurements. Whatever is compared takes turns, so that a change in the machine's load meets both sides."""

import asyncio
import statistics
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import nullcontext
from itertools import chain, islice
from typing import NamedTuple

from benchmarks.turns.servers import Server, new_sender
from benchmarks.turns.stalling import Stalling
from benchmarks.turns.talk import ROUND, TURNS, Line

Lines = Iterator[Line]
Medians = dict[str, float]  # milliseconds, by intent
FILLING_AT_ONCE, BYSTANDERS, ROUNDS = 4, 4, 4


class Load(NamedTuple):
    turns_a_second: float
    cpu_ms: float  # of a turn
    errors: int


async def converse(server: Server, lines: list[Line], sender: str | None = None) -> list[tuple[str, float]]:
    """The intent and the milliseconds of each turn that went right. A write that went wrong gets no yes."""
    sender, times = sender or new_sender(), []
    for line in lines:
        for turn in line.turns:
            if (ms := await server.turn(sender, turn)) is None:
                break
            times.append((turn.intent, ms))
    return times


async def memory(server: Server, lines: Lines, conversations: int) -> tuple[float, float]:
    """Megabytes after a tenth of the conversations, and after all of them. Each has one turn."""

    async def after(count: int) -> float:
        async def work() -> None:
            for line in share:
                await server.turn(new_sender(), line)

        share = islice(lines, count)
        await asyncio.gather(*(work() for _ in range(FILLING_AT_ONCE)))
        return server.megabytes

    return await after(conversations // 10), await after(conversations - conversations // 10)


async def early_and_late(servers: list[Server], lines: Lines, long: str, rounds: int) -> list[list[Medians]]:
    """Each server's medians, early and late. `long` is the conversation that has already had its many turns."""
    times = [(defaultdict(list), defaultdict(list)) for _ in servers]
    for _ in range(rounds):
        short, early, late = new_sender(), list(islice(lines, ROUND)), list(islice(lines, ROUND))
        for server in servers:
            await server.send(short, "hello")  # the first turn also makes the conversation
        for pair in zip(early, late, strict=True):
            for when, (sender, line) in enumerate(zip((short, long), pair, strict=True)):
                for server, series in zip(servers, times, strict=True):
                    for intent, ms in await converse(server, [line], sender):
                        series[when][intent].append(ms)
    counts = [sum(len(some) > rounds / 2 for some in series.values()) for pair in times for series in pair]
    if min(counts) < TURNS:
        raise SystemExit("A server did not run a tool on most of its timed turns, so there is nothing to compare.")
    return [[{intent: statistics.median(some) for intent, some in series.items()} for series in pair] for pair in times]


async def crowd(servers: list[Server], lines: Lines, conversations: int) -> list[Load]:
    """Each conversation plays one round. A failed turn counts, so that stock's errors flatter no ratio."""

    async def play(server: Server) -> list[float]:
        scripts, before = [list(islice(lines, ROUND)) for _ in range(conversations)], _totals(server)
        await asyncio.gather(*(converse(server, script) for script in scripts))
        return [now - then for now, then in zip(_totals(server), before, strict=True)]

    ours, theirs = servers
    before, between, after = await play(ours), await play(theirs), await play(ours)
    around = [first + second for first, second in zip(before, after, strict=True)]
    return [Load(turns / wall, 1000 * cpu / turns, int(errors)) for turns, wall, cpu, errors in (around, between)]


def _totals(server: Server) -> tuple[float, ...]:
    return server.turns, time.perf_counter(), server.cpu_seconds, server.errors


async def bystanders(server: Server, lines: Lines, remotes: list[Stalling], turns: int) -> list[float]:
    """The 95th percentile of a few conversations as usual, and then while another one waits for each remote."""
    series: list[list[float]] = [[] for _ in range(1 + len(remotes))]
    for _ in range(ROUNDS):
        for times, remote in zip(series, (None, *remotes), strict=True):
            scripts = [list(islice(lines, max(2, turns // (ROUNDS * BYSTANDERS)))) for _ in range(BYSTANDERS)]
            async with remote.holding_a_turn(server) if remote else nullcontext():
                times += (ms for _, ms in chain(*await asyncio.gather(*(converse(server, one) for one in scripts))))
    if not all(series):
        raise SystemExit("No turn beside the slow call ran its tool, so there is nothing to compare.")
    return [statistics.quantiles(times, n=20)[-1] for times in series]
