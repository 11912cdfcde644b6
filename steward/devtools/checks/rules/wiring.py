"""The parts of Steward that config.yml, endpoints.yml, credentials.yml and `actions/` must name."""

from __future__ import annotations

import ast
from collections.abc import Iterator

from steward.devtools.checks.finding import Finding, Place
from steward.devtools.checks.survey import Survey, modules_in
from steward.devtools.scaffolding.leftovers import REPLACED_CHANNELS
from steward.project.skills import CORE
from steward.settings import RECOGNIZERS

RECOGNIZER = "steward.runtime.nlu.{}Recognizer"
STORES = {
    "tracker_store": "steward.runtime.trackers.SnapshotTrackerStore",
    "lock_store": "steward.runtime.locks.TurnLockStore",
}
CHANNEL = "steward.runtime.channel.StewardChannel"
RESTORE = "`steward init .` adds the files that are missing."


def check(survey: Survey) -> Iterator[Finding]:
    parts = {"config.yml": _config, "endpoints.yml": _endpoints, "credentials.yml": _credentials, "actions": _actions}
    for name, findings in parts.items():
        path = survey.project / name
        is_there = path.exists() or path.with_suffix(".py").exists()
        yield from findings(survey) if is_there else [Finding(Place(path), f"It is not there. {RESTORE}")]
    if not (wording := survey.project / "data" / CORE / "wording").is_dir():
        yield Finding(Place(wording), f"It is not there. {RESTORE}")


def _config(survey: Survey) -> Iterator[Finding]:
    config = survey.root("config")
    named = {
        key: [one["name"] for one in listed] for key, listed in config.content.items() if _is_components(key, listed)
    }
    if not {RECOGNIZER.format(one.title()) for one in RECOGNIZERS} & {*named.get("pipeline", ())}:
        mend = f"Add `- name: {RECOGNIZER.format('Vector')}` at its end."
        yield Finding(config.place("pipeline"), f"The pipeline has none of Steward's recognisers. {mend}")
    if named.get("policies") and not any(name.endswith("RulePolicy") for name in named["policies"]):
        yield Finding(config.place("policies"), "The tools are run by rules. Add `- name: RulePolicy`.")


def _is_components(key: str, listed: object) -> bool:
    return key in ("pipeline", "policies") and isinstance(listed, list)


def _endpoints(survey: Survey) -> Iterator[Finding]:
    endpoints = survey.root("endpoints")
    for store, ours in STORES.items():
        if (endpoints.content.get(store) or {}).get("type") != ours:
            yield Finding(endpoints.place(store), f"`{store}` is not Steward's. Give it `type: {ours}`.")
    if not (endpoints.content.get("action_endpoint") or {}).get("url"):
        text = "`rasa run` and `rasa shell` will find no actions. Give `action_endpoint` the action server's `url`."
        yield Finding(endpoints.place("action_endpoint"), text, is_advice=True)


def _credentials(survey: Survey) -> Iterator[Finding]:
    credentials = survey.root("credentials")
    if CHANNEL not in credentials.content:
        yield Finding(credentials.place(), f"Nothing serves /turn or the web page. Add the line `{CHANNEL}:`.")
    for name in (name for name in REPLACED_CHANNELS if name in credentials.content):
        yield Finding(credentials.place(name), f"Steward's channels serve the same addresses as `{name}`. Remove it.")


def _actions(survey: Survey) -> Iterator[Finding]:
    folder = survey.project / "actions"
    imported = set()
    for file, module in modules_in(folder if folder.is_dir() else folder.with_suffix(".py")):
        if isinstance(module, SyntaxError):
            yield Finding(Place(file, module.lineno), f"This is not valid Python: {module.msg}.")
            return
        imported |= {node.module or "" for node in ast.walk(module) if isinstance(node, ast.ImportFrom)}
    if not any(name.startswith("steward.runtime") for name in imported):
        mend = "`steward init .` prints the lines to add."
        yield Finding(Place(folder), f"No module here loads Steward's actions. {mend}")
