"""What Rasa calls our forms, actions and slots."""

ANSWER, FINISH = "action_answer", "action_finish"
TURN_SLOT = "turn"


def form_of(tool: str) -> str:
    return f"{tool}_form"


def validator_of(tool: str) -> str:
    return f"validate_{form_of(tool)}"
