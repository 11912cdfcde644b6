"""How a project's own intents, with ten examples each, fare beside Steward's examples.

python benchmarks/own_intents.py FOLDER     # CLINC150, with train_10.jsonl and test.jsonl
"""

import argparse
import statistics
import tempfile
import time
from pathlib import Path

from steward.assistant import tools_of
from steward.devtools.evaluation.rows import read_rows
from steward.project.template import TEMPLATE
from steward.runtime.model import recognition
from steward.understanding.model.encoder import DEFAULT_ENCODERS
from steward.understanding.training.corpus import Corpus
from steward.understanding.training.dealing import IDLE
from steward.understanding.training.examples import Example, read_examples

OWN = {"weather", "uber", "balance", "restaurant_reservation", "order_status", "pto_request", "book_flight"}
OWN |= {"lost_luggage"}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    folder, tools = parser.parse_args().folder, tools_of()
    own = [Example(row.text, row.intent) for row in read_rows(folder / "train_10.jsonl") if row.intent in OWN]
    corpus, test = Corpus.read(TEMPLATE / "data", own), read_rows(folder / "test.jsonl")
    with tempfile.TemporaryDirectory() as scratch:
        started = time.perf_counter()
        recognition.train("vector", corpus, tools, DEFAULT_ENCODERS, Path(scratch))
        print(f"fitted in {time.perf_counter() - started:.0f} s")
        recognizer = recognition.load("vector", tools, Path(scratch))
    theirs, others = [row for row in test if row.intent in OWN], [row for row in test if row.intent not in OWN][::4]
    ours = [one for one in read_examples(TEMPLATE / "tests/nlu/heldout_en.yml") if one.intent in tools]
    right = statistics.mean(recognizer.read(row.text, IDLE).intent == row.intent for row in theirs)
    print(f"{right:.1%} of {len(theirs)} right")
    for name, rows in (("other messages", others), ("requests to Steward's tools", ours)):
        taken = statistics.mean(recognizer.read(row.text, IDLE).intent in OWN for row in rows)
        print(f"{taken:.1%} of {len(rows)} {name} taken for them")


if __name__ == "__main__":
    main()
