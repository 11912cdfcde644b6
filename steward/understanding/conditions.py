"""From a conditional clause to something that code can check."""

from __future__ import annotations

from collections.abc import Sequence

from steward.kernel.task import Condition
from steward.values.mention import Mention

CONDITION = "condition"
CURRENCY = "CNY"


def as_condition(text: str, kind: str, values: Sequence[Mention]) -> Condition:
    """`kind` is `<fact>_zero`, `<fact>_under`, `<fact>_at_most`, `available` or `other`.

    Whatever is not plainly one ceiling in our currency is kept as a condition that cannot be checked.
    """
    amounts = [value.value for value in values if value.entity in ("money", "number")]
    if any(amount.get("currency", CURRENCY) != CURRENCY for amount in amounts):
        return Condition(text)
    if kind == "available" and not amounts:
        return Condition(text, "unavailable")
    fact, _, test = kind.partition("_")
    if test == "zero" and not any(float(amount["amount"]) for amount in amounts):
        return Condition(text, fact)
    if test in ("under", "at_most") and len(amounts) == 1:
        return Condition(text, fact, amounts[0]["amount"], strict=test == "under")
    return Condition(text)
