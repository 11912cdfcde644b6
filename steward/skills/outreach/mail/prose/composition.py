"""What a language model wrote for a brief, and whether it can be used."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass

MERGE_FIELD = re.compile(r"\{\{\s*(\w+)\s*\}\}")
# A gap, a link or an address. A model's text may hold only those that it was given.
CHECKED = re.compile(
    r"\{\{.*?\}\}|\[[^\]]*\]|\{[^}]*\}|【[^】]*】|<[^>]*>|(?:https?://|www\.)[!-~]*[a-z0-9/]|[a-z0-9.+_-]+@[a-z0-9.-]*[a-z]"
)
GREETING = re.compile(r"\A[^\n.。]{1,30}[,，]\n+|\A[^\n.。]{0,16}[您你]好[：:！!]\n+")
SIGN_OFF = re.compile(r"\n\n[^\n.。]{1,20}[,，](?:\n[^\n]{1,30}){0,2}\Z")
UNPRINTABLE = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")  # a terminal would obey some
LONGEST_SUBJECT, LONGEST_TEXT = 200, 5000


@dataclass(frozen=True)
class Composition:
    """A subject and a text that a language model wrote. Its merge fields are still to be filled in."""

    subject: str
    text: str

    @classmethod
    def checked(cls, answer: Mapping[str, str]) -> Composition | None:
        """Return a model's answer as a composition, or None if it is too long or not grounded in what it was given.

        A greeting and a sign-off come from the template, so any that the model added are cut.
        """
        subject, text = (UNPRINTABLE.sub("", answer.get(name, "")).strip() for name in ("subject", "text"))
        text = SIGN_OFF.sub("", GREETING.sub("", text))
        fits = 0 < len(subject) <= LONGEST_SUBJECT and 0 < len(text) <= LONGEST_TEXT
        is_grounded = fits and to_check(f"{subject}\n{text}") <= set(answer.get("given", "").split("\n"))
        return cls(subject, text) if is_grounded else None


def to_check(text: str) -> set[str]:
    return {"".join(found.split()) for found in CHECKED.findall(text.lower())}
