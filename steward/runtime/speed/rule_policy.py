"""Rasa's RulePolicy tries every rule for each prediction. The latest state rules out nearly all, and it recurs."""

from __future__ import annotations

import json
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any

from rasa.core.policies.rule_policy import RULES, RulePolicy

State = Mapping[str, Mapping[str, Any]]


def remember_candidates(policy: RulePolicy) -> None:
    rules, possible_keys = policy.lookup[RULES], policy._get_possible_keys
    asked = {(part, name) for rule in rules for state in json.loads(rule) for part in state for name in state[part]}

    @lru_cache(maxsize=1000)
    def candidates(latest: tuple[Any, ...]) -> dict[str, str]:
        state = {part: dict(values) for part, values in latest}
        return {rule: rules[rule] for rule in possible_keys(rules, [state])}

    def without_wording(state: State) -> tuple[Any, ...]:
        """What the user said never recurs, and only an end-to-end rule asks for it."""
        if ("user", "text") not in asked:
            state = {**state, "user": {name: one for name, one in state.get("user", {}).items() if name != "text"}}
        return tuple((part, tuple(values.items())) for part, values in state.items())

    def among_candidates(lookup: Mapping[str, str], states: Sequence[State]) -> Any:
        return possible_keys(candidates(without_wording(states[-1])) if states and lookup is rules else lookup, states)

    policy._get_possible_keys = among_candidates
