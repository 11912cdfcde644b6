"""Loads the prompts, which are data in `prompts/`."""

from __future__ import annotations

import hashlib
from functools import cached_property
from pathlib import Path
from typing import Any

import yaml
from jinja2 import StrictUndefined, Template


class Prompt:
    def __init__(self, name: str) -> None:
        content = (Path(__file__).with_name("prompts") / f"{name}.yml").read_bytes()
        self.version = hashlib.sha256(content).hexdigest()[:12]
        self.parts: dict[str, Any] = yaml.safe_load(content)

    @cached_property
    def _template(self) -> Template:
        template: Template = Template(self.parts["system"], trim_blocks=True, undefined=StrictUndefined)
        return template

    def system(self, **values: Any) -> str:
        return str(self._template.render(**self.parts, **values))
