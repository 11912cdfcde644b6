"""Offers, once, to remember a choice that the user keeps making."""

from __future__ import annotations

from itertools import groupby

from sqlalchemy.orm import Session

from steward.sdk import users
from steward.sdk.background import Task
from steward.sdk.history import past_arguments
from steward.sdk.users import Suggestion
from steward.skills.memory.catalogue import Catalogue
from steward.skills.memory.params import name_of

TIMES_RUNNING, MOST_READ = 3, 200


def worth_offering(catalogue: Catalogue, db: Session, user: str, task: Task) -> Suggestion | None:
    """Return an offer to remember a choice, if the task about to be committed makes it for the third time running.

    Only the first run counts, so an offer that was let pass stays so.
    """
    for one in catalogue.declared:
        param = one.chosen_in.get(task.tool, "")
        if param not in task.arguments or users.preference(db, user, one.name) is not None:
            continue
        earlier = past_arguments(db, user, task.tool, MOST_READ)
        choices = [arguments[param] for arguments in (task.arguments, *earlier) if param in arguments]
        latest, *older = (len(list(run)) for _, run in groupby(choices))
        if latest == TIMES_RUNNING and all(length < TIMES_RUNNING for length in older):
            values = {"name": one.name, "value": choices[0], "times": TIMES_RUNNING}
            return Suggestion(Task("remember", {name_of(one): choices[0]}), "offer_to_remember", values)
    return None
