"""From what was said about time to a start and an end."""

from __future__ import annotations

from dataclasses import dataclass, replace
from datetime import date, datetime, time, timedelta, tzinfo

from dateutil.rrule import rrulestr

from steward.sdk import Context, Missing, ParameterError, When
from steward.sdk.values import DAY, since_midnight
from steward.skills.calendar.free_time import after, utc
from steward.skills.calendar.hours import at
from steward.skills.calendar.occurrence import Occurrence
from steward.skills.calendar.scheduling.clashes import Diary

MEETING_MINUTES = 60
GRACE = timedelta(minutes=5)  # "now" is still now when the yes comes a little later
LONGEST_NIGHT, NUDGE = timedelta(hours=12), timedelta(hours=1)
EVENING, WEEK = 17, DAY * 7


@dataclass(frozen=True)
class Slot:
    """An event's start and end. `chosen` marks a time that Steward picked. `usual` marks a length that nobody gave."""

    start: datetime
    end: datetime
    all_day: bool = False
    chosen: bool = False
    usual: bool = False

    @property
    def length(self) -> timedelta:
        return utc(self.end) - utc(self.start)

    @property
    def edges(self) -> tuple[datetime | date, datetime | date]:
        return (self.start.date(), self.end.date()) if self.all_day else (self.start, self.end)


@dataclass(frozen=True)
class Wish:
    """All that was said about an event's time. `shift` and `stretch` are minutes, and may be negative."""

    start: When
    end: When
    minutes: int | None = None
    days: int | None = None
    shift: int = 0
    stretch: int = 0
    all_day: bool = False
    find_time: bool = False
    nudges: int = 0

    @property
    def length(self) -> timedelta | None:
        return None if self.minutes is None else timedelta(minutes=self.minutes)

    def leaves_choice(self) -> bool:
        """Whether Steward is to choose the time: after "find a time", or for a length inside something longer."""
        hours = self.start.hours
        if self.start.is_exact and self.start.until is None:
            return False
        if self.length is None:
            return self.find_time
        return (
            self.length < hours[1] - hours[0] if self.start.until and hours else self.start != When() or self.find_time
        )


def usual_length(ctx: Context) -> timedelta:
    return timedelta(minutes=ctx.preference("meeting_minutes", MEETING_MINUTES))


def new_slot(ctx: Context, wish: Wish, diary: Diary, repeat: str | None, *, reminder: bool) -> Slot:
    start = wish.start
    if _is_whole_days(wish, repeat):
        return _checked(ctx, _whole_days(ctx, wish, first_day(ctx, start, repeat), DAY, repeats=bool(repeat)))
    usual = timedelta() if reminder else usual_length(ctx)
    if wish.leaves_choice() and not (reminder or repeat):
        begins = diary.earliest(start, wish.length or usual)
        slot = Slot(begins, after(begins, wish.length or usual), chosen=True, usual=not wish.length)
    elif start.is_exact or (start.clock and (reminder or (repeat and not start.bound))):
        slot = _timed(ctx, wish, first_day(ctx, start, repeat), start.clock or time(), usual, repeats=bool(repeat))
    else:
        raise Missing("ask.time", param="start", when=start, reminder=reminder)
    return _checked(ctx, _nudged(_adjusted(slot, wish), wish.nudges, diary))


def moved_slot(ctx: Context, wish: Wish, event: Occurrence, diary: Diary, repeat: str | None = None) -> Slot:
    """Return an event's slot after a move. What is not said stays as it is."""
    old, start = Slot(event.start, event.end, event.all_day), wish.start
    day = start.instead_of(event.start.date(), ctx.today)
    day = first_day(ctx, When(day), repeat) if repeat else day
    usual = usual_length(ctx) if old.all_day else old.length
    fits_as_it_is = start.hours and start.hours[0] <= since_midnight(old.start.time()) < start.hours[1]
    if _is_whole_days(wish, repeat) or (old.all_day and start.hours is None and not wish.minutes):
        slot = _whole_days(ctx, wish, day, (old.end - old.start) if old.all_day else DAY, repeats=bool(repeat))
    elif start.is_exact and not wish.leaves_choice():
        clock = start.clock or time()
        if start.bare_hour and clock.hour < 12 and old.start.hour >= EVENING:  # a dinner is not moved to 8 am
            clock = clock.replace(hour=clock.hour + 12)
        slot = _timed(ctx, wish, day, clock, usual)
    elif wish.find_time or (start.hours and not fits_as_it_is) or old.all_day:
        where = start if start.day or start.hours is None else replace(start, day=day)
        begins = diary.earliest(where, wish.length or usual, avoiding=old.start)
        slot = Slot(begins, after(begins, wish.length or usual), chosen=True)
    else:
        kept = _timed(ctx, replace(wish, start=When()), day, old.start.time(), usual)
        slot = replace(kept, start=old.start) if day == old.start.date() else kept
    slot = replace(_nudged(_adjusted(slot, wish), wish.nudges, diary), usual=False)
    return _checked(ctx, slot, may_be_past=utc(slot.start) == utc(old.start))


