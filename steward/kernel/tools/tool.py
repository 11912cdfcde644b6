"""A tool's declaration, read from one typed function. Forms, model schemas and the gate all come from it."""

from __future__ import annotations

import inspect
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import wraps
from typing import Annotated, Any, Literal, get_args, get_origin, get_type_hints

from pydantic import ValidationError, parse_obj_as

from steward.kernel.background.jobs import Leaving
from steward.kernel.errors import Missing, NotFound, ParameterError, Refusal
from steward.kernel.interfaces.advisor import Consultation
from steward.kernel.interfaces.documents import Passage
from steward.kernel.modes import Effect
from steward.kernel.option import Option
from steward.kernel.tools.context import Context

Arguments = Mapping[str, Any]
Consults = Callable[[Context, Arguments], Consultation | None]
Form = Callable[[Mapping[str, Any]], Arguments]  # given the terms of a proposal as JSON, or none
WHOLE_MESSAGE = "message"
ANY_NAME = "name"  # as an entity, it takes a title and any listed value
REMEMBERED = "remembered"


@dataclass(frozen=True)
class Answer:
    """What a read found. `subject` holds the arguments that "it" means from here on."""

    rows: Sequence[Mapping[str, Any]] = ()
    sources: Sequence[Passage] = ()
    values: Mapping[str, Any] = field(default_factory=dict)
    subject: Arguments = field(default_factory=dict)
    leaves: Sequence[Leaving] = ()  # bookkeeping and background jobs, which every mode allows


@dataclass(frozen=True)
class Param:
    """Describes a tool's parameter.

    Goes in `Annotated[...]`. `check` and `options` also see the arguments given so far.

    A parameter that `identifies` says what the task is about, so another value for it in a request starts a new task. A
    new value takes away the arguments that it `clears`. A write that is given none takes the user's `preference` of
    that name, and its terms list what it took under `remembered`.
    """

    about: str
    entity: str
    role: str | None = None
    check: Callable[[Context, Any, Arguments], object] | None = None
    options: Callable[[Context, Arguments], Sequence[Option]] | None = None
    names_record: bool = False
    carries: bool = True  # a read is about the record under discussion, even with no word for it
    identifies: bool = False
    clears: tuple[str, ...] = ()
    unit: str | None = None  # of a length, days or minutes; of a quantity, what it counts
    spares: str | None = None  # it lists exceptions, and takes this fact of a row that is pointed at as one
    verbatim: bool = False  # once it is asked for, a whole reply is its value
    takes_no: bool = False  # a read's flag whose no narrows too, and does not just leave it off
    user_only: bool = False  # a language model that plans or acts is never offered it
    erases: bool = False  # it names what is to be removed: some words, or as a list, other parameters' stored values
    personal: Literal["person", "company", "place", "file"] | None = None  # `steward review` masks its values as such
    preference: str | None = None
    merge: Callable[..., Arguments] | None = None  # how a new value joins the old, if not as its type does
    # Filled in from the signature:
    name: str = ""
    kind: Any = str
    required: bool = True


@dataclass(frozen=True)
class Among:
    """The choices that a form offers as tick boxes for a list."""

    values: Sequence[str]


class Fields:
    """Takes a tool's parameters from a dataclass that tools share, as in `Annotated[Request, Fields("a", "b")]`.

    The tool's parameters are those fields of the dataclass, and its function is given the dataclass.
    """

    def __init__(self, *names: str) -> None:
        self.names = names


