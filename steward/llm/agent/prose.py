"""The model's own words: the two functions that carry them, and whether they claim a change."""

from __future__ import annotations

import re
import unicodedata
from functools import cache

from steward.llm.agent.declarations import function
from steward.llm.agent.request import Prose
from steward.llm.errors import Malformed
from steward.llm.prompt import Prompt
from steward.llm.replies import Call, Function

ANSWER, ASK_USER = "answer", "ask_user"
MOST_CHARACTERS = 3000


def speaking(name: str, about: str) -> Function:
    return function(name, about, text={"type": "string"}, says_something_was_changed={"type": "boolean"})


def prose_of(call: Call) -> Prose:
    """Control characters are dropped, since a terminal would obey them."""
    kept = (one for one in call.arguments["text"] if one == "\n" or unicodedata.category(one) not in ("Cc", "Cf", "Cs"))
    text = "".join(kept).strip()
    if not 0 < len(text) <= MOST_CHARACTERS:
        raise Malformed(f"the text must have from 1 to {MOST_CHARACTERS} characters")
    claims = call.arguments["says_something_was_changed"] or bool(_claims().search(text))
    return Prose(text, call.name == ASK_USER, claims)


@cache
def _claims() -> re.Pattern[str]:
    """For a model that also lies in the typed field. A match can only withhold words, never allow anything."""
    return re.compile("|".join(Prompt("claims").parts["claims"]), re.IGNORECASE | re.MULTILINE | re.VERBOSE)
