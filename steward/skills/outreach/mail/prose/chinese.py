"""Turns reported Chinese into direct speech: 我明天把方案发给她 becomes 我明天把方案发给您."""

from __future__ import annotations

import re
from dataclasses import dataclass

from steward.skills.outreach.mail.prose.words import entries, listed

# Quoted text is one match, and so stays as it is. 其他, 吉他 and 他人 hold no pronoun.
PRONOUN = re.compile(r'“[^”]*”|"[^"]*"|「[^」]*」|《[^》]*》|(?<![其吉排利维])([他她])(?!人(?!呢|在)|乡|国)(们|俩)?')
EITHER_WAY = re.compile(r"([\u4e00-\u9fff])不\1")  # 能不能, 方不方便


@dataclass
class Chinese:
    """Rewords one message's Chinese points as direct speech.

    A pronoun means the reader, unless the message has named someone else whom it may mean.
    """

    _said: str = ""

    def phrase(self, text: str) -> str:
        def as_you(match: re.Match[str]) -> str:
            before = self._said + text[: match.start()]
            if not match[1] or (_names_another(before) and not before.endswith(tuple(listed("zh", "addressing")))):
                return match[0]
            return f"你{match[2]}" if match[2] else "您"

        addressed = PRONOUN.sub(as_you, text)
        self._said += f"{text}。"
        return addressed

    def point(self, text: str) -> str:
        text = re.sub(r"^把", "请把", self.phrase(text.strip()))
        last = re.split(r"[，,。；]", text)[-1]
        asks = EITHER_WAY.search(last) or any(word in last for word in listed("zh", "asking"))
        is_question = last.endswith("吗") or (asks and not any(word in last for word in listed("zh", "not_asking")))
        return f"{text}？" if is_question and text[-1].isalnum() else text


def _names_another(text: str) -> bool:
    """Whether the text names someone besides the reader.

    In "她同事" the colleague is only described, and "she" is still the reader.
    """
    persons, surnames = "|".join(listed("zh", "persons")), entries("zh")["surnames"]
    return bool(re.search(rf"(?<![他她])(?<![他她]的)(?:{persons})|[小老][{surnames}]|[{surnames}][总工]", text))
