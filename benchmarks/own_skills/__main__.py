"""How much a new skill understands from twenty examples a tool.

python benchmarks/own_skills clinic     # or rentals

It makes a project in dollars with that skill of `examples/`, fits the heads, and plays the conversations beside this
file. A model wrote them from a description of the business, and saw neither the examples nor any reply.
"""

import argparse
import os
import shutil
import tempfile
import time
from collections import Counter
from pathlib import Path

from stage import Stage

from steward.assistant import Assistant
from steward.devtools.evaluation.conversations.files import read_cases
from steward.devtools.evaluation.conversations.player import play
from steward.devtools.evaluation.conversations.script import NOW, ZONE
from steward.devtools.scaffolding.scaffold import add_missing
from steward.project.locale import ProjectLocale
from steward.project.template import TEMPLATE
from steward.runtime.model import recognition
from steward.settings import Settings
from steward.understanding.model.encoder import DEFAULT_ENCODERS
from steward.understanding.training.corpus import Corpus


def staged(name, beside, project):
    """A stage for a new project that has the example skill, and the built-in skills `beside` it."""
    for folder in ("skills", "data"):
        shutil.copytree(TEMPLATE / "examples" / name / folder, project / folder)
    for setting in [one for one in os.environ if one.startswith("STEWARD_LLM")]:
        del os.environ[setting]
    os.environ |= {"STEWARD_PROJECT": str(project), "STEWARD_DB": str(project / "db.sqlite3")}
    os.environ |= {"STEWARD_NOW": NOW, "STEWARD_TZ": ZONE}
    add_missing(project, beside, ProjectLocale(currency="USD"))
    assistant, heads, started = Assistant(Settings.from_environment()), project / "heads", time.process_time()
    heads.mkdir()
    recognition.train("vector", Corpus.read(project / "data"), assistant.tools, DEFAULT_ENCODERS, heads)
    print(f"fitted in {time.process_time() - started:.0f} s of CPU")
    return Stage(assistant, recognition.load("vector", assistant.tools, heads))


def report(cases, runs):
    """A conversation stops at its first miss. If only its end is wrong, its last message counts as the miss."""
    counts = Counter()
    for case, run in zip(cases, runs, strict=True):
        counts["written"] += sum(step.is_turn for step in case.script.turns)
        counts["played"] += len(run.turns)
        counts["missed"] += bool(run.failure)
        counts["unwanted"] += bool(run.failure and run.turns and run.turns[-1].written)
    right, whole = counts["played"] - counts["missed"], len(runs) - counts["missed"]
    print(f"{right / counts['played']:.1%} of {counts['played']} messages played are right")
    print(f"{right / counts['written']:.1%} of {counts['written']}, if all after a miss count as wrong")
    print(f"{whole / len(runs):.1%} of {len(runs)} conversations are right throughout")
    print(f"{counts['unwanted']} misses wrote something")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("skill", choices=["clinic", "rentals"])
    parser.add_argument("--beside", nargs="*", default=[], help="built-in skills that the project has too")
    parser.add_argument("--conversations", type=Path, nargs="*", help="play these instead, and show the misses")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        stage = staged(options.skill, options.beside, Path(scratch))
        files = options.conversations or [Path(__file__).with_name(f"{options.skill}.yml")]
        cases = read_cases(files, stage.assistant.tools)
        runs = [play(case, stage) for case in cases]
    missed = [run for run in runs if run.failure and options.conversations]
    for run in missed:
        print(run.explained(), end="\n\n")
    report(cases, runs)
    raise SystemExit(bool(missed))


if __name__ == "__main__":
    main()
