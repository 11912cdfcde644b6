"""The search tools' parameters. A lead must fit one value of each list that is given."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Annotated, Any, Literal

from steward.sdk import Arguments, Context, Param, ParameterError, When
from steward.sdk.values import WHOLE_MESSAGE

MOST_VALUES, LONGEST_VALUE, MOST_DAYS = 100, 200, 36_500


def _short(ctx: Context, values: Sequence[str], arguments: Arguments) -> None:
    if len(values) > MOST_VALUES or any(len(value) > LONGEST_VALUE for value in values):
        raise ParameterError("search_too_long", most=MOST_VALUES, longest=LONGEST_VALUE)


def _days(ctx: Context, days: int, arguments: Arguments) -> None:
    if not 0 < days <= MOST_DAYS:
        raise ParameterError("people.too_far_back", most=MOST_DAYS)


def _any_of(about: str, entity: str, **options: Any) -> Param:
    return Param(about, entity, check=_short, identifies=True, **options)


Persons = Annotated[list[str], _any_of("People's names.", "person")]
Companies = Annotated[list[str], _any_of("Company names, as the user wrote them.", "company")]
Domains = Annotated[list[str], _any_of("Web or mail domains that the user gave. Never guess one.", "domain")]
Jobs = Annotated[list[str], _any_of("Job titles.", "job")]
Industries = Annotated[list[str], _any_of("Industries, or kinds of business.", "industry")]
Locations = Annotated[list[str], _any_of("Cities or regions.", "location", personal="place")]
Excluded = Annotated[
    list[str], Param("People, companies, titles or places to leave out.", "excluded", check=_short, spares="name")
]
Dropped = Annotated[
    list[Literal["persons", "companies", "domains", "jobs", "industries", "locations"]],
    Param("Filters of the earlier search to take away.", "without", identifies=True),
]
FollowUp = Annotated[
    Literal["narrow", "change", "back"],
    Param("It narrows or changes the earlier search, or goes back to the one before that.", "within", identifies=True),
]
Columns = Annotated[
    list[str], _any_of("Headings of imported columns, such as stage, phone or last activity.", "column")
]
Details = Annotated[list[str], _any_of("Values that those columns, or any column, must hold.", "detail")]
Lacking = Annotated[
    bool, Param("Instead, those who lack the column, the value, or a date in the period.", "lacking", identifies=True)
]
Unmailed = Annotated[bool, Param("Those not mailed since the period began, or never.", "unmailed", identifies=True)]
Period = Annotated[When, Param("For a column of dates, or for mail.", "time", clears=("days_back",))]
DaysBack = Annotated[
    int, Param("The period, as a number of days up to today.", "length", unit="days", check=_days, clears=("period",))
]
SearchId = Annotated[str, Param("An earlier search.", "search_id", names_record=True)]
FormerId = Annotated[str, Param("The search before that.", "former_id", names_record=True)]
Counted = Annotated[bool, Param("Say how many match in all.", "counted")]
Said = Annotated[str, Param("The user's own words, if there are any.", WHOLE_MESSAGE)]

Topic = Annotated[str, Param("What the posts are about.", "topic", identifies=True)]
Authors = Annotated[list[str], _any_of("Who posted them.", "author", personal="person")]
Posted = Annotated[When, Param("The day or days on which they were posted.", "time")]
