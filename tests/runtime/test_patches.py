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


def test_policies_see_the_states_that_rasa_would_show_them(trackers, domain):
    ours, stock = (tracker.past_states(domain) for tracker in trackers)
    assert ours == stock and "city" in ours[-1]["slots"]


def as_in_a_conversation(state):
    """JSON made lists of the tuples."""
    return {
        part: {name: tuple(one) if isinstance(one, list) else one for name, one in values.items()}
        for part, values in state.items()
    }


def test_the_remembered_rules_are_those_that_rasa_finds():
    from rasa.core.policies.rule_policy import RULES, RulePolicy

    from steward.runtime.speed.rule_policy import remember_candidates

    with tarfile.open(newest_model(PROJECT)) as model:
        learnt = next(one for one in model if one.name.endswith("/rule_policy.json"))
        lookup = json.load(model.extractfile(learnt))["lookup"]
    stock, tuned = object.__new__(RulePolicy), object.__new__(RulePolicy)
    stock.lookup = tuned.lookup = lookup
    remember_candidates(tuned)
    found = set()
    for number, rule in enumerate(lookup[RULES]):
        states = [as_in_a_conversation(state) for state in json.loads(rule)]
        states[-1].setdefault("user", {})["text"] = f"wording {number}"
        fitting = stock._get_possible_keys(lookup[RULES], states)
        assert tuned._get_possible_keys(lookup[RULES], states) == fitting
        found |= fitting
    assert len(found) > len(lookup[RULES]) / 2


def test_a_malformed_event_is_still_refused():
    from steward.runtime.speed.patches import check_action_result

    slot = {"event": "slot", "timestamp": None, "name": "city", "value": "London"}
    check_action_result({"events": [slot], "responses": []})
    with pytest.raises(ValidationError):
        check_action_result({"events": [slot | {"event": "unheard of"}], "responses": []})
