"""Steward beside stock Rasa (DIET, TED, the SQL tracker store, an action server): one domain, one script, one run.

    python -m benchmarks.turns

It prints a table of ratios, and exits 1 if a target is missed. docs/figures.md has the method.
"""

import argparse
import asyncio
import os
import subprocess
import sys
import tempfile
import time
from contextlib import AsyncExitStack
from functools import partial
from itertools import cycle, islice
from pathlib import Path
from statistics import fmean

import aiohttp

from benchmarks.turns import measures, stalling, stock, talk
from benchmarks.turns.servers import RASA, STEWARD, Server, free_port, new_sender, running
from steward.runtime.quiet import ENVIRONMENT
from steward.settings import CHECKOUT
from steward.understanding.archive import newest_model

SIZES = {
    "late": (300, "the turn that counts as late"),
    "rounds": (6, f"of {talk.TURNS} timed turns, early and late each"),
    "crowd": (50, "conversations at once"),
    "bystander_turns": (240, "timed turns with and without a slow call, each"),
    "conversations": (1000, "for memory, which is also read after a tenth of them"),
}
WARM_UP = 12
RELEASE_MEGABYTES = 1569  # of release e236c44 after 1,000 conversations, by this benchmark
Row = tuple[str, str, float, str, bool]  # what, the figures, their ratio, the target, whether it is met


def environment() -> dict[str, str]:
    """None of the user's settings, so that no real database, model or collector is reached."""
    ours, kept = ("STEWARD_", "OPENAI_", "OTEL_"), ("STEWARD_CACHE", "STEWARD_ENCODERS")
    others = {name: value for name, value in os.environ.items() if name in kept or not name.startswith(ours)}
    clock = {"STEWARD_NOW": "2027-03-10T09:00:00+08:00", "STEWARD_TZ": "Asia/Shanghai"}
    own = {"STEWARD_PROJECT": str(CHECKOUT), "PYTHONPATH": str(CHECKOUT), "STEWARD_CALDAV_PASSWORD": "none"}
    return others | ENVIRONMENT | clock | own


async def start(stack: AsyncExitStack, model: Path, llm_url: str) -> tuple[Server, Server]:
    scratch = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="steward-benchmark-")))
    connector = aiohttp.TCPConnector(limit=0, keepalive_timeout=2)  # Sanic closes an idle connection after 5 s
    http = await stack.enter_async_context(aiohttp.ClientSession(connector=connector))

    def server(name: str, command: list[object], **settings: str) -> Server:
        port, log = free_port(), scratch / f"{name}.log"
        settings |= {"STEWARD_DB": str(scratch / f"{name}.sqlite3"), "SANIC_HOST": "127.0.0.1"}
        process = stack.enter_context(running([*command, "--port", port], log, environment() | settings))
        return Server(process, port, log, http)

    llm = {"OPENAI_BASE_URL": llm_url, "OPENAI_API_KEY": "none", "OPENAI_MODEL": "stalled"}
    ours = server("steward", [*STEWARD, "serve"], **llm, STEWARD_LLM_SECONDS="50", STEWARD_AGENT_SECONDS="50")
    actions = server("actions", [sys.executable, "-m", "rasa_sdk", "--actions", "benchmarks.turns.stock_actions"])
    (scratch / "endpoints.yml").write_text(stock.endpoints(scratch / "trackers.sqlite3", actions.port))
    theirs = server("stock", [*RASA, "run", "--model", model, "--interface", "127.0.0.1", "--connector", "rest"])
    theirs.actions = actions.process
    await actions.ready("/health")
    return ours, theirs


async def connect_calendar(ours: Server, url: str) -> None:
    """To a bare demo, since a full one would become personal, and want a token."""
    settings = environment() | {"STEWARD_DB": str(ours.log.with_suffix(".sqlite3"))}
    run = partial(subprocess.run, cwd=ours.log.parent, env=settings, capture_output=True)
    for command in (["demo", "reset", "--bare"], ["calendar", "connect", url, "--username", "demo"]):
        if (done := await asyncio.to_thread(run, [*STEWARD, *command])).returncode:
            raise SystemExit(f"The calendar could not be connected:\n{(done.stdout + done.stderr).decode()}")


