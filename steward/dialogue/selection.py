"""Which options a message describes: "the Shanghai one", "not the one on Friday", "the cheapest"."""

from __future__ import annotations

from collections.abc import Sequence
from datetime import date, timedelta
from decimal import Decimal

from steward.kernel.option import Option
from steward.values import anchor
from steward.values.mention import Mention
from steward.values.merging import days_of


def described(options: Sequence[Option], mentions: Sequence[Mention]) -> list[Option]:
    """Two cities name two records; a city and a date name one."""
    wanted = [one for one in mentions if not one.negated]
    return [
        option
        for option in options
        if {one.entity for one in wanted if _describes(one, option)} == {one.entity for one in wanted}
        and not any(_describes(one, option) for one in mentions if one.negated)
    ]


def cheapest(options: Sequence[Option]) -> list[Option]:
    def price(option: Option) -> Decimal:
        return Decimal(option.facts.get("total") or option.facts.get("price") or 0)

    return sorted(filter(price, options), key=price)[:1]


def _describes(mention: Mention, option: Option) -> bool:
    if mention.entity != "time":
        return mention.value in (option.value, option.facts.get(mention.entity))
    held, named = sorted(day for fact in option.facts.values() if (day := _as_day(fact))), days_of(mention)
    if not held or not named:
        return True  # a clock time tells no two records apart
    if mention.value.get("said", {}).keys() & {"weekday", "day"}:  # "the Wednesday one" may be any Wednesday
        day = anchor(mention.value, held[0] - timedelta(days=1))
        return day is not None and day <= held[-1]
    return min(named) <= held[-1].isoformat() and held[0].isoformat() <= max(named)


def _as_day(fact: object) -> date | None:
    try:
        return date.fromisoformat(str(fact)[:10])
    except ValueError:
        return None
