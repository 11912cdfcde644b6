"""The `marks` of a file of sentences: templates that say what some of a message's words are for."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from hassil.parse_expression import parse_sentence

from steward.understanding.recognizers.templates import Grammar, Part
from steward.understanding.recognizers.worded import Worded
from steward.values.mention import Mention

QUOTES = '"“”「」'


@dataclass(frozen=True)
class Phrase:
    """A template that marks a value.

    `words` are marked where they stand right `after` one template and right `before` another.
    """

    entity: str
    role: str | None
    value: str | None
    intents: Collection[str]  # if any, it holds only in these
    words: Part
    after: Part | None
    before: Part | None

    @classmethod
    def of(cls, written: Mapping[str, Any], grammar: Grammar) -> Phrase:
        words, after, before = (
            grammar.part(parse_sentence(written[name]).expression) if name in written else None
            for name in ("words", "after", "before")
        )
        assert words
        return cls(
            written["entity"],
            written.get("role"),
            written.get("value"),
            written.get("intents", ()),
            words,
            after,
            before,
        )

    def places(self, worded: Worded) -> Iterator[tuple[int, int]]:
        """Yield where the phrase stands in the message.

        It takes as few words as `before` allows, or with none, as many as it can.
        """
        line = worded.line
        starts = {end for edge in line.edges for end in self.after.ends(line, edge)} if self.after else line.edges
        for start in sorted(line.edges.intersection(starts)):
            ends = line.edges.intersection(self.words.ends(line, start)) - {start}
            if fitting := [
                end for end in ends if not self.before or line.edges.intersection(self.before.ends(line, end))
            ]:
                yield worded.between(start, min(fitting) if self.before else max(fitting))


def marks_in(text: str, worded: Worded, phrases: Sequence[Phrase]) -> list[Mention]:
    """Return the marks that the phrases find.

    Of two that overlap, the first written wins. The words are padded with a comma at either end.
    """
    padded = Worded([",", *worded.words, ","], [(0, 0), *worded.spans, (len(text), len(text))])
    marks: list[Mention] = []
    for phrase in phrases:
        for start, end in phrase.places(padded):
            start, end = (
                (start + 1, end - 1) if text[start:end][:1] in QUOTES and text[end - 1] in QUOTES else (start, end)
            )
            said = text[start:end]
            mark = Mention(
                phrase.entity, phrase.value or said, start, end, said, phrase.role, is_fixed=bool(phrase.value)
            )
            marks += [] if any(map(mark.overlaps, marks)) else [mark]
    return sorted(marks, key=lambda one: one.start)
