"""The search tools' parameters. A lead must fit one value of each list that is given."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Annotated, Literal

from steward.kernel.errors import ParameterError
from steward.kernel.tools.context import Context
from steward.kernel.tools.tool import WHOLE_MESSAGE, Arguments, Param
from steward.values.when import When

MOST_VALUES, LONGEST_VALUE = 100, 200


def _short(ctx: Context, values: Sequence[str], arguments: Arguments) -> None:
    if len(values) > MOST_VALUES or any(len(value) > LONGEST_VALUE for value in values):
        raise ParameterError("search_too_long", most=MOST_VALUES, longest=LONGEST_VALUE)


def _any_of(about: str, entity: str) -> Param:
    return Param(about, entity, check=_short, identifies=True)


Persons = Annotated[list[str], _any_of("People's names.", "person")]
Companies = Annotated[list[str], _any_of("Company names, as the user wrote them.", "company")]
Domains = Annotated[list[str], _any_of("Web or mail domains that the user gave. Never guess one.", "domain")]
Jobs = Annotated[list[str], _any_of("Job titles.", "job")]
Industries = Annotated[list[str], _any_of("Industries, or kinds of business.", "industry")]
Locations = Annotated[list[str], _any_of("Cities or regions.", "location")]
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
SearchId = Annotated[str, Param("An earlier search.", "search_id", names_record=True)]
FormerId = Annotated[str, Param("The search before that.", "former_id", names_record=True)]
Counted = Annotated[bool, Param("Say how many match in all.", "counted")]
Said = Annotated[str, Param("The user's own words, if there are any.", WHOLE_MESSAGE)]

Topic = Annotated[str, Param("What the posts are about.", "topic", identifies=True)]
Authors = Annotated[list[str], _any_of("Who posted them.", "author")]
Posted = Annotated[When, Param("The day or days on which they were posted.", "time")]
