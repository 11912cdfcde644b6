"""The versions of all that decides how a message is read. Every trace holds them, and a replay compares them."""

from __future__ import annotations

import json
import tarfile
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path, PurePath

from steward.kernel.errors import SetupError
from steward.kernel.tools.tool import Tool
from steward.llm.settings import LlmSettings
from steward.settings import Settings
from steward.understanding.archive import ABOUT, PACKAGE, reading_code
from steward.understanding.training.corpus import digest

Versions = dict[str, str]
WITH_LLM = ("llm", "cascade")
RASA_ABOUT = "metadata.json"
ROUTING = ("domain_provider/domain.yml", "*Policy*/*.json")


@dataclass(frozen=True)
class Archive:
    """A trained model. `rasa_id` tells apart two trainings that came out alike."""

    path: Path
    rasa_id: str
    versions: Versions

    @classmethod
    def read(cls, path: Path) -> Archive:
        try:
            with tarfile.open(path) as archive:
                wanted = (one for one in archive if _is_versioned(PurePath(one.name)) or one.name == RASA_ABOUT)
                files = {PurePath(one.name): held.read() for one in wanted if (held := archive.extractfile(one))}
            return cls(path, json.loads(files[PurePath(RASA_ABOUT)])["model_id"], _trained(files))
        except (tarfile.TarError, EOFError, OSError, LookupError, ValueError) as error:
            raise SetupError(f"{path} is no model that `steward train` made.") from error


def trained_in(components: Path) -> Versions:
    """As `Archive.versions`, from the folder into which Rasa unpacked a model."""
    return _trained({file: file.read_bytes() for file in components.rglob("*") if _is_versioned(file)})


def together(trained: Versions, recognizer: str, tools: Mapping[str, Tool], settings: Settings) -> Versions:
    """A model's versions and this installation's, under one `release` that changes when any of them does."""
    versions = {
        "recognizer": recognizer,
        **trained,
        "prompts": _of_files((PACKAGE / "llm" / "prompts").glob("*.yml")),
        "tools": digest([_declaration(tool) for tool in tools.values()]),
        "code": _of_files([*reading_code(), *(PACKAGE / "llm" / "reading").glob("*.py")]),
    }
    if recognizer in WITH_LLM and (llm := LlmSettings.if_configured(settings.environment)):
        versions["llm"] = llm.model
    if recognizer == "student" and settings.student:
        versions["student"] = _of_files(file for file in settings.student.glob("*") if file.is_file())
    return {"release": digest([json.dumps(versions).encode()]), **versions}


def _is_versioned(file: PurePath) -> bool:
    return any(map(file.match, (ABOUT, *ROUTING)))


def _trained(files: Mapping[PurePath, bytes]) -> Versions:
    def contents(*patterns: str) -> list[bytes]:
        return [files[name] for name in sorted(files) if any(map(name.match, patterns))]

    about = json.loads(contents(ABOUT)[0])
    return {
        "model": about["model"],
        "reader": about.get("reader") or "none",
        # Rasa's policies write their tables in an order that changes from one training to the next.
        "routing": digest([line for one in contents(*ROUTING) for line in sorted(one.replace(b",", b"").splitlines())]),
    }


def _of_files(files: Iterable[Path]) -> str:
    return digest([file.read_bytes() for file in sorted(files)])


def _declaration(tool: Tool) -> bytes:
    """What recognisers read of a tool. Its functions are left out, since they run only after the judgment."""

    def facts(of: object) -> dict[str, object]:
        return {name: fact for name, fact in vars(of).items() if isinstance(fact, str | bool)}

    params = [(facts(param), str(param.kind)) for param in tool.params.values()]
    return json.dumps([facts(tool), params]).encode()
