"""Numbers in digits, English words and Chinese characters, and the parts each could play in a phrase."""

from __future__ import annotations

import re
from collections.abc import Iterable
from decimal import Decimal
from functools import lru_cache

from steward.values.grammar.lexicon import Facts, load

ENGLISH: dict[str, int] = load("en")["numerals"]
ORDINALS: dict[str, int] = load("en")["ordinals"]
CHINESE: dict[str, int] = load("zh")["numerals"]
SUFFIXES = {"k": 1000, "千": 1000, "w": 10_000, "万": 10_000, "百": 100}
TERMINALS = (
    "NUMBER",
    "ORDINAL",
    "DAY",
    "MONTH_NUMBER",
    "YEAR",
    "SHORT_YEAR",
    "HOUR",
    "BAD_HOUR",
    "MINUTE",
    "SMALL_MINUTE",
)


def _among(numerals: dict[str, int], values: Iterable[int]) -> str:
    wanted = set(values)
    return "(?:" + "|".join(sorted((w for w, n in numerals.items() if n in wanted), key=len, reverse=True)) + ")"


def _english() -> tuple[str, str]:
    tens = _among(ENGLISH, range(20, 100))
    small = rf"(?:{tens}(?:[ -]?{_among(ENGLISH, range(1, 10))})?|{_among(ENGLISH, range(20))})\b"
    scaled = rf"(?:{small}|a) (?:hundred|thousand|million)\b(?: thousand\b)?"
    cardinal = rf"(?:{scaled}(?: {scaled})?(?:(?: and)? {small})?|{small})"
    return cardinal, rf"(?:(?:{tens}[ -]?)?{_among(ORDINALS, range(10))}|{_among(ORDINALS, range(10, 31))})\b"


def _chinese() -> str:
    digit, zero, ten = (_among(CHINESE, values) for values in (range(1, 10), [0], [10]))
    small = f"(?:(?:{digit}?{ten}|[廿卅])(?:(?!两){digit})?|{digit})"
    scaled = f"{small}{_among(CHINESE, (100, 1000, 10_000))}万?{zero}?"
    year = f"[一二](?:九|{zero})(?:{digit}|{zero}){{2}}"
    return f"(?:{year}|(?:{scaled}){{1,3}}{small}?|{small}|{zero})"


_EN_CARDINAL, _EN_ORDINAL = _english()
_DIGITS = r"(?<![0-9])(?:[0-9]{1,3}(?:,[0-9]{3}){1,3}|[0-9]{1,12})(?:\.[0-9]{1,4})?(?![0-9])(?:[kw](?![a-z])|[百千万])?"
CARDINAL = f"{_DIGITS}|{_EN_CARDINAL}|{_chinese()}"
ORDINAL = rf"[0-9]{{1,2}}(?:st|nd|rd|th)(?![a-z])|{_EN_ORDINAL}"
NUMERAL = re.compile(f"(?P<ordinal>{ORDINAL})|{CARDINAL}")


def value(numeral: str) -> Decimal:
    """The value of a text that `NUMERAL` matches."""
    if digits := re.match(r"[0-9][0-9,.]*", numeral):
        return Decimal(digits[0].replace(",", "")) * SUFFIXES.get(numeral[digits.end() :], 1)
    if numeral[0] not in CHINESE:
        known = ENGLISH | ORDINALS
        spelt = re.findall(_among(known, known.values()), numeral)
        return Decimal(_add_up([known[word] for word in spelt]))
    parts = [CHINESE[character] for character in numeral]
    if max(parts) < 10:  # digit by digit, as years are
        return Decimal("".join(map(str, parts)))
    if len(parts) > 2 and parts[-1] < 10 and parts[-2] >= 100:  # 三百五 is 350
        parts.append(parts[-2] // 10)
    return Decimal(_add_up(parts, scales_from=10))


def _add_up(parts: list[int], scales_from: int = 100) -> int:
    terms: list[int] = []
    for part in parts:
        if part >= scales_from and part not in (20, 30):
            smaller = 0
            while terms and terms[-1] < part:
                smaller += terms.pop()
            terms.append((smaller or 1) * part)
        else:
            terms.append(part)
    return sum(terms)


@lru_cache(maxsize=2000)
def readings(numeral: str, ordinal: bool) -> list[tuple[str, Facts]]:
    """The terminals that a numeral can stand for, each with its facts."""
    amount = value(numeral)
    whole = int(amount)
    if ordinal:
        return [("ORDINAL", {"day": whole})]
    found: list[tuple[str, Facts]] = [("NUMBER", {"count": amount})]
    if re.search("[0-9][.,kw]", numeral):
        return found
    padded = len(numeral) == 2 and numeral[0] == "0"
    roles = [
        ("DAY", "day", whole < 100),
        ("MONTH_NUMBER", "month", whole < 100),
        ("YEAR", "year", 1900 <= whole < 2200),
        ("SHORT_YEAR", "year", 10 <= whole < 100),
        ("HOUR", "hour", whole <= 24),
        ("BAD_HOUR", "hour", 24 < whole <= 30),
        ("MINUTE", "minute", 10 <= whole < 60 or padded),
        ("SMALL_MINUTE", "minute", whole < 10),
    ]
    return found + [(terminal, {fact: whole}) for terminal, fact, fits in roles if fits]
