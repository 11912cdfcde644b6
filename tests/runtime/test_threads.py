import asyncio
import threading

import pytest

from steward.server.threads import in_one_thread, off_loop, on_loop


async def where_blocking_runs():
    return threading.get_ident(), await off_loop(threading.get_ident)


def test_a_turn_keeps_its_thread_and_goes_back_to_the_loop_only_when_asked():
    async def waiting():
        await asyncio.sleep(0)
        return await where_blocking_runs()

    async def turn():
        return await where_blocking_runs(), await on_loop(waiting()), await in_one_thread(where_blocking_runs())

    own, (loop, from_loop), nested = asyncio.run(in_one_thread(turn()))
    assert len({*own, *nested}) == 1 and loop == threading.get_ident()
    assert len({own[0], loop, from_loop}) == 3


def test_an_error_on_the_loop_reaches_the_turn():
    async def failing():
        raise KeyError("lost")

    with pytest.raises(KeyError, match="lost"):
        asyncio.run(in_one_thread(on_loop(failing())))


def test_waiting_for_the_loop_in_the_thread_is_an_error():
    with pytest.raises(RuntimeError, match="waited for the event loop"):
        asyncio.run(in_one_thread(asyncio.sleep(0)))
