"""What Rasa calls our forms, actions and slots."""

from collections.abc import Iterable

ANSWER, FINISH = "action_answer", "action_finish"
TURN_SLOT = "turn"


def form_of(tool: str) -> str:
    return f"{tool}_form"


def is_own_form(name: str | None, tools: Iterable[str]) -> bool:
    """Whether it is a form that the project wrote itself."""
    return name is not None and name not in map(form_of, tools)


def validator_of(tool: str) -> str:
    return f"validate_{form_of(tool)}"