@dataclass(frozen=True)
class Tool:
    """A declared tool.

    `amends` marks a tool that edits an existing record: its phrasings, said of a pending task, are corrections.
    """

    name: str
    description: str
    effect: Effect
    params: Mapping[str, Param]
    function: Callable[..., Any]
    amends: bool = False
    ends: bool = False  # it cancels or deletes a record, and so is what "cancel it" means in its skill
    lists: str | None = None  # the entity of its rows' ids, where its skill has several kinds of record
    leads_to: str | None = None  # the write that a yes to this read's answer asks for
    skill: str = ""
    sequel_to: str | None = None  # the read that this one goes on with, and that stays the subject
    hands_on: str | None = None  # a value in its answer, which a write in the same message takes as its record
    consults: Consults | None = None  # if there is a language model
    form: Form | None = None  # the parameters that can be edited by hand, if not all, with the values that it settled
    plans: bool = False  # its function returns a Plan
    relays: bool = False  # a plan that it was given, whose steps alone decide what the mode allows

    @classmethod
    def of(cls, function: Callable[..., Any], effect: Effect, *, amends: bool = False) -> Tool:
        hints = get_type_hints(function, include_extras=True)
        _, *parameters = inspect.signature(function).parameters.values()
        name, description = function.__name__, inspect.getdoc(function) or ""
        match [get_args(hints.get(one.name)) for one in parameters]:
            case [(request, Fields(names=names))]:
                hints = get_type_hints(request, include_extras=True)
                parameters = [inspect.signature(request).parameters[one] for one in names]
                function = _gathering(function, request)
        params = {one.name: _param(name, one, hints.get(one.name)) for one in parameters}
        return cls(name, description, effect, params, function, amends)

    @property
    def writes(self) -> bool:
        return self.effect is not Effect.READ

    @property
    def record_param(self) -> Param | None:
        return next((param for param in self.params.values() if param.names_record), None)

    def feeds(self, other: Tool) -> bool:
        return other.writes and self.hands_on in other.params

    def missing(self, arguments: Arguments) -> list[str]:
        return [name for name, param in self.params.items() if param.required and name not in arguments]

    def typed(self, arguments: Arguments) -> dict[str, Any]:
        typed = {}
        for name in (name for name in self.params if name in arguments):
            try:
                typed[name] = parse_obj_as(self.params[name].kind, arguments[name])
            except ValidationError:
                raise ParameterError("malformed", param=name, value=arguments[name]) from None
        return typed

    def call(self, ctx: Context, arguments: Arguments) -> Any:
        """Fill in preferences, check the arguments and run the function.

        An impossible value is refused before anything missing is asked for.
        """
        usual = self._remembered(ctx, arguments)
        typed = self.typed({**arguments, **usual})
        for name, value in typed.items():
            self._check(ctx, self.params[name], value, typed)
        for name in self.missing(typed):
            raise Missing(f"ask.{name}", param=name)
        try:
            result = self.function(ctx, **typed)
        except NotFound as absent:
            absent.param = self.record_param.name if self.record_param else None
            raise
        shown = {self.params[name].preference: value for name, value in usual.items()}
        return replace(result, terms={**result.terms, REMEMBERED: shown}) if shown else result

    def _remembered(self, ctx: Context, arguments: Arguments) -> dict[str, Any]:
        """Return the user's preferences for a write's missing arguments. A read is never narrowed by a preference."""
        unsaid = [one for one in self.params.values() if self.writes and one.name not in arguments]
        stored = {one.name: ctx.preference(one.preference) for one in unsaid if one.preference}
        return {name: value for name, value in stored.items() if value is not None}

    def _check(self, ctx: Context, param: Param, value: Any, typed: Arguments) -> None:
        try:
            if param.check:
                param.check(ctx, value, typed)
        except Refusal as refusal:
            if isinstance(refusal, ParameterError | NotFound):
                refusal.param = refusal.param or param.name
            raise


def _gathering(function: Callable[..., Any], request: type) -> Callable[..., Any]:
    return wraps(function)(lambda ctx, **arguments: function(ctx, request(**arguments)))


def _param(tool: str, parameter: inspect.Parameter, hint: Any) -> Param:
    for candidate in (hint, *get_args(hint)):  # the arguments of `X | None`
        if get_origin(candidate) is Annotated and isinstance(declared := get_args(candidate)[-1], Param):
            required = parameter.default is inspect.Parameter.empty
            return replace(declared, name=parameter.name, kind=get_args(candidate)[0], required=required)
    raise TypeError(f"{tool}: annotate {parameter.name} as Annotated[type, Param(...)]")
