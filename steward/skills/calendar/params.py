"""The calendar's parameters: where each comes from in a message, and what is impossible."""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import Annotated, Any, Literal

from dateutil.rrule import rrulestr

from steward.sdk import Arguments, Context, Param, ParameterError, When
from steward.skills.calendar.time_lists import merge_times
from steward.skills.calendar.values import merge_nudges, merge_side, merge_time, merge_title

MOST_CHARACTERS, MOST_PEOPLE, MOST_MINUTES, MOST_DAYS, MOST_REPEATS = 200, 50, 366 * 24 * 60, 3660, 1000
LONGEST_NOTE = 4000
LINK = re.compile(r"(https?://)?[\w-]+(\.[\w-]+)*(:\d+)?([/?#][^\s\x00-\x1f\x7f]{0,2000})?", re.I)
RULE = re.compile(
    r"FREQ=(DAILY|WEEKLY|MONTHLY|YEARLY)(;(INTERVAL|BYMONTH|BYMONTHDAY|BYDAY|BYSETPOS)=[-A-Z0-9,]{1,30})*"
)
TITLE = "What a new event is, with any verb, and without its time, people or place. A bare “meeting” or “event” is none"
EVENT, INSISTED = ("event_id", "event_ids"), ("allow_clash",)


def within(least: int, most: int) -> Callable[[Context, Any, Arguments], None]:
    def check(_ctx: Context, value: Any, _given: Arguments) -> None:
        if not least <= (value if isinstance(value, int) else len(value)) <= most:
            raise ParameterError("out_of_range" if isinstance(value, int) else "too_much_text", most=most)

    return check


def check_repeat(ctx: Context, rule: str, _: Arguments) -> None:
    try:
        happens = RULE.fullmatch(rule) and "INTERVAL=0" not in rule and next(iter(rrulestr(rule, dtstart=ctx.now)))
    except (ValueError, StopIteration, IndexError):
        happens = False
    if not happens:
        raise ParameterError("no_such_repeat")


def check_link(_ctx: Context, link: str, _given: Arguments) -> None:
    if not LINK.fullmatch(link) or not ("." in link or "://" in link):
        raise ParameterError("invitation.bad_link", link=link[:MOST_CHARACTERS])


text, people, span = within(1, MOST_CHARACTERS), within(0, MOST_PEOPLE), within(-MOST_MINUTES, MOST_MINUTES)

# Which events are meant
EventId = Annotated[str, Param("An event's id, from an earlier result", "event_id", names_record=True)]
ShownId = Annotated[str, Param("Only the event with this id", "event_id", names_record=True, carries=False)]
EventIds = Annotated[list[str], Param("Several events' ids", "event_id", check=within(1, MOST_REPEATS))]
During = Annotated[When, Param("When the event is", "time", identifies=True, clears=(*EVENT, "side"))]
Formerly = Annotated[When, Param("When the event is at present", "time", "old", identifies=True, clears=EVENT)]
Named = Annotated[
    str,
    Param(
        "Words from an existing event's title, if more than “meeting” or “event”",
        "title",
        check=text,
        identifies=True,
        clears=EVENT,
    ),
]
Involving = Annotated[
    list[str], Param("People who are in an existing event", "person", check=people, identifies=True, clears=EVENT)
]
Located = Annotated[str, Param("Where an existing event is", "place", check=text, identifies=True, clears=EVENT)]
OnlyReminders = Annotated[bool, Param("Only reminders", "reminder", identifies=True, clears=EVENT)]
OnlyImportant = Annotated[bool, Param("Only important events", "important", identifies=True, clears=EVENT)]
Unanswered = Annotated[bool, Param("Only invitations with no answer yet", "unanswered", identifies=True, clears=EVENT)]
Upcoming = Annotated[bool, Param("Only the next one to come", "upcoming", identifies=True, clears=EVENT)]
Scope = Annotated[
    Literal["this", "following", "series", "all"],
    Param("Of a series: this, following or series. For every event that matches: all", "scope"),
]
KeptTitles = Annotated[
    list[str], Param("Words from the titles of events to leave alone", "title", "kept", people, spares="title")
]
KeptTimes = Annotated[list[When], Param("Times of events to leave alone", "time", "kept", people, merge=merge_times)]
KeptPeople = Annotated[list[str], Param("People whose events are left alone", "person", "kept", people)]

