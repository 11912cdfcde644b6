"""Rasa's two policies, with less work for each prediction. They keep their names, which Rasa's events record."""

from __future__ import annotations

import json
from collections.abc import Mapping, Sequence
from functools import cached_property, lru_cache
from typing import Any

from rasa.core.policies import memoization, rule_policy
from rasa.core.policies.rule_policy import RULES, RULES_FOR_LOOP_UNHAPPY_PATH
from rasa.shared.core.trackers import is_prev_action_listen_in_state

State = Mapping[str, Mapping[str, Any]]


class RulePolicy(rule_policy.RulePolicy):
    """Remembers which rules fit the latest state, which rules out nearly all and recurs. Rasa tries every one."""

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self._candidates = lru_cache(maxsize=1000)(self._rules_fitting)

    def _find_action_from_rules(self, tracker: Any, domain: Any, use_text_for_last_user_input: bool) -> Any:
        """Skip Rasa's first pass, which goes by the message's text, where every rule asks for an intent."""
        if use_text_for_last_user_input and self._always_needs_intent:
            return None, None, False
        return super()._find_action_from_rules(tracker, domain, use_text_for_last_user_input)

    @staticmethod
    def format_tracker_states(states: Sequence[State]) -> str:
        """Format nothing. Rasa does it for a debug line, whether or not that is logged."""
        return ""

    def _get_possible_keys(self, lookup: Mapping[str, str], states: Sequence[State]) -> Any:
        if states and lookup is self.lookup[RULES]:
            lookup = self._candidates(tuple((part, tuple(values.items())) for part, values in states[-1].items()))
        return super()._get_possible_keys(lookup, states)

    def _rules_fitting(self, latest: tuple[Any, ...]) -> dict[str, str]:
        rules, state = self.lookup[RULES], {part: dict(values) for part, values in latest}
        return {rule: rules[rule] for rule in super()._get_possible_keys(rules, [state])}

    @cached_property
    def _always_needs_intent(self) -> bool:
        """Whether each rule for the action after a message names that message's intent."""
        last = (json.loads(rule)[-1] for kind in (RULES, RULES_FOR_LOOP_UNHAPPY_PATH) for rule in self.lookup[kind])
        return all(state.get("user", {}).get("intent") for state in last if is_prev_action_listen_in_state(state))


class MemoizationPolicy(memoization.MemoizationPolicy):
    def _prediction_states(self, *arguments: Any, **options: Any) -> Any:
        """Replay the conversation only if there is a story to recall."""
        return super()._prediction_states(*arguments, **options) if self.lookup else []


QUICKER = {rule_policy.RulePolicy: RulePolicy, memoization.MemoizationPolicy: MemoizationPolicy}
