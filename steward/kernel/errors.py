"""The three kinds of error. A parameter is asked again, a business rule is explained, a failure is rolled back."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from steward.kernel.option import Option


class Refusal(Exception):
    """A tool's expected refusal of a request.

    `reason` names a line of wording, which `values` fill. `param` is the value to ask for afterwards.

    With `options`, the refusal is itself the question, and the value stands until the user replaces it or insists.
    """

    def __init__(self, reason: str, *, param: str | None = None, options: Sequence[Option] = (), **values: Any) -> None:
        super().__init__(reason)
        self.reason = reason
        self.param = param
        self.options = options
        self.values = values


class ParameterError(Refusal):
    """One value cannot be right. The others are kept."""


class Missing(ParameterError):
    """A value is needed. `reason` names the question."""


class BusinessError(Refusal):
    """A rule of the business says no. With `param`, that parameter's options are the alternatives."""


class NoMatch(BusinessError):
    """None of the user's records fits a description."""


class NotFound(BusinessError):
    """No such record among the user's own. Only the audit log learns whether it is someone else's."""

    def __init__(self, table: str, key: str, *, foreign: bool) -> None:
        super().__init__("not_found", key=key)
        self.attempt = {"table": table, "key": key, "foreign": foreign}


class Denied(Exception):
    """The conversation's mode forbids the tool."""


class ToolTimeout(Exception):
    """A tool ran past its time limit. It counts as a system error, as does any exception that is no `Refusal`."""


class StaleData(Exception):
    """A row is no longer as the preview saw it."""


class StaleTurn(Exception):
    """The conversation has moved on since this turn began."""


class SetupError(Exception):
    """Something that whoever runs Steward must mend. The message says what and how."""
