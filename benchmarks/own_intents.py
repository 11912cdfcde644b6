"""How a project's own intents, with ten examples each, fare beside Steward's examples.

python benchmarks/own_intents.py FOLDER     # CLINC150, with train_10.jsonl and test.jsonl
"""

import argparse
import statistics
import tempfile
from pathlib import Path

from steward.devtools.evaluation.rows import read_rows
from steward.project.template import TEMPLATE
from steward.understanding.model.classifier import Classifier
from steward.understanding.model.encoder import DEFAULT_ENCODERS, MULTILINGUAL
from steward.understanding.neighbours import Neighbours
from steward.understanding.precedence import Precedence
from steward.understanding.recognizers.vector import NGRAM_WEIGHT
from steward.understanding.training.corpus import Corpus
from steward.understanding.training.examples import Example, read_examples
from steward.understanding.vocabulary import Vocabulary

OWN = {"weather", "uber", "balance", "restaurant_reservation", "order_status", "pto_request", "book_flight"}
OWN |= {"lost_luggage"}


def reader(corpus, folder):
    texts, labels = zip(*((one.text, one.intent) for one in corpus.examples), strict=True)
    classifier = Classifier.train(texts, labels, ngram_weight=NGRAM_WEIGHT, together=True)
    by_intent = {intent: [one.text for one in corpus.examples if one.intent == intent] for intent in set(labels)}
    Neighbours.train(by_intent, DEFAULT_ENCODERS, folder)
    neighbours, precedence = Neighbours(folder, DEFAULT_ENCODERS), Precedence(folder)

    def read(text):
        chances = precedence.weighed(classifier.probabilities(text))
        return next(iter(neighbours.weighed(chances, text, may_be_strange=True)))

    return read


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args().folder
    core, test = read_examples(TEMPLATE / "data/core/nlu"), read_rows(folder / "test.jsonl")
    own = [Example(row.text, row.intent) for row in read_rows(folder / "train_10.jsonl") if row.intent in OWN]
    corpus = Corpus([*core, *own], Vocabulary({}), {}, [], {"core": core})
    theirs, others = [row for row in test if row.intent in OWN], [row for row in test if row.intent not in OWN][::4]
    with tempfile.TemporaryDirectory() as scratch:
        for name in ("as equals", "with precedence"):
            if name == "with precedence":
                corpus = Precedence.train(corpus, ["core"], str, MULTILINGUAL, Path(scratch))
            read = reader(corpus, Path(scratch))
            right = statistics.mean(read(row.text) == row.intent for row in theirs)
            taken = statistics.mean(read(row.text) in OWN for row in others)
            print(f"{name}: {right:.1%} of {len(theirs)} right; {taken:.1%} of {len(others)} others taken for them")


if __name__ == "__main__":
    main()
