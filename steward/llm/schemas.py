"""Strict JSON schemas. Providers reject length, range and pattern limits, so code enforces those."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from jsonschema import Draft202012Validator

from steward.kernel.decoding import load_json
from steward.llm.errors import Malformed

Schema = dict[str, Any]
NULL: Schema = {"type": "null"}


def record(**fields: Schema) -> Schema:
    return {"type": "object", "properties": fields, "required": list(fields), "additionalProperties": False}


def list_of(items: Schema) -> Schema:
    return {"type": "array", "items": items}


def one_of(names: Iterable[str]) -> Schema:
    return {"type": "string", "enum": list(names)}


def nullable(schema: Schema) -> Schema:
    return {"anyOf": [schema, NULL]}


def relaxed(schema: Schema) -> Schema:
    """A server that does not enforce a schema lets the model leave out what would be null."""
    if "items" in schema:
        return schema | {"items": relaxed(schema["items"])}
    fields = {name: relaxed(field) for name, field in schema.get("properties", {}).items()}
    required = [name for name, field in fields.items() if NULL not in field.get("anyOf", ())]
    return schema | {"properties": fields, "required": required} if fields else schema


def parsed(text: str, schema: Schema) -> dict[str, Any]:
    """Some providers do not enforce a schema, and none is trusted to."""
    try:
        fields = load_json(text)
    except (ValueError, RecursionError):
        raise Malformed("it is not JSON") from None
    return checked(fields, schema)


def checked(fields: Any, schema: Schema) -> dict[str, Any]:
    for error in Draft202012Validator(schema).iter_errors(fields):
        raise Malformed(f"{error.json_path} breaks the schema's rule `{error.validator}`")
    return dict(fields)
