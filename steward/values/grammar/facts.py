"""The actions that grammar rules name. Each makes one set of facts from those of the parts, or None to refuse."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from decimal import Decimal

from steward.values.grammar.lexicon import Facts

Action = Callable[[Sequence[Facts]], Facts | None]
UNITS = ("months", "days", "minutes")
HALF_A_WORKING_DAY = 240


def merge(parts: Sequence[Facts]) -> Facts | None:
    if len(parts) == 1:
        return parts[0]
    merged: Facts = {}
    for part in parts:
        if merged and part and any(_clash(key, merged[key], part[key]) for key in merged.keys() & part.keys()):
            return None
        merged |= part
    return merged


def _clash(key: str, one: object, other: object) -> bool:
    """Whether two parts conflict on a key.

    Two dates do, even if equal; "12 noon" and "tonight at midnight" merely repeat.
    """
    return one != other or key not in ("hour", "part", "currency")


def measure(parts: Sequence[Facts]) -> Facts | None:
    """A count times a unit."""
    said = merge(parts) or {}
    count = Decimal(said.get("count", 0 if "half" in said else 1)) + (Decimal("0.5") if "half" in said else 0)
    if said.get("months") == 12 and count > 100:  # 2017年 is a year, not a length
        return None
    if said.get("days") == 1 and count == Decimal("0.5"):
        return {"minutes": HALF_A_WORKING_DAY}
    return {unit: count * said[unit] for unit in UNITS if unit in said}


def total(parts: Sequence[Facts]) -> Facts | None:
    """A larger amount and a smaller one, added: "1 hour 30 minutes", "nineteen eighty"."""
    (large_unit, large), (small_unit, small) = (next(iter(part.items())) for part in (parts[0], parts[-1]))
    return {large_unit: large + small} if large_unit == small_unit and small < large else None


def with_tenths(parts: Sequence[Facts]) -> Facts | None:
    """Add the digit after a unit as tenths: 30块5 is 30.5."""
    (tenths,) = parts[2].values()
    return parts[1] | {"count": parts[0]["count"] + Decimal(tenths) / 10} if tenths < 10 else None


def nights_first(parts: Sequence[Facts]) -> Facts | None:
    """The nights of "2 nights 3 days"."""
    return _nights(parts[0], parts[-1])


def nights_last(parts: Sequence[Facts]) -> Facts | None:
    """The nights of 三天两晚."""
    return _nights(parts[-1], parts[0])


def _nights(nights: Facts, days: Facts) -> Facts | None:
    same_stay = "both" not in nights and days.get("days", -1) - nights["days"] in (0, 1)
    return nights | {"both": True} if same_stay else None


def relative(parts: Sequence[Facts]) -> Facts | None:
    """Ties "next" to its period, so that it is not taken for the "next" of a weekday or holiday."""
    step, period = parts[0]["step"], parts[1]["period"]
    return {f"{period}_step": step, "period": period}


def within(parts: Sequence[Facts]) -> Facts | None:
    """A week or weekend inside a longer period. The value is the shorter one."""
    periods = {part["period"] for part in parts if "period" in part}
    said = merge([{key: value for key, value in part.items() if key != "period"} for part in parts])
    return said and said | {"period": "weekend" if "weekend" in periods else "week"}


def nth(parts: Sequence[Facts]) -> Facts | None:
    (number,) = parts[-1].values()
    return {"nth": int(number)} if 1 <= number <= 5 else None


def restated(parts: Sequence[Facts]) -> Facts | None:
    """One day named twice: "tomorrow, 15 October". It resolves only if both names agree."""
    if parts[0].keys() == {"weekday"}:  # a bare weekday merges with its date instead
        return None
    return (merge(parts[1:]) or {}) | {"also": parts[0]}


def weekday_then(parts: Sequence[Facts]) -> Facts | None:
    """Join a weekday and a shift, as in "Friday in two weeks". The weekday is found after the shift, not before it."""
    weekday, shift = sorted((parts[0], parts[-1]), key=lambda part: part.keys() != {"weekday"})
    in_weeks = shift.get("days", 0) % 7 == 0 and shift.keys().isdisjoint({"minutes", "weekday_then"})
    return shift | {"weekday_then": weekday["weekday"]} if in_weeks else None


def span(parts: Sequence[Facts]) -> Facts | None:
    start, end = ({key: value for key, value in part.items() if key != "bound"} for part in parts if part)
    return {"from": start, "to": end}


def bounds(parts: Sequence[Facts]) -> Facts | None:
    """The span of "after 2 and before 5"."""
    return span(parts) if (parts[0]["bound"], parts[-1]["bound"]) == ("after", "before") else None


def day_span(parts: Sequence[Facts]) -> Facts | None:
    """A span with a bare number at one end, which is a day only if the other end has one."""
    return span(parts) if all("day" in part or "first" in part for part in parts if part) else None


def weekdays(parts: Sequence[Facts]) -> Facts | None:
    earlier, day = parts[0].get("weekdays", []), parts[-1]["weekday"]
    return None if day in earlier else {"weekdays": [*earlier, day]}


def weekday_run(parts: Sequence[Facts]) -> Facts | None:
    start, end = parts[0]["weekday"], parts[-1]["weekday"]
    return {"weekdays": [(start + step) % 7 for step in range((end - start) % 7 + 1)]}


ACTIONS: dict[str, Action] = {
    action.__name__: action
    for action in (
        measure,
        total,
        with_tenths,
        nights_first,
        nights_last,
        relative,
        within,
        nth,
        restated,
        weekday_then,
        span,
        bounds,
        day_span,
        weekdays,
        weekday_run,
    )
}
