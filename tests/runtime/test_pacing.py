import asyncio
from contextlib import suppress
from itertools import count

import pytest

from steward.server import pacing
from steward.server.pacing import AT_ONCE, Pacer


def test_a_busy_process_works_on_a_few_turns_at_a_time_and_loses_no_place_to_an_error(monkeypatch):
    monkeypatch.setattr(pacing, "LONGEST_SECONDS", 1000)
    working, seen = set(), []

    async def turn(pacer, number):
        with suppress(ZeroDivisionError):
            async with pacer.place():
                working.add(number)
                await asyncio.sleep(0)
                seen.append(len(working))
                working.remove(number)
                1 / (number % 2)

    async def crowd():
        pacer = Pacer(count().__next__)
        await asyncio.wait_for(asyncio.gather(*(turn(pacer, number) for number in range(20))), 60)

    asyncio.run(crowd())
    assert (len(seen), max(seen)) == (20, AT_ONCE)


@pytest.mark.parametrize(("cpu_seconds", "longest"), [(float, 1000), (count().__next__, 0.1)], ids=["idle", "busy"])
def test_turns_that_wait_for_something_else_let_the_others_in(monkeypatch, cpu_seconds, longest):
    monkeypatch.setattr(pacing, "LONGEST_SECONDS", longest)
    inside = []

    async def turn(pacer, all_in):
        async with pacer.place():
            inside.append(None)
            if len(inside) == 3 * AT_ONCE:
                all_in.set()
            await all_in.wait()

    async def crowd():
        pacer, all_in = Pacer(cpu_seconds), asyncio.Event()
        await asyncio.wait_for(asyncio.gather(*(turn(pacer, all_in) for _ in range(3 * AT_ONCE))), 60)

    asyncio.run(crowd())
    assert len(inside) == 3 * AT_ONCE
