"""The OpenAPI document. The app says which routes there are, and openapi.yml describes them."""

from __future__ import annotations

import re
from functools import cache
from importlib.metadata import version
from pathlib import Path
from typing import Any

import yaml
from sanic import Sanic

DESCRIPTIONS = Path(__file__).with_suffix(".yml")


def document(app: Sanic) -> dict[str, Any]:
    """Build the OpenAPI document from the app's routes, including any that nobody described, such as a new skill's."""
    written = _written()
    paths: dict[str, dict[str, Any]] = {}
    for route in app.router.routes:
        path = "/" + re.sub(r"<(\w+)[^>]*>", r"{\1}", route.path).strip("/")
        for method in sorted(one.lower() for one in route.methods if one not in ("HEAD", "OPTIONS")):
            paths.setdefault(path, {})[method] = written["paths"].get(path, {}).get(method) or _undescribed(path)
    return written | {"info": written["info"] | {"version": version("steward")}, "paths": dict(sorted(paths.items()))}


@cache
def _written() -> dict[str, Any]:
    written: dict[str, Any] = yaml.safe_load(DESCRIPTIONS.read_text(encoding="utf-8"))
    return written


def _undescribed(path: str) -> dict[str, Any]:
    names = re.findall(r"{(\w+)}", path)
    parameters = [{"name": name, "in": "path", "required": True, "schema": {"type": "string"}} for name in names]
    return {"parameters": parameters, "responses": {"default": {"description": "Not described"}}}
