import re
import textwrap

import pytest
import yaml
from click.testing import CliRunner, _NamedTextIOWrapper

from steward.cli import main
from steward.devtools.scaffolding.sync import out_of_step
from steward.project.locale import ProjectLocale, locale_of
from steward.project.skills import CORE, skills_of
from steward.replies.wording import Wording
from tests.support import PROJECT

RASA_BOT = {
    "README.md": "Mine\n",
    ".gitignore": "*.pyc\n",
    "config.yml": "\ufeffpipeline:\r\n  - name: DIETClassifier\r\npolicies:\r\n  - name: TEDPolicy\r\n",
    "endpoints.yml": "tracker_store:\n  type: redis\naction_endpoint:\n  url: http://localhost:6000/webhook\n",
    "credentials.yml": "rest:\n",
    "actions/__init__.py": "",
    "data/nlu.yml": "nlu:\n- intent: ask_hours\n  examples: |\n    - when do you open\n",
    "domain.yml": "# my bot\nintents:\n- greet\n- ask_hours\n",
}


@pytest.fixture
def steward(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("STEWARD_PROJECT", "STEWARD_DB"):
        monkeypatch.delenv(name, raising=False)

    def run(command, typed="", terminal=False):
        monkeypatch.setattr(_NamedTextIOWrapper, "isatty", lambda _: terminal)
        return CliRunner().invoke(main, command, typed, catch_exceptions=False)

    return run


def put(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_bytes(text.encode())


def contents(folder):
    return {path.relative_to(folder).as_posix(): path.is_file() and path.read_bytes() for path in folder.rglob("*")}


def skills_in(project):
    return {skill.name for skill in skills_of(project)} - {CORE}


@pytest.mark.parametrize(
    ("flags", "skills"),
    [
        ("", {"hotel", "calendar", "outreach", "memory", "plans"}),
        ("--skills none", {"plans"}),
        ("--skills 'Hotel, memory'", {"hotel", "memory", "plans"}),
    ],
)
def test_a_new_project_has_the_chosen_skills_and_their_intents_alone(steward, tmp_path, flags, skills):
    done, project = steward(f"init my/bot {flags}"), tmp_path / "my" / "bot"
    assert "cd my/bot" in done.output and "changes" not in done.output
    assert skills_in(project) == skills and not out_of_step(project, skills_of(project))
    assert ("book_room" in (project / "domain.yml").read_text()) == ("hotel" in skills)
    assert {"README.md", ".gitignore", "skills", "tests/conversations"} <= contents(project).keys()


def test_a_terminal_is_asked_until_the_answer_names_skills(steward, tmp_path):
    assert "'hotl' is not" in steward("init bot", "hotl\nmemory\n", terminal=True).output
    assert skills_in(tmp_path / "bot") == {"memory", "plans"}


@pytest.mark.parametrize("skills", ["hotl", "none,hotel", "''"])
def test_an_unknown_skill_writes_nothing(steward, tmp_path, skills):
    done = steward(f"init bot --skills {skills}")
    assert done.exit_code == 2 and "hotel,calendar" in done.output and not contents(tmp_path)


def test_running_it_again_changes_nothing_unless_a_skill_is_added(steward, tmp_path):
    steward("init . --skills none")
    put(tmp_path, {"data/core/wording/en.yml": "greet: Ahoy\n"})
    before = contents(tmp_path)
    assert steward("init .").output == f"Added no files to {tmp_path}. Its skills: plans.\n"
    assert contents(tmp_path) == before

    assert "Synced domain.yml" in steward("init . --skills memory").output
    assert skills_in(tmp_path) == {"memory", "plans"}
    assert {name for name in before if contents(tmp_path)[name] != before[name]} == {"domain.yml"}


def test_a_rasa_bot_keeps_its_files_and_is_told_what_to_put_in_them(steward, tmp_path):
    put(tmp_path, RASA_BOT)
    output = steward("init . --skills none").output

    assert [name for name, text in RASA_BOT.items() if (tmp_path / name).read_bytes() != text.encode()] == [
        "domain.yml"
    ]
    domain = (tmp_path / "domain.yml").read_text()
    assert domain.startswith("# my bot\n")
    assert {"greet", "ask_hours"} < {str(one) for one in yaml.safe_load(domain)["intents"]} and "run_plan" in domain
    assert "in place of your tracker_store" in output and "action_endpoint" not in output and "remove rest" in output

    def advice(heading, then):
        return textwrap.dedent(output.partition(heading)[2].partition(":\n")[2].partition(then)[0]) + "\n"

    policies = "policies:\n- name: TEDPolicy\n" + advice("config.yml: add", "\n\n")
    followed = {name: advice(f"{name}: ", "\n\n") for name in ("config.yml", "endpoints.yml", "credentials.yml")}
    followed["config.yml"] += policies
    followed["endpoints.yml"] += "action_endpoint: {url: 'http://localhost:6000/webhook'}\n"
    followed["actions/__init__.py"] = advice("actions/__init__.py: ", "\n\n.gitignore")
    put(tmp_path, followed | {".gitignore": advice(".gitignore: ", "\n\n")})
    assert steward("init .").output.count("\n") == 1


def test_a_project_with_no_hotel_has_nothing_of_it_in_its_domain_or_wording(steward, tmp_path):
    steward("init . --skills none")
    wording = Wording(tmp_path / "data").lines
    text = f"{(tmp_path / 'domain.yml').read_text()} {wording}"
    assert not re.findall("hotel|room|night|order_id|city|booking|酒店|房|每晚", text)


def test_the_other_skills_bring_nothing_of_the_hotel_into_the_domain(steward, tmp_path):
    steward("init . --skills calendar,outreach,memory")
    domain = (tmp_path / "domain.yml").read_text()
    assert "meeting_minutes" in domain and not re.findall("hotel|room|night|order_id|city|booking", domain)


def test_the_currency_and_the_languages_are_written_or_else_advised(steward, tmp_path):
    assert "such as USD" in steward("init . --currency dollars").output and not contents(tmp_path)
    assert "changes" not in steward("init . --skills none --currency usd --languages en").output
    assert locale_of(tmp_path) == ProjectLocale("USD", ("en",))
    assert "currency: EUR\n      languages: [en]" in steward("init . --currency EUR").output


def test_a_bots_own_extractors_stay_in_the_pipeline_that_is_advised(steward, tmp_path):
    theirs = "SpacyNLP SpacyTokenizer CountVectorsFeaturizer SpacyEntityExtractor DIETClassifier ResponseSelector"
    put(tmp_path, {"config.yml": yaml.safe_dump({"pipeline": [{"name": name} for name in theirs.split()]})})

    def advised():
        return re.findall(r"name: (?:\S+\.)?(\w+)", steward("init . --skills none").output.partition("policies")[0])

    assert advised() == ["SpacyWords", "SpacyNLP", "SpacyEntityExtractor", "VectorRecognizer"]
    put(tmp_path, {"data/faq.yml": "nlu:\n- intent: faq/hours\n  examples: |\n    - when do you open\n"})
    assert {"CountVectorsFeaturizer", "ResponseSelector"} < {*advised()}


def test_actions_in_one_module_are_not_hidden_by_a_package(steward, tmp_path):
    put(tmp_path, {"actions.py": "# mine\n"})
    assert "actions.py: add" in steward("init . --skills none").output
    assert not (tmp_path / "actions").exists()


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({"domain.yml": "intents: [\n"}, "domain.yml"),
        ({"data/nlu.yml": "nlu: [\n"}, "nlu.yml"),
        ({"data": "a file"}, "data"),
    ],
)
def test_a_bot_that_cannot_be_joined_is_left_as_it_was(steward, tmp_path, files, cause):
    put(tmp_path, files)
    before = contents(tmp_path)
    done = steward("init . --skills none")
    assert done.exit_code == 1 and cause in done.output and done.output.count("\n") == 1
    assert contents(tmp_path) == before


