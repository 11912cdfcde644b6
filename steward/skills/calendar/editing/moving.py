"""Moving a whole series by the wall clock, and giving it another rule."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import datetime, timedelta
from itertools import islice

from steward.skills.calendar.editing.details import schedule
from steward.skills.calendar.editing.splitting import (
    CENTURY,
    CannotMoveSeries,
    copy_of,
    excluded_keys,
    list_dates,
    only_rule,
)
from steward.skills.calendar.ical.entries import Entry
from steward.skills.calendar.ical.rules import WEEKDAYS, Rule, later, parts_of, rule_text
from steward.skills.calendar.ical.series import MOVED, Series
from steward.skills.calendar.ical.text import Component, Line
from steward.skills.calendar.ical.times import FLOATING, Clock, Length, Time, midnight

COMPARED_TIMES, COMPARED_SPAN = 1500, timedelta(days=28 * 366)  # the calendar repeats after 28 years


@dataclass(frozen=True)
class Move:
    """A shift of a whole series. `clock` is the series' afterwards. With no `length`, each instance keeps its own."""

    by: timedelta
    clock: Clock
    length: Length | None = None

    def key(self, key: datetime) -> datetime:
        return midnight(later(key, self.by)) if self.clock.all_day else later(key, self.by)


def moved(series: Series, move: Move, *, with_rule: bool = True) -> Series:
    series = copy_of(series)
    if (master := series.master_event) and series.master:
        if move.key(series.origin.wall) != series.origin.wall or move.clock != series.clock:
            list_dates(
                master,
                move.clock,
                {move.key(key): None if move.length else length for key, length in series.added.items()},
                set(map(move.key, excluded_keys(series))),
            )
            if with_rule and (rule := only_rule(series)):
                master.put(Line.of("RRULE", _moved_rule(rule, move)))
        schedule(master, Time(move.key(series.origin.wall), move.clock), move.length or series.master.length)
    for key, event in series.override_events.items():
        params = {"RANGE": "THISANDFUTURE"} if key in series.ranges else {}
        event.put(move.clock.line("RECURRENCE-ID", move.key(key), **params))
        _move_override(event, series.overrides[key], series, move)
    total = series.moved + (move.key(series.origin.wall) - series.origin.wall)
    for event in [master] if master else series.override_events.values():
        event.put(Line.of(MOVED, int(total.total_seconds())))
    return Series(series.calendar)


def with_new_rule(series: Series, text: str) -> Series:
    """Return the series with a new rule, starting at its first match.

    Exceptions to instances that no longer exist go.
    """
    series = copy_of(series)
    if not (series.master_event and series.master):
        raise CannotMoveSeries
    rule = series.rule_of(text)
    endless = Rule({name: value for name, value in rule.parts.items() if name != "COUNT"}, rule.start)
    start = rule.start if rule.matches(rule.start) else endless.next_from(rule.start + timedelta(seconds=1))
    schedule(series.master_event, Time(start or rule.start, series.clock), series.master.length)
    series.master_event.drop("EXRULE")
    series.master_event.put(Line.of("RRULE", checked_rule(series, text)))
    series = Series(series.calendar)
    gone = [event for key, event in series.override_events.items() if not any(series.keys(key, key))]
    series.calendar.children = [child for child in series.calendar.children if child not in gone]
    return Series(series.calendar)


def translated(text: str, start: datetime, same_start: datetime) -> str:
    """Translate a rule from one clock to another, on which its start shows as `same_start`."""
    if start.date() == same_start.date():
        return text
    return _moved_rule(Rule(parts_of(text), start), Move(same_start - start, FLOATING))


def checked_rule(series: Series, text: str) -> str:
    """Parse a rule and write it again, with UNTIL in the form that RFC 5545 asks for beside this DTSTART."""
    rule = series.rule_of(text)
    return rule_text({**rule.parts, **({"UNTIL": series.clock.until(rule.until)} if rule.until else {})})


def wall_in(series: Series, start: Time) -> datetime:
    """Return a start as a wall time on the series' clock, or as it stands unless both have a zone."""
    return series.key_of(start) if start.clock.zone and series.clock.zone else start.wall


def _move_override(event: Component, entry: Entry, series: Series, move: Move) -> None:
    if entry.start.clock.all_day == series.clock.all_day:
        wall = wall_in(series, entry.start)
        start = Time(move.key(wall) if move.by or move.clock != series.clock else wall, move.clock)
        schedule(event, start, move.length or entry.length)
    else:  # a whole day among timed instances, or the reverse, moves by days alone
        days = move.key(series.origin.wall).date() - series.origin.wall.date()
        schedule(event, Time(later(entry.start.wall, days), entry.start.clock), entry.length)


def _moved_rule(rule: Rule, move: Move) -> str:
    """Guesses the new rule, and refuses unless it gives exactly the old times, moved."""
    start = move.key(rule.start)
    parts = dict(rule.parts)
    days = (start.date() - rule.start.date()).days
    if days % 7 and "BYDAY" in parts:
        parts["BYDAY"] = ",".join(day[:-2] + _weekday_after(day[-2:], days) for day in parts["BYDAY"].split(","))
        if rule.frequency == "WEEKLY" and (rule.interval > 1 or "BYSETPOS" in parts):
            parts["WKST"] = _weekday_after(parts.get("WKST", "MO"), days)
    fields = {"BYMONTH": "month", "BYMONTHDAY": "day", "BYHOUR": "hour", "BYMINUTE": "minute", "BYSECOND": "second"}
    for name, field in fields.items():
        if name in parts and (step := getattr(start, field) - getattr(rule.start, field)):
            step = days if name == "BYMONTHDAY" and "-" in parts[name] else step
            parts[name] = ",".join(str(int(number) + step) for number in parts[name].split(","))
    if move.clock.all_day:
        parts = {name: value for name, value in parts.items() if name not in ("BYHOUR", "BYMINUTE", "BYSECOND")}
    until = None
    if rule.until:
        last = rule.last_until(rule.until) if rule.until < later(rule.start, 30 * CENTURY) else rule.until
        parts["UNTIL"] = move.clock.until(until := move.key(last or rule.until))
    try:
        new = Rule(parts, start, until)
    except ValueError as error:
        raise CannotMoveSeries from error
    leaves_its_rule = rule.matches(rule.start) and not new.matches(start)  # programs count such a start differently
    if leaves_its_rule or _first_times(new) != [move.key(time) for time in _first_times(rule)]:
        raise CannotMoveSeries
    return rule_text(parts)


def _first_times(rule: Rule) -> list[datetime]:
    return list(islice(rule.between(rule.start, later(rule.start, COMPARED_SPAN)), COMPARED_TIMES))


def _weekday_after(weekday: str, days: int) -> str:
    return WEEKDAYS[(WEEKDAYS.index(weekday) + days) % 7]