def rule_of(ctx: Context, repeat: str, wish: Wish, count: int | None, slot: Slot) -> str:
    """Return the repeat rule with its end. A repeat's last day may be said as a date or as a length."""
    last = wish.end.last_day or wish.end.day or (wish.start.last_day if wish.start.until is None else None)
    if wish.days:
        last = slot.start.date() + DAY * (wish.days - 1)
    if last and last < slot.start.date():
        raise ParameterError("repeat_ends_first", param="end", first=slot.start.date(), last=last)
    if count:
        return f"{repeat};COUNT={count}"
    if last is None:
        return repeat
    closes = utc(at(last, DAY, slot.start.tzinfo or ctx.zone)) - timedelta(seconds=1)
    return f"{repeat};UNTIL={last:%Y%m%d}" if slot.all_day else f"{repeat};UNTIL={closes:%Y%m%dT%H%M%SZ}"


def _is_whole_days(wish: Wish, repeat: str | None) -> bool:
    start = wish.start
    if start.clock or wish.minutes or (wish.find_time and not wish.all_day):
        return False
    several_days = wish.days or wish.end.day or (start.last_day and start.period in (None, "weekend"))
    return wish.all_day or bool(several_days and not repeat and not start.part_of_day)


def _whole_days(ctx: Context, wish: Wish, first: date, length: timedelta, *, repeats: bool = False) -> Slot:
    last = None if repeats else wish.end.day or wish.start.last_day
    length = DAY * wish.days if wish.days and not repeats else (last - first + DAY) if last else length
    return Slot(at(first, timedelta(), ctx.zone), at(first, length, ctx.zone), all_day=True)


def _timed(ctx: Context, wish: Wish, day: date, clock: time, usual: timedelta, *, repeats: bool = False) -> Slot:
    zone = wish.start.zone or ctx.zone
    begins = _instant(day, clock, zone)
    until = wish.start.until or wish.end.clock
    if wish.length is not None or until is None:
        length = usual if wish.length is None else wish.length
        return Slot(begins, after(begins, length), usual=wish.length is None)
    last_day = None if repeats else wish.start.last_day if wish.start.until else wish.end.day
    ends = datetime.combine(last_day or day, until, zone)
    if ends <= begins and not last_day:
        later = ends + (DAY / 2 if wish.end.bare_hour and ends + DAY / 2 > begins else DAY)
        ends = later if later - begins <= LONGEST_NIGHT else ends
    if ends <= begins:
        raise ParameterError("ends_too_soon", param="start" if wish.start.until else "end", start=begins, end=ends)
    return Slot(begins, ends)


def first_day(ctx: Context, start: When, repeat: str | None = None) -> date:
    """Return the day on which a new event starts.

    A clock time or a weekday alone is the next such time. A series begins on a day that its rule has.
    """
    zone = start.zone or ctx.zone
    today = ctx.now.astimezone(zone).date()
    day = max(start.day, today) if start.day and (repeat or start.period) else start.day or today
    if start.clock and utc(datetime.combine(day, start.clock, zone)) < utc(ctx.now) - GRACE:
        day += DAY if start.day is None or repeat else WEEK if start.weekday is not None else timedelta()
    if not repeat:
        return day
    every_time = ";".join(part for part in repeat.split(";") if not part.startswith("INTERVAL"))
    first: datetime = rrulestr(every_time, dtstart=datetime.combine(day, time()))[0]
    return first.date()


def _instant(day: date, clock: time, zone: tzinfo) -> datetime:
    moment = datetime.combine(day, clock, zone)
    if utc(moment).astimezone(zone).time() != clock:
        raise ParameterError("skipped_time", param="start", day=day, clock=clock)
    return moment


def _adjusted(slot: Slot, wish: Wish) -> Slot:
    """Shift and stretch a slot. Whole days move by the wall clock, and anything else by elapsed time."""

    def moved(moment: datetime, minutes: int) -> datetime:
        step = timedelta(minutes=minutes)
        return after(moment, step) if step % DAY else moment + step

    for param, minutes in (("shift", wish.shift), ("stretch", wish.stretch)):
        if slot.all_day and timedelta(minutes=minutes) % DAY:
            raise ParameterError("whole_days_only", param=param)
    start, end = moved(slot.start, wish.shift), moved(slot.end, wish.shift + wish.stretch)
    if wish.stretch and utc(end) <= utc(start):
        raise ParameterError("ends_too_soon", param="stretch", start=start, end=end)
    return replace(slot, start=start, end=end, usual=slot.usual and not wish.stretch)


def _nudged(slot: Slot, nudges: int, diary: Diary) -> Slot:
    """Move a slot once for each "later" or "earlier", to that day's nearest free time at least an hour away."""
    for _ in range(0 if slot.all_day else abs(nudges)):
        begins = diary.beyond(slot.start, NUDGE if nudges > 0 else -NUDGE, slot.length)
        slot = Slot(begins, after(begins, slot.length), usual=slot.usual)
    return slot


def _checked(ctx: Context, slot: Slot, *, may_be_past: bool = False) -> Slot:
    if slot.all_day and slot.end <= slot.start:
        raise ParameterError("repeat_ends_first", param="start", first=slot.start.date(), last=slot.end.date() - DAY)
    is_past = slot.end.date() <= ctx.today if slot.all_day else utc(slot.start) < utc(ctx.now) - GRACE
    if is_past and not may_be_past:
        raise ParameterError("past_time", param="start", start=slot.start, all_day=slot.all_day, now=ctx.now)
    return slot
