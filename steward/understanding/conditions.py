"""From a conditional clause to something that code can check."""

from __future__ import annotations

import random
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace

from steward.kernel.task import Condition
from steward.understanding.intents import AFFIRM, INFORM
from steward.understanding.training.examples import Example
from steward.values.mention import Mention
from steward.values.text import HAN

CONDITION = "condition"
CURRENCY = "CNY"
LEAST_CHANCE = 0.4
GLUE = {  # by whether the example is Chinese: what comes before a closing clause, and after an opening one
    True: (("，", "，", "，不过", "，但是"), ("就", "就", "，", "，就")),
    False: ((" ", " ", ", ", " but "), (", ", " ", " then ")),
}


def as_condition(text: str, kind: str, chance: float, values: Sequence[Mention]) -> Condition:
    """`kind` is `<fact>_zero`, `<fact>_under`, `<fact>_at_most`, `available` or `other`.

    Whatever is not plainly one ceiling in our currency is kept as a condition that cannot be checked.
    """
    amounts = [value.value for value in values if value.entity in ("money", "number")]
    if chance < LEAST_CHANCE or any(amount.get("currency", CURRENCY) != CURRENCY for amount in amounts):
        return Condition(text)
    if kind == "available" and not amounts:
        return Condition(text, "unavailable")
    fact, _, test = kind.partition("_")
    if test == "zero" and not any(float(amount["amount"]) for amount in amounts):
        return Condition(text, fact)
    if test in ("under", "at_most") and len(amounts) == 1:
        return Condition(text, fact, amounts[0]["amount"], strict=test == "under")
    return Condition(text)


def with_other_conditions(examples: Sequence[Example], writes: Collection[str]) -> Iterator[tuple[int, Example]]:
    """Any condition can go with any request or yes, so the examples' own are dealt out again.

    Yields each copy with the row that it was made from. A yes with a condition only informs.
    """
    chance = random.Random(0)
    clauses: dict[bool, list[Mention]] = {True: [], False: []}
    for example in examples:
        clauses[bool(HAN.search(example.text))] += [mark for mark in example.marks if mark.entity == CONDITION]
    for row, example in enumerate(examples):
        chinese, end = bool(HAN.search(example.text)), len(example.text)
        if example.intent not in (*writes, INFORM, AFFIRM) or not clauses[chinese]:
            continue
        other = chance.choice(clauses[chinese])
        before, after = GLUE[chinese]
        if own := next((mark for mark in example.marks if mark.entity == CONDITION), None):
            yield row, example.spliced(own.start, own.end, "", other)
        elif example.intent == AFFIRM and end < (4 if chinese else 12):
            yield row, replace(example.spliced(end, end, chance.choice(before), other), intent=INFORM)
        elif example.intent in writes and end < (14 if chinese else 40):
            if chance.random() < (0.75 if chinese else 0.3):
                yield row, example.spliced(0, 0, "", other, chance.choice(after))
            else:
                yield row, example.spliced(end, end, chance.choice(before), other)
