"""Runs a whole turn in one thread, since passing it between the event loop and threads would take a tenth longer."""

from __future__ import annotations

import asyncio
from collections.abc import Callable, Coroutine
from contextvars import ContextVar
from typing import Any, TypeVar

T = TypeVar("T")
_left: ContextVar[asyncio.AbstractEventLoop | None] = ContextVar("left", default=None)  # the loop, while in a thread


async def in_one_thread(work: Coroutine[Any, Any, T]) -> T:
    """Run a coroutine in a thread. Whatever in it needs the event loop must go through `on_loop`."""
    if _left.get():
        return await work
    loop = asyncio.get_running_loop()

    def run() -> T:
        _left.set(loop)
        try:
            work.send(None)
        except StopIteration as done:
            result: T = done.value
            return result
        raise RuntimeError(f"{work!r} waited for the event loop in a thread")

    return await asyncio.to_thread(run)


async def off_loop(function: Callable[..., T], *arguments: Any) -> T:
    """Call a function that blocks: in this thread if it is the turn's own, or else in another."""
    return function(*arguments) if _left.get() else await asyncio.to_thread(function, *arguments)


async def on_loop(work: Coroutine[Any, Any, T]) -> T:
    """Run a coroutine on the event loop, from the loop itself or from a turn's thread."""

    async def back() -> T:
        _left.set(None)
        return await work

    loop = _left.get()
    return asyncio.run_coroutine_threadsafe(back(), loop).result() if loop else await work
