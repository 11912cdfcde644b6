"""Each short cut through Rasa gives what Rasa itself gives. Rasa is slow to import, so collecting these does not."""

import json
import tarfile

import pytest
from jsonschema import ValidationError

from steward.understanding.archive import newest_model
from tests.support import PROJECT

pytestmark = pytest.mark.filterwarnings("ignore:Slot auto-fill")


@pytest.fixture
def domain():
    from rasa.shared.core.domain import Domain

    slot = {"type": "text", "mappings": [{"type": "custom"}]}
    slots = {"city": slot, "note": slot | {"influence_conversation": False}}
    return Domain.from_dict({"intents": ["book"], "slots": slots, "forms": {"booking": {"required_slots": []}}})


@pytest.fixture
def trackers(domain):
    """Ours and Rasa's, of one conversation."""
    from rasa.shared.core.events import ActionExecuted, ActiveLoop, SlotSet, UserUttered
    from rasa.shared.core.trackers import DialogueStateTracker

    from steward.runtime.trackers import ConversationTracker

    events = [ActionExecuted("action_listen"), UserUttered("a room", {"name": "book"}), ActionExecuted("booking")]
    events += [ActiveLoop("booking"), SlotSet("city", "London"), SlotSet("note", "quiet")]
    return [kind.from_events("one", events, domain.slots) for kind in (ConversationTracker, DialogueStateTracker)]


def state_of(tracker):
    return tracker.current_state(), list(tracker.events)


def test_a_trackers_copy_is_rasas_and_changes_apart(trackers):
    from rasa.shared.core.events import SlotSet

    ours, stock = trackers
    twin = ours.copy()
    assert state_of(twin) == state_of(stock.copy())
    twin.update(SlotSet("city", "Beijing"))
    twin.reject_action("booking")
    assert state_of(ours) == state_of(stock)


def test_setting_and_resetting_slots_leaves_the_domains_as_they_were(trackers, domain):
    from rasa.shared.core.events import AllSlotsReset

    assert not any(slot.has_been_set or slot.value for slot in domain.slots)
    for tracker in trackers:
        tracker.update(AllSlotsReset())
    ours, stock = (tracker.current_slot_values() for tracker in trackers)
    assert ours == stock and ours["city"] is None


def test_policies_see_the_states_that_rasa_would_show_them(trackers, domain):
    ours, stock = (tracker.past_states(domain) for tracker in trackers)
    assert ours == stock and "city" in ours[-1]["slots"]


def as_in_a_conversation(state):
    """JSON made lists of the tuples."""
    return {
        part: {name: tuple(one) if isinstance(one, list) else one for name, one in values.items()}
        for part, values in state.items()
    }


def policies(lookup):
    """Our RulePolicy and Rasa's, with the same rules."""
    from rasa.core.policies.rule_policy import RulePolicy
    from rasa.engine.graph import ExecutionContext, GraphSchema

    from steward.runtime.speed.policies import QUICKER

    config, context = RulePolicy.get_default_config(), ExecutionContext(GraphSchema({}))
    return [kind(config, None, None, context, lookup=lookup) for kind in (QUICKER[RulePolicy], RulePolicy)]


def test_the_remembered_rules_are_those_that_rasa_finds():
    with tarfile.open(newest_model(PROJECT)) as model:
        learnt = next(one for one in model if one.name.endswith("/rule_policy.json"))
        lookup = json.load(model.extractfile(learnt))["lookup"]
    (ours, stock), rules, found = policies(lookup), lookup["rules"], set()
    for rule in rules:
        states = [as_in_a_conversation(state) for state in json.loads(rule)]
        fitting = stock._get_possible_keys(rules, states)
        assert ours._get_possible_keys(rules, states) == fitting
        found |= fitting
    assert len(found) > len(rules) / 2


@pytest.mark.parametrize("user", [{"intent": "book"}, {"text": "a room"}])
def test_a_rule_for_an_intent_or_for_a_text_predicts_as_in_rasa(user, domain):
    from rasa.shared.core.events import ActionExecuted, UserUttered
    from rasa.shared.core.trackers import DialogueStateTracker

    rule = json.dumps([{"prev_action": {"action_name": "action_listen"}, "user": user}])
    said = UserUttered("a room", {"name": "book"})
    tracker = DialogueStateTracker.from_events("one", [ActionExecuted("action_listen"), said], domain.slots)
    lookup = {"rules": {rule: "booking"}, "rules_for_loop_unhappy_path": {}}
    ours, stock = (policy.predict_action_probabilities(tracker, domain) for policy in policies(lookup))
    assert ours == stock and domain.action_names_or_texts[ours.max_confidence_index] == "booking"


def test_a_form_shows_its_validator_the_tracker_that_rasa_would(trackers, domain):
    from rasa.core.actions.forms import FormAction
    from rasa.shared.core.events import SlotSet

    from steward.runtime.speed.actions import ToolForm

    forms, added = (ToolForm("booking", None, False), FormAction("booking", None)), [SlotSet("city", "Paris")]
    ours, stock = (form._temporary_tracker(one, added, domain) for form, one in zip(forms, trackers, strict=True))
    assert ours == stock and ours.current_slot_values() == stock.current_slot_values()
    assert trackers[0].get_slot("city") == "London"


def test_a_malformed_event_is_still_refused():
    from steward.runtime.speed.actions import CustomAction

    check = CustomAction("action_own", None)._validate_action_result
    slot = {"event": "slot", "timestamp": None, "name": "city", "value": "London"}
    check({"events": [slot], "responses": []})
    with pytest.raises(ValidationError):
        check({"events": [slot | {"event": "unheard of"}], "responses": []})
