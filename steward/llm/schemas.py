"""JSON schemas. Providers reject length, range and pattern limits, so code enforces those."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any

from jsonschema import Draft202012Validator, ValidationError

from steward.kernel.io.decoding import load_json
from steward.llm.errors import Malformed

Schema = dict[str, Any]
MOST_QUOTED = 40  # characters of a name that the model made up


def record(**fields: Schema) -> Schema:
    return {"type": "object", "properties": fields, "required": list(fields), "additionalProperties": False}


def list_of(items: Schema) -> Schema:
    return {"type": "array", "items": items}


def one_of(names: Iterable[str]) -> Schema:
    return {"type": "string", "enum": list(names)}


def loose_record(required: Mapping[str, Schema], optional: Mapping[str, Schema]) -> Schema:
    """Build an object's schema with optional fields, which take half the room of nullable ones."""
    return record(**required, **optional) | {"required": list(required)}


def without_blanks(value: Any, schema: Schema) -> Any:
    """Drop the optional fields that are null, false or empty. Many models fill in every field, asked for or not."""
    if isinstance(value, list) and "items" in schema:
        return [without_blanks(item, schema["items"]) for item in value]
    if not (isinstance(value, dict) and "properties" in schema):
        return value
    return {
        name: without_blanks(part, schema["properties"].get(name, {}))
        for name, part in value.items()
        if name in schema.get("required", ()) or not (part is False or part in (None, "", []))
    }


def parsed(text: str, schema: Schema, subject: str = "the answer") -> dict[str, Any]:
    """Parse JSON and check it against the schema, which not every provider enforces.

    `subject` names the text in a correction.
    """
    try:
        fields = load_json(text)
    except (ValueError, RecursionError):
        raise Malformed(f"{subject} is not JSON") from None
    return checked(fields, schema, subject)


def checked(fields: Any, schema: Schema, subject: str = "the answer") -> dict[str, Any]:
    fields = without_blanks(fields, schema)
    for error in Draft202012Validator(schema).iter_errors(fields):
        place = f"`{error.json_path.removeprefix('$.')}` in {subject}" if error.path else subject
        raise _fault(place, error)
    return dict(fields)


def _fault(place: str, error: ValidationError) -> Malformed:
    rule, found = error.validator_value, error.instance
    match error.validator:
        case "required":
            return Malformed(f"{place} lacks {_listed(name for name in rule if name not in found)}")
        case "additionalProperties":
            known = error.schema["properties"]
            unknown = [name[:MOST_QUOTED] for name in found if name not in known]
            return Malformed(f"{place} has an unknown field", f"{_listed(unknown[:3])}; it takes {', '.join(known)}")
        case "enum":
            return Malformed(f"{place} must be one of {', '.join(map(str, rule))}")
        case "type":
            return Malformed(f"{place} must be of type {rule if isinstance(rule, str) else ' or '.join(rule)}")
    return Malformed(f"{place} breaks the schema's rule `{error.validator}`")


def _listed(names: Iterable[str]) -> str:
    return ", ".join(f"`{name}`" for name in names)
