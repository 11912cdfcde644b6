"""What one agent is told and offered, chosen so that its first request fits a context of 4,096 tokens.

Its later requests only add to the first, so that a server can reuse what it has computed.
"""

from __future__ import annotations

import inspect
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Literal

from steward.kernel.io.plain import plain
from steward.kernel.skill import Skill
from steward.llm.agent import planning
from steward.llm.agent.budget import Spent
from steward.llm.agent.declarations import function, function_of
from steward.llm.agent.prose import ANSWER, ASK_USER, speaking
from steward.llm.agent.results import NEXT_PAGE, as_json, shortened, size_of
from steward.llm.agent.workspace import Workspace
from steward.llm.context import clock, recent_turns
from steward.llm.prompt import Prompt
from steward.llm.replies import Function
from steward.llm.schemas import list_of, one_of

Role = Literal["agent", "planner", "executor", "reporter"]
MORE_TOOLS = "more_tools"
MOST_CHARACTERS = 10_000  # of messages and tools together
MOST_IN_REPORTS = 3000
# In bytes, since a Chinese character costs about the tokens of three letters.
USUAL_SIZE, PREFERENCES_SIZE = 9600, 500


class Briefing:
    """One agent's messages and functions.

    `notes` go into the agent's input. Raises `Spent` if the request itself is too long.
    """

    def __init__(
        self, prompt: Prompt, workspace: Workspace, skills: Sequence[Skill], role: Role, notes: Mapping[str, Any]
    ) -> None:
        self.role, self._workspace, self._notes, self._about = role, workspace, dict(notes), prompt.parts["functions"]
        self._system = prompt.system(role=role, mode=workspace.mode.value, busy=workspace.request.busy)
        self._kinds = prompt.parts["constraints"] | _constraint_kinds(skills)
        self._on_request = self._tools() if role in ("agent", "executor") else {}
        self.functions = self._always()
        if role == "planner":
            relevant = {
                name: workspace.tools[name].description for name in workspace.request.tools if name in workspace.tools
            }
            self._notes |= {
                "tools": relevant,
                "other_tools": [name for name in workspace.tools if name not in relevant],
            }
        if findings := notes.get("findings"):
            self._share_room(findings)
        if len(self._sent()) >= MOST_CHARACTERS:
            raise Spent("too_long")
        self._fill()

    @property
    def unlisted(self) -> list[Function]:
        """The functions that the model may call although their schemas are not sent.

        Writes that are ruled out are included, so that trying one is noticed.
        """
        ruled_out = [tool for name, tool in self._workspace.all_tools.items() if name not in self._workspace.tools]
        return [*self._on_request.values(), *map(function_of, ruled_out)]

    def add(self, names: Iterable[str]) -> None:
        self.functions += [self._on_request[name] for name in dict.fromkeys(names) if self._is_unlisted(name)]

    def messages(self) -> list[dict[str, Any]]:
        workspace, request = self._workspace, self._workspace.request
        given = {
            **clock(request.now),
            "language": workspace.turn.language,
            "money_format": request.money_format,
            **self._notes,
            "goal": request.goal,
            "message": request.message if request.message != request.goal else None,
            "conditions": [one.text for one in request.conditions],
            "constraints": workspace.results.handles.shortened(plain(workspace.constraints)),
        }
        text = as_json({name: value for name, value in given.items() if value})
        return [{"role": "system", "content": self._system}, {"role": "user", "content": text}]

    def _tools(self) -> dict[str, Function]:
        tools = self._workspace.tools
        functions = {name: function_of(tool) for name, tool in tools.items()}
        if self.role == "agent" and any(tool.writes for tool in tools.values()):
            functions[planning.CREATE_PLAN] = planning.create_plan(self._about[planning.CREATE_PLAN], self._kinds)
        return functions

    def _always(self) -> list[Function]:
        about = self._about
        asking = [] if self._workspace.request.busy else [speaking(ASK_USER, about)]
        if self.role == "planner":
            return [planning.outline(about[planning.OUTLINE], self._kinds), *asking]
        if self.role == "reporter":
            return [speaking(ANSWER, about), *asking]
        more = function(MORE_TOOLS, about[MORE_TOOLS], names=list_of(one_of(self._on_request)))
        paging = function(NEXT_PAGE, about[NEXT_PAGE], page={"type": "string"})
        return [speaking(ANSWER, about), *asking, more, paging]

    def _share_room(self, findings: Sequence[Mapping[str, Any]]) -> None:
        """Shorten the earlier steps' reports to equal shares of the room that is left."""
        self._notes["findings"] = [{**one, "report": "…"} for one in findings]
        room = min(MOST_IN_REPORTS, (MOST_CHARACTERS - len(self._sent())) * 3 // 4)  # JSON's escapes take some
        most = max(1, room // len(findings))
        self._notes["findings"] = [{**one, "report": shortened(one["report"], most)} for one in findings]

    def _fill(self) -> None:
        """Add what there is room for, the most useful first."""
        request, turns = self._workspace.request, recent_turns(self._workspace.request.history)
        self._notes = {"preferences": None, "recent_turns": None, **self._notes}
        self._notes["recent_turns"] = last = _latest(turns[-2:], self._room())
        preferences = sorted(request.preferences.items())
        self._notes["preferences"] = dict(_latest(preferences, min(PREFERENCES_SIZE, self._room())))
        for name in filter(self._is_unlisted, [planning.CREATE_PLAN, *request.tools]):
            if size_of(_declared(self._on_request[name])) < self._room():
                self.add([name])
        self._notes["recent_turns"] = _latest(turns, self._room() + size_of(as_json(last))) or last

    def _is_unlisted(self, name: str) -> bool:
        return name in self._on_request and self._on_request[name] not in self.functions

    def _room(self) -> int:
        return USUAL_SIZE - len(self._sent().encode())

    def _sent(self) -> str:
        return as_json([self.messages(), [_declared(one) for one in self.functions]])


def _declared(function: Function) -> dict[str, Any]:
    return {"type": "function", "function": vars(function)}


def _latest(items: Sequence[Any], room: int) -> Sequence[Any]:
    """Return as many of the last items as fit in `room`, measured as JSON inside a message's JSON."""
    return next((items[at:] for at in range(len(items)) if size_of(as_json(items[at:])) <= room), [])


def _constraint_kinds(skills: Sequence[Skill]) -> dict[str, str]:
    kinds = {name: kind for skill in skills for name, kind in skill.constraints.items() if not kind.standing}
    return {name: " ".join((inspect.getdoc(kind.check) or "").split()) for name, kind in kinds.items()}
