"""The domain against the tools, the rules and stories, and the custom actions."""

from __future__ import annotations

import ast
from collections.abc import Iterator

from steward.devtools.checks.finding import Finding, Place, guess
from steward.devtools.checks.shapes import TRAINING
from steward.devtools.checks.survey import Survey, modules_in
from steward.devtools.scaffolding.sync import HEADER, out_of_step
from steward.kernel.errors import SetupError
from steward.runtime.protocol.names import ANSWER, FINISH, form_of, validator_of
from steward.understanding import intents

RASA_INTENTS = ("restart", "back", "session_start")
RASA_ACTIONS = (
    *("action_listen", "action_restart", "action_session_start", "action_default_fallback", "action_back"),
    *("action_deactivate_loop", "action_revert_fallback_events", "action_default_ask_affirmation", "..."),
    *("action_default_ask_rephrase", "action_two_stage_fallback", "action_unlikely_intent", "action_extract_slots"),
    "action_send_text",
)


def check(survey: Survey) -> Iterator[Finding]:
    try:
        stale = out_of_step(survey.project, survey.skills)
    except (SetupError, ValueError) as error:
        if all(one.example for one in survey.examples):  # else that example is the cause, and is named elsewhere
            yield Finding(None, str(error).replace(f"{survey.project}/", ""))
        return
    yield from (Finding(Place(file), "It is out of step with the tools. Run `steward sync`.") for file in stale)
    yield from _steps(survey)
    yield from _fallback(survey)
    if survey.root("domain").file not in stale:  # else what a renamed tool left behind would look like their own
        yield from _unanswered(survey)
        yield from _unwritten(survey)


def known_intents(survey: Survey) -> set[str]:
    return {*survey.tools, *intents.SHARED, *RASA_INTENTS, *survey.declared("intents")}


def _own_steps(survey: Survey) -> Iterator[tuple[str, str, Place]]:
    """Each intent and action in the rules and stories that people wrote."""
    for document in survey.documents[TRAINING]:
        dialogues = [(key, *one) for key in ("rules", "stories") for one in enumerate(document.content.get(key) or ())]
        if not dialogues or document.file.read_text(encoding="utf-8-sig", errors="replace").startswith(HEADER):
            continue
        for key, at, dialogue in dialogues:
            for number, step in enumerate(dialogue["steps"]):
                place = document.place(key, at, "steps", number)
                for one in step.get("or", [step]):
                    yield from ((kind, one[kind], place) for kind in ("intent", "action") if kind in one)


def _responses(survey: Survey) -> set[str]:
    in_data = [name for document in survey.documents[TRAINING] for name in document.content.get("responses") or ()]
    return {name.partition("/")[0] for name in (*survey.declared("responses"), *in_data)}


def _steps(survey: Survey) -> Iterator[Finding]:
    actions = {*RASA_ACTIONS, *_responses(survey), *survey.declared("actions"), *survey.declared("forms")}
    known = {"intent": known_intents(survey), "action": actions | {ANSWER, FINISH, *map(form_of, survey.tools)}}
    for kind, name, place in _own_steps(survey):
        if name.partition("/")[0] not in known[kind]:
            section = "responses" if name.startswith("utter_") else f"{kind}s"
            text = f"The domain has no {name}{guess(name, known[kind])}. Add it to `{section}` in domain.yml."
            yield Finding(place, text)


def _fallback(survey: Survey) -> Iterator[Finding]:
    """Advise if the project's stories use a shared intent, and RulePolicy does not fall back to us.

    Such an intent reaches Steward in no other way.
    """
    config = survey.root("config")
    policies = [one for one in config.content.get("policies") or () if isinstance(one, dict)]
    shared = [name for kind, name, _ in _own_steps(survey) if kind == "intent" and name in intents.SHARED]
    if shared and not any(one.get("core_fallback_action_name") == ANSWER for one in policies):
        found = f"Your rules or stories use {shared[0]}, so Steward no longer hears it elsewhere"
        yield Finding(
            config.place("policies"), f"{found}. Give RulePolicy `core_fallback_action_name: {ANSWER}`.", is_advice=True
        )


def _unanswered(survey: Survey) -> Iterator[Finding]:
    used = {name.partition("/")[0] for kind, name, _ in _own_steps(survey) if kind == "intent"}
    taught = {one.intent.partition("/")[0] for one in survey.examples}
    for at, name in enumerate(survey.declared("intents")):
        if name in (*survey.tools, *intents.SHARED, *RASA_INTENTS):
            continue
        place = survey.root("domain").place("intents", at)
        if name not in used:
            text = f"No rule or story answers the intent {name}. Write one under data/, or remove the intent."
            yield Finding(place, text, is_advice=_has_own_forms(survey))  # such an intent may only fill a slot
        if name not in taught:
            text = f"The intent {name} has no examples, so only a button can send it. Add some under data/."
            yield Finding(place, text, is_advice=True)


def _has_own_forms(survey: Survey) -> bool:
    return bool({*survey.declared("forms")} - {*map(form_of, survey.tools)})


def _unwritten(survey: Survey) -> Iterator[Finding]:
    """Report the domain's custom actions whose names are in no code.

    If any action computes its name, that is only advice.
    """
    folder = survey.project / "actions"
    modules = [one for _, one in modules_in(folder if folder.is_dir() else folder.with_suffix(".py"))]
    nodes = [node for module in modules if isinstance(module, ast.Module) for node in ast.walk(module)]
    namers = [node.body[-1] for node in nodes if isinstance(node, ast.FunctionDef) and node.name == "name"]
    in_doubt = any(not isinstance(getattr(last, "value", None), ast.Constant) for last in namers)
    named = {node.value for node in nodes if isinstance(node, ast.Constant) and isinstance(node.value, str)}
    named |= {ANSWER, FINISH, *map(validator_of, survey.tools), *_responses(survey)}
    for at, name in enumerate(survey.declared("actions")):
        if name in named or any(isinstance(module, SyntaxError) for module in modules):
            continue
        place = survey.root("domain").place("actions", at)
        if name.startswith("utter_"):
            yield Finding(place, f"There is no response {name}{guess(name, named)}. Add it to `responses`.")
        else:
            text = f"No action in actions/ is called {name}{guess(name, named)}. Write it, or remove it from here."
            yield Finding(place, text, is_advice=in_doubt)
