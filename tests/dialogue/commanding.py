"""Commands and a world for the reducer, which needs no model, database or Rasa."""

from collections import defaultdict
from dataclasses import replace
from datetime import datetime

from steward.dialogue.state import Frame, Offer, State, World
from steward.kernel.option import Option
from steward.kernel.task import Condition, Task
from steward.skills import SKILLS
from steward.understanding.commands import Select, Set
from steward.values import find_values
from steward.values.mention import Mention

NOW, VERSION = datetime.fromisoformat("2027-03-10T09:00:00+08:00"), 7
TOOLS = {name: tool for skill in SKILLS for name, tool in skill.tools.items()}
STAY = {"city": "London", "check_in": "2027-04-06", "check_out": "2027-04-08", "room_type": "king"}
ORDERS = [Option("A", STAY), Option("B", STAY | {"city": "Beijing"})]
WORLD = World(TOOLS, NOW.date(), VERSION, defaultdict(tuple, dict.fromkeys(("cancel_order", "change_order"), ORDERS)))
FREE = Condition("if it is free", "cost")


def said(entity, text, role=None):
    """A value, which the grammar reads if it is one of its own."""
    value = next((one.value for one in find_values(text, NOW) if one.entity == entity), text)
    mention = Mention(entity, value, text=text, role=role)
    return Select(mention) if role == "old" else Set(mention)


def proposed(tool, conditions=(), shown_at=VERSION, **arguments):
    return State(Frame(Task(tool, arguments, conditions)), Offer("shown", shown_at))


def asking(tool, param, options=(), **arguments):
    return State(Frame(Task(tool, arguments), asked=param, choice=Offer("list", VERSION, options) if options else None))


def after(tool, listed=(), **arguments):
    made = Task(tool, arguments) if TOOLS[tool].writes else None
    return State(focus=Frame(Task(tool, arguments), listed=listed, made=made, shown_at=VERSION))


def showing(state, offer, version):
    """As after the kernel has proposed the form's task."""
    return replace(state, proposal=Offer(offer, version))