async def measure(sizes: argparse.Namespace, model: Path) -> list[Row]:
    def note(text: str) -> None:
        print(f"{time.monotonic() - started:4.0f} s  {text}", flush=True)

    started, lines, reads, long = time.monotonic(), cycle(talk.lines()), cycle(talk.reads()), new_sender()
    async with AsyncExitStack() as stack:
        remotes = llm, caldav = [stalling.LanguageModel(), stalling.CalDav()]
        for remote in remotes:
            stack.push_async_callback((await remote.serve()).cleanup)
        both = ours, theirs = await start(stack, model, llm.url)
        note("Starting both, and making the long conversation and the many, untimed")
        rounds_before = sizes.late // talk.TURNS - sizes.rounds // 2
        warm_up, history = (list(islice(lines, count)) for count in (WARM_UP, rounds_before * talk.ROUND))

        async def prepare(server: Server, health: str, *, for_memory: bool) -> tuple[float, float] | None:
            """Each by itself, since stock is slow to load and Steward has the many conversations to make."""
            await server.ready(health)
            await measures.converse(server, warm_up)
            await measures.converse(server, history, long)
            return await measures.memory(server, reads, sizes.conversations) if for_memory else None

        (tenth, whole), _ = await asyncio.gather(
            prepare(ours, "/health", for_memory=True), prepare(theirs, "/", for_memory=False)
        )
        note("Timing early and late turns")
        medians = await measures.early_and_late(both, lines, long, sizes.rounds)
        for intent, ms in medians[0][0].items():
            note(f"An early {intent}: {ms:.1f} ms; stock {medians[1][0][intent]:.1f}")
        note("Timing the crowd")
        (rate, cpu, errors), (their_rate, their_cpu, their_errors) = await measures.crowd(both, lines, sizes.crowd)
        note(f"A turn in the crowd took {cpu:.1f} ms of CPU time; stock {their_cpu:.1f}: {their_cpu / cpu:.2f} times")
        note("Timing turns beside a slow call")
        await connect_calendar(ours, caldav.url)
        usual, *meanwhile = await measures.bystanders(ours, reads, remotes, sizes.bystander_turns)
        for name, server in (("Steward", ours), ("Stock", theirs)):
            note(f"{name}: {server.turns} turns, of which {server.errors} failed and {server.misread} were misread")
            if server.errors:
                print(server.log.read_text()[-1000:], file=sys.stderr)
    (early, late), (their_early, their_late) = ([fmean(one.values()) for one in pair] for pair in medians)
    crowd = f"{rate:.1f} with {errors} errors; stock {their_rate:.1f} with {their_errors}"
    return [
        at_least(4, "An early turn that runs a tool", f"{early:.1f} ms; stock {their_early:.1f}", their_early / early),
        at_least(10, f"The same at turn {sizes.late}", f"{late:.1f} ms; stock {their_late:.1f}", their_late / late),
        at_most(1.3, "That turn against our early one", f"{late:.1f} ms; early {early:.1f}", late / early),
        at_least(4, f"Turns a second, {sizes.crowd} conversations at once", crowd, rate / their_rate, not errors),
        *(
            at_most(1.5, f"Others' p95 during a slow {call} call", f"{p95:.1f} ms; usual {usual:.1f}", p95 / usual)
            for call, p95 in zip(("LLM", "CalDAV"), meanwhile, strict=True)
        ),
        at_most(
            1.2,
            f"Memory after {sizes.conversations:,} conversations",
            f"{whole:.0f} MB; {tenth:.0f} after {sizes.conversations // 10:,}",
            whole / tenth,
        ),
        at_most(
            0.667, "That memory against e236c44's", f"{whole:.0f} MB; {RELEASE_MEGABYTES}", whole / RELEASE_MEGABYTES
        ),
    ]


def at_least(target: float, what: str, figures: str, ratio: float, holds: bool = True) -> Row:
    return what, figures, ratio, f"{target} or more", ratio >= target and holds


def at_most(target: float, what: str, figures: str, ratio: float) -> Row:
    return what, figures, ratio, f"{target} or less", ratio <= target


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    for name, (default, about) in SIZES.items():
        parser.add_argument(f"--{name.replace('_', '-')}", type=int, default=default, help=f"{about} ({default})")
    sizes = parser.parse_args()
    if min(vars(sizes).values()) < 1 or sizes.late < talk.TURNS * sizes.rounds or sizes.conversations < 10:
        parser.error("every size must be above 0, --late at least five times --rounds, and --conversations at least 10")
    if newest_model(CHECKOUT) is None:
        sys.exit("Run `make setup` first.")
    rows = asyncio.run(measure(sizes, stock.model_for(CHECKOUT, environment())))
    print("\n| | Measured | Ratio | Target | |\n| --- | --- | --- | --- | --- |")
    for what, figures, ratio, target, is_met in rows:
        print(f"| {what} | {figures} | {ratio:.2f} | {target} | {'met' if is_met else 'missed'} |")
    return 0 if all(row[-1] for row in rows) else 1


if __name__ == "__main__":
    sys.exit(main())