# The event that a time is counted from
Side = Annotated[
    Literal["after", "before"],
    Param("It is next to another event, on this side", "anchor", clears=("shift", "nudges"), merge=merge_side),
]
ReadSide = Annotated[Literal["after", "before"], Param("Only after, or before, another event", "anchor", clears=EVENT)]
AnchorId = Annotated[str, Param("That other event's id", "event_id", "anchor")]
AnchorTitle = Annotated[str, Param("Words from its title", "title", "anchor", text, clears=("anchor_id",))]
AnchorPeople = Annotated[list[str], Param("People who are in it", "person", "anchor", people, clears=("anchor_id",))]
AnchorTime = Annotated[When, Param("When it is", "time", "anchor", clears=("anchor_id",))]

# What an event is to be
Title = Annotated[str, Param(TITLE, "title", check=text, identifies=True, merge=merge_title)]
NewTitle = Annotated[str, Param("A new title for an existing event", "title", "new", check=text)]
Place = Annotated[str, Param("Where it takes place", "place", check=text)]
Participants = Annotated[list[str], Param("The others who take part", "person", check=people)]
Added = Annotated[list[str], Param("People to add", "person", "added", check=people)]
Removed = Annotated[list[str], Param("People to take off", "person", "removed", check=people)]
Important = Annotated[bool, Param("Whether it is important", "important")]
Busy = Annotated[bool, Param("Only if the user says so: whether its time shows as busy or as free", "busy")]
Occasion = Annotated[bool, Param("It only marks its day, like a birthday and unlike leave", "occasion")]
Reminder = Annotated[bool, Param("A reminder, which rings and takes no time", "reminder")]
Notice = Annotated[int, Param("Minutes of warning", "length", "notice", unit="minutes", check=within(0, MOST_MINUTES))]
GoalMark = Annotated[str, Param("Set by plan_goal alone: the goal that it belongs to", "goal_mark", check=text)]
Notes = Annotated[str, Param("A note to add to it, which its guests see", "body", check=within(1, LONGEST_NOTE))]
Link = Annotated[str, Param("Its web address, such as a video call's", "link", check=check_link)]
Erased = Annotated[
    list[Literal["notes", "link", "location", "notice"]],
    Param("What to take off it, before anything is added", "erase", erases=True),
]

# Its people
Tell = Annotated[bool, Param("Only if the user says so: whether its guests, or its organiser, are told", "tell")]
Word = Annotated[str, Param("What the mail that tells them is to say besides", "point", check=within(1, LONGEST_NOTE))]
Rsvp = Annotated[Literal["accept", "decline", "maybe"], Param("The user's answer to the invitation", "rsvp")]

# When it is to be
Start = Annotated[
    When,
    Param("When it starts, or where to find a time", "time", clears=("shift", "nudges", *INSISTED), merge=merge_time),
]
End = Annotated[
    When, Param("When it ends, or a repeat's last day", "time", "end", clears=("minutes", "stretch"), merge=merge_time)
]
Minutes = Annotated[
    int,
    Param("How many minutes it lasts", "length", unit="minutes", check=within(1, MOST_MINUTES), clears=("stretch",)),
]
Days = Annotated[int, Param("How many days it lasts or repeats", "length", unit="days", check=within(1, MOST_DAYS))]
Shift = Annotated[
    int, Param("Minutes later; negative for earlier", "length", "later", unit="minutes", check=span, clears=INSISTED)
]
Stretch = Annotated[int, Param("Minutes longer; negative for shorter", "length", "longer", unit="minutes", check=span)]
Repeat = Annotated[
    str, Param("An RRULE with no end, such as FREQ=WEEKLY;BYDAY=MO", "time", "repeat", check=check_repeat)
]
Count = Annotated[int, Param("How many times it repeats", "number", "count", check=within(1, MOST_REPEATS))]
AllDay = Annotated[bool, Param("It lasts the whole day", "all_day", clears=("minutes",))]
Nudges = Annotated[
    int,
    Param(
        "With no time or length said: free times to skip; negative for earlier",
        "nudge",
        check=within(-24, 24),
        merge=merge_nudges,
    ),
]
FindTime = Annotated[bool, Param("Take the earliest free time", "find_time")]
AllowClash = Annotated[bool, Param("The user insists on the time despite a clash", "insist", user_only=True)]
