"""Turns reported English into direct speech: "if she has time" becomes "Could you let me know if you have time?"."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from functools import partial

from steward.skills.outreach.mail.prose.words import entries, listed

# Quoted text, merge fields, addresses and links are one token each, and so stay as they are.
TOKEN = re.compile(r'("[^"]*"|“[^”]*”|\{\{.*?\}\}|\S*[@/]\S*|\w+(?:[\'’-]\w+)*|[^\w\s])')
MALE, FEMALE, PLURAL = "male", "female", "plural"
PRONOUNS = {
    MALE: {"he": "you", "him": "you", "his": "your", "himself": "yourself"},
    FEMALE: {"she": "you", "her": "your", "hers": "yours", "herself": "yourself"},
    PLURAL: {"they": "you", "them": "you", "their": "your", "theirs": "yours", "themselves": "yourselves"},
}
MAIN_CLAUSE = re.compile(r",|\b(?:then|please|let me|(?:I|we)['’]ll|(?:I|we) will)\b", re.I)
_words = partial(listed, "en")


@dataclass
class English:
    """Rewords one message's English points as direct speech.

    A pronoun means the reader, unless the message has named someone else whom it may mean.
    """

    _others: set[str] = field(default_factory=set)  # the kinds of pronoun that are taken
    _has_stranger: bool = False  # of unknown gender, who takes the next "he" or "she"

    def phrase(self, text: str) -> str:
        parts = TOKEN.split(text)
        words = parts[1::2]
        plain = [*(word.lower().replace("’", "'") for word in words), "", ""]
        for at, word in enumerate(list(words)):
            stem = plain[at].partition("'")[0]
            if not (kind := next((kind for kind, forms in PRONOUNS.items() if stem in forms), None)):
                self._note(word, plain, at)
            elif self._is_the_reader(kind):
                for place, new in _as_you(kind, plain, at).items():
                    words[place] = new.capitalize() if words[place][0].isupper() else new
        parts[1::2] = words
        return "".join(parts)

    def point(self, text: str) -> str:
        text = self.phrase(text.strip())
        words, bare = [*text.lower().split(), "", ""], text.rstrip(".?, ")
        if text.endswith(("?", "!")) and words[0] not in ("if", "whether"):
            return text
        if words[:2] == ["not", "to"]:
            return _worded("requesting_not", bare.split(maxsplit=2)[-1])
        if text.startswith("to ") and not MAIN_CLAUSE.search(text):
            return _worded("requesting", bare[3:])
        if re.search(r"[.!?] ", bare):  # several sentences, which the user has punctuated
            return text
        if _is_direct_question(words):
            return f"{bare}?"
        is_reported = words[0] in ("if", "whether", *_words("question_words")) and words[1] not in ("a", "an")
        if is_reported and not MAIN_CLAUSE.search(text):
            return _worded("asking", bare[0].lower() + bare[1:])
        return text

    def _is_the_reader(self, kind: str) -> bool:
        if self._has_stranger and kind != PLURAL:
            self._others.add(kind)
            self._has_stranger = False
        return kind not in self._others

    def _note(self, word: str, plain: list[str], at: int) -> None:
        noun = plain[at].removesuffix("'s")
        if noun in _words("men") | _words("women"):
            self._others.add(MALE if noun in _words("men") else FEMALE)
        elif noun in _words("persons") or _is_name(word, plain, at):
            self._has_stranger = True
        is_plural = re.fullmatch(r"[a-z]+[^su']s", noun) and noun not in _words("not_plurals")
        if is_plural or noun in _words("groups"):
            self._others.add(PLURAL)


def _is_name(word: str, plain: list[str], at: int) -> bool:
    """Whether a word is a person's name.

    Any word is capitalised at a sentence's start, so there it must also be the subject of a verb.
    """
    common = _words("not_names") | _words("subjects") | _words("auxiliaries") | _words("question_words")
    if not re.fullmatch(r"[A-Z][a-z]+(?:['’]s)?", word) or plain[at].removesuffix("'s") in common:
        return False
    if at and plain[at - 1] not in ".?!":
        return plain[at - 1] not in _words("before_places")
    return plain[at + 1] in _words("auxiliaries") or plain[at + 1].endswith("ed") or plain[at].endswith("'s")


def _as_you(kind: str, plain: list[str], at: int) -> dict[int, str]:
    """By place, the new words for the pronoun there and for the verb that agrees with it."""
    stem, _, clitic = plain[at].partition("'")
    before, after, you = plain[at - 1], plain[at + 1], PRONOUNS[kind][stem]
    ends_phrase = not after[:1].isalnum() or after in _words("after_objects")
    if stem == "her":
        is_object = (ends_phrase and not _is_ordinal(plain, at + 1)) or before in _words("before_objects")
        return {at: "you" if is_object else you}
    if stem == "his" and not after[:1].isalnum():
        return {at: "yours"}
    verb = next(place for place in range(at + 1, len(plain)) if plain[place] not in _words("adverbs"))
    if clitic == "s":
        clitic = "ve" if plain[verb] in _words("participles") else "re"
    if clitic or stem not in ("he", "she"):
        return {at: f"{you}'{clitic}" if clitic else you}
    irregular = entries("en")["verbs"]
    opens = at < 2 or not plain[at - 2].isalpha() or plain[at - 2] in ("and", "or", "but", "so")
    if before in irregular and (opens or not _words("question_words").isdisjoint(plain[max(at - 4, 0) : at])):
        return {at - 1: irregular[before], at: you}
    if plain[verb] in irregular:
        return {at: you, verb: irregular[plain[verb]]}
    base = re.sub(r"(?<=[a-z][^aeiou])ies$", "y", plain[verb])
    base = re.sub(r"(?:(?<=ch|sh|ss|zz)|(?<=x))es$|(?<=[a-z][^su])s$", "", base)
    return {at: you} | ({verb: base} if base != plain[verb] else {})


def _is_ordinal(plain: list[str], at: int) -> bool:
    """Whether "next", "last" or "best" describes a thing: "her last invoice", and not "see her next week"."""
    is_time = plain[at + 1] in ("week", "month", "year", "time", "night", *_words("not_names"))
    return plain[at] in ("next", "last", "best") and plain[at + 1].isalpha() and not is_time


def _is_direct_question(words: list[str]) -> bool:
    """Whether the words are a question whose verb comes before its subject.

    "Do come" and "have a good trip" are none.
    """
    if words[0] in ("do", "don't", "have", "had", "may"):
        return words[1] in ("i", "we", "you", "they")
    if words[0] in _words("auxiliaries"):
        return words[1] in _words("subjects") or words[0] in ("is", "are", "does", "did", "can", "could", "would")
    if words[0] not in _words("question_words"):
        return False
    inner = [word for word in words if word][1:-1]  # a verb at the very end follows its subject
    first = next((word for word in inner if word in _words("auxiliaries") | _words("subjects")), "")
    return first in _words("auxiliaries") or (words[0] == "who" and words[1] not in _words("subjects"))


def _worded(name: str, clause: str) -> str:
    return str(entries("en")[name].format(clause))