def test_commands_of_a_skill_that_the_project_lacks_say_so(steward, tmp_path):
    steward("init . --skills none")
    needs = {
        "leads import -": "outreach",
        "posts import -": "outreach",
        "calendar export": "calendar",
        "setup --feed https://example.test/a.ics": "calendar",
        "demo fee DEMO-B 80": "hotel",
    }
    for command, skill in needs.items():
        line = f"Error: This project has no {skill} skill. `steward init {tmp_path} --skills {skill}` adds it.\n"
        assert steward(command).output == line
    assert "No skill of this project has a tour" in steward("demo tour").output
    assert not (tmp_path / "var").exists()
    assert steward("leads import --help").exit_code == 0

    done = steward("setup", "\n" * 4, terminal=True)
    assert done.exit_code == 0 and "no calendar skill" in done.output and "Calendar to add" not in done.output


def test_an_older_project_speaks_our_lines_where_it_has_none(steward, tmp_path):
    steward("init . --skills hotel")
    put(tmp_path, {"data/core/wording/en.yml": "welcome: Ahoy\n", "data/hotel/wording/en.yml": "{}"})
    theirs, ours = Wording(tmp_path / "data"), Wording(PROJECT / "data")
    assert theirs.lines_of("en", "hotel") == ours.lines_of("en", "hotel") | {"welcome": "Ahoy"}
    assert "create_event.title" in ours.lines["en"].keys() - theirs.lines["en"].keys()
