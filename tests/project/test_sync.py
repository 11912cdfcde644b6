import shutil

import pytest
import yaml

from steward.devtools.scaffolding.sync import out_of_step
from steward.kernel.errors import SetupError
from steward.skills import SKILLS
from tests.support import PROJECT

OWN_DOMAIN = """\
version: "3.1"
# Mine.
intents:
  - joke  # a favourite
responses:
  utter_joke:
    - text: "slots: none"
"""


def synced(project):
    for file, text in out_of_step(project, SKILLS).items():
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text)
    return (project / "domain.yml").read_text()


@pytest.fixture
def project(tmp_path):
    (tmp_path / "data").mkdir()
    (tmp_path / "domain.yml").write_text(OWN_DOMAIN)
    return tmp_path


def test_the_projects_files_are_in_step_with_the_tools():
    assert not out_of_step(PROJECT, SKILLS), "run `steward sync`"


def test_what_people_wrote_is_kept_and_a_second_run_changes_nothing(project):
    text = synced(project)
    assert all(line in text.splitlines() for line in OWN_DOMAIN.splitlines())
    domain = yaml.safe_load(text)
    assert "joke" in domain["intents"] and {"book_room": {"use_entities": []}} in domain["intents"]
    assert domain["forms"]["cancel_order_form"] == {"required_slots": ["order_id", "decision"]}
    assert not out_of_step(project, SKILLS)


def test_an_edit_inside_the_marks_is_found_and_undone(project):
    text = synced(project)
    (project / "domain.yml").write_text(text.replace("  - action_finish\n", ""))
    assert out_of_step(project, SKILLS) == {project / "domain.yml": text}


def test_someone_elses_rules_file_is_not_overwritten(project):
    (project / "data/hotel").mkdir()
    shutil.copy(project / "domain.yml", project / "data/hotel/rules.yml")
    with pytest.raises(SetupError, match="was not written by"):
        out_of_step(project, SKILLS)


def test_a_domain_that_cannot_take_the_entries_is_refused(project):
    (project / "domain.yml").write_text("intents: [joke]\n")
    with pytest.raises(SetupError, match=r"domain\.yml"):
        out_of_step(project, SKILLS)


def test_a_domain_as_rasa_writes_it_keeps_the_intents_that_it_shares(project):
    (project / "domain.yml").write_bytes(b"intents:\r\n- greet\r\n- joke\r\nslots: {}\r\nactions: []")
    domain = yaml.safe_load(synced(project))
    assert "greet" in domain["intents"] and {"greet": {"use_entities": []}} not in domain["intents"]
    assert "action_answer" in domain["actions"] and "city" in domain["slots"]
    assert not out_of_step(project, SKILLS)


def test_a_slot_that_a_skill_needs_is_not_shared(project):
    (project / "domain.yml").write_text("slots:\n  city: {type: text}\n")
    with pytest.raises(SetupError, match="the slot city"):
        out_of_step(project, SKILLS)


def test_a_shared_intent_that_a_story_uses_gets_no_rule_of_ours(project):
    story = {"story": "mine", "steps": [{"or": [{"intent": "affirm"}, {"intent": "thanks"}]}, {"action": "utter_joke"}]}
    (project / "data/stories.yml").write_text(yaml.safe_dump({"stories": [story]}))
    synced(project)
    rules = {rule["rule"] for rule in yaml.safe_load((project / "data/core/rules.yml").read_text())["rules"]}
    assert "answer deny" in rules and not rules & {"answer affirm", "answer thanks"}
