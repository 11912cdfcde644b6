"""The values of numbers, money, quantities and lengths."""

from __future__ import annotations

from decimal import Decimal
from typing import Any

from steward.values.grammar.lexicon import Facts


def number(facts: Facts) -> dict[str, Any]:
    amount = Decimal(facts["count"])
    return {"amount": str(int(amount) if amount == int(amount) else amount)}


def money(facts: Facts) -> dict[str, Any]:
    return number(facts) | {"currency": facts["currency"]}


def quantity(facts: Facts) -> dict[str, Any]:
    return {"amount": _plain(facts["count"]), "unit": facts["unit"]}


def length(facts: Facts) -> dict[str, Any]:
    if "minutes" in facts:
        return {"minutes": round(facts["minutes"])}
    years, months = divmod(facts.get("months", 0), 12)
    days = facts.get("days", 0) + 365 * years + 30 * months
    return {"days": int(days)} if days == int(days) else {"minutes": round(days * 24 * 60)}


def _plain(count: Decimal) -> float:
    return int(count) if count == int(count) else float(count)
