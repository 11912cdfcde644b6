"""Strict JSON schemas. Providers reject length, range and pattern limits, so code enforces those."""

from __future__ import annotations

import json
from collections.abc import Iterable
from typing import Any

from jsonschema import Draft202012Validator

from steward.agent.errors import Malformed

Schema = dict[str, Any]


def record(**fields: Schema) -> Schema:
    return {"type": "object", "properties": fields, "required": list(fields), "additionalProperties": False}


def list_of(items: Schema) -> Schema:
    return {"type": "array", "items": items}


def one_of(names: Iterable[str]) -> Schema:
    return {"type": "string", "enum": list(names)}


def parsed(text: str, schema: Schema) -> dict[str, Any]:
    """Some providers do not enforce a schema, and none is trusted to."""
    try:
        fields = json.loads(text)
    except (ValueError, RecursionError):
        raise Malformed("it is not JSON") from None
    for error in Draft202012Validator(schema).iter_errors(fields):
        raise Malformed(f"{error.json_path} breaks the schema's rule `{error.validator}`")
    return dict(fields)
