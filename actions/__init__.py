"""What `rasa run actions` loads. Put your own custom actions in modules beside this one."""

from steward.assistant import tools_of
from steward.runtime.action_server import guard
from steward.runtime.actions import ActionAnswer, ActionFinish, validators

__all__ = ["VALIDATORS", "ActionAnswer", "ActionFinish"]

VALIDATORS = validators(tools_of())
guard()
