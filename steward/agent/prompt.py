"""Prompts are data, in `prompts/`."""

from __future__ import annotations

import hashlib
from pathlib import Path
from typing import Any

import yaml
from jinja2 import StrictUndefined, Template


class Prompt:
    def __init__(self, name: str) -> None:
        content = (Path(__file__).with_name("prompts") / f"{name}.yml").read_bytes()
        self.version = hashlib.sha256(content).hexdigest()[:12]
        self.parts: dict[str, Any] = yaml.safe_load(content)

    def system(self, **values: Any) -> str:
        template = Template(self.parts["system"], trim_blocks=True, undefined=StrictUndefined)
        return str(template.render(**self.parts, **values))
