"""Reads the body of a Chat Completions response."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from pydantic import BaseModel, Extra

from steward.kernel.io.decoding import load_json
from steward.llm.errors import Malformed, NoAnswer
from steward.llm.schemas import MOST_QUOTED, Schema, parsed

UNFINISHED = {"length": "the reply was cut off at the output limit", "content_filter": "a content filter stopped it"}


@dataclass(frozen=True)
class Function:
    """A tool as a model is shown it."""

    name: str
    description: str
    parameters: Schema


@dataclass(frozen=True)
class Call:
    id: str
    name: str
    arguments: Mapping[str, Any]


@dataclass(frozen=True)
class ModelReply:
    """A model's text and function calls.

    `message` is the reply as it came, to be sent back in the next step: Gemini refuses a call without its signature.
    """

    text: str
    calls: tuple[Call, ...] = ()
    message: Mapping[str, Any] = field(default_factory=dict)


class _Invocation(BaseModel):
    name: str
    arguments: str


class _ToolCall(BaseModel, extra=Extra.allow):
    id: str | None = None
    type: str = "function"
    function: _Invocation


class _Message(BaseModel, extra=Extra.allow):
    content: str | None = None
    refusal: str | None = None
    tool_calls: list[_ToolCall] | None = None


class _Choice(BaseModel):
    message: _Message | None = None
    finish_reason: str | None = None


class Usage(BaseModel):
    prompt_tokens: int | None = None
    completion_tokens: int | None = None
    total_tokens: int | None = None


class Completion(BaseModel):
    choices: list[_Choice] | None
    usage: Usage | None = None

    @classmethod
    def of(cls, body: bytes) -> Completion:
        try:
            return cls.parse_obj(load_json(body))
        except (ValueError, OverflowError, RecursionError):
            raise NoAnswer("the server's response is no chat completion") from None

    def reply(self, offered: Sequence[Function]) -> ModelReply:
        if not self.choices:
            raise NoAnswer("the response has no choices")
        message, finish = self.choices[0].message or _Message(), self.choices[0].finish_reason
        if message.refusal:
            raise NoAnswer("the model refused")
        if finish in UNFINISHED:
            raise NoAnswer(UNFINISHED[finish])
        calls = tuple(_call(one, offered) for one in message.tool_calls or ())  # whatever `finish_reason` says
        if not calls and not message.content:
            raise Malformed("it is empty")
        fields = {name: value for name, value in message.dict(exclude_none=True).items() if value}
        return ModelReply(message.content or "", calls, {"role": "assistant", "content": "", **fields})


def _call(call: _ToolCall, offered: Sequence[Function]) -> Call:
    for function in offered:
        if function.name == call.function.name:
            arguments = parsed(call.function.arguments, function.parameters, f"the call of `{function.name}`")
            return Call(call.id or "", function.name, arguments)
    raise Malformed("it calls a function that was not offered", f"`{call.function.name[:MOST_QUOTED]}`")
