"""With one training: a released project, upgraded; an ordinary Rasa bot; `new-skill`; the box office."""

import os
import re
import shutil
import subprocess
from pathlib import Path
from xml.etree import ElementTree

import pytest
import yaml
from playwright.sync_api import expect

from tests.builders.box_office import EXAMPLE, box_office
from tests.docs.pages import ANYTHING, blocks, pages_with
from tests.support import BIN, PROJECT
from tests.web.browser import CHROMIUM, chromium, press, settled
from tests.web.samples import control

BOT = Path(__file__).with_name("ordinary_bot")
DOMAIN, CONFIG = "domain.yml", "config.yml"
KEPT = ("STEWARD_CACHE", "STEWARD_ENCODERS")
ENV = {name: one for name, one in os.environ.items() if name in KEPT or not name.startswith(("STEWARD_", "OPENAI_"))}


def run(project, program, *words, **env):
    env = ENV | {"RASA_TELEMETRY_ENABLED": "false", **env}
    return subprocess.run([BIN / program, *words], cwd=project, env=env, capture_output=True, text=True)


def done(project, *words):
    result = run(project, *words)
    assert result.returncode == 0, result.stdout + result.stderr
    return result


def upgraded(project):
    """What release e236c44's `init --skills none` and `new-skill bouquet` wrote, after the changelog's steps.

    It is left untrained.
    """
    shutil.unpack_archive(PROJECT / "tests/releases/e236c44/project.tar.xz", project)
    section = (PROJECT / "CHANGELOG.md").read_text().partition("### Upgrading a project of your own")[2]
    *steps, last = section.partition("```text")[2].partition("```")[0].strip().splitlines()
    assert last.strip() == "steward train"
    for program, *words in map(str.split, steps):
        done(project, program if program == "steward" else shutil.which(program), *words)
    return project


def shown_in_the_manual():
    def turn(line, reply):
        return {"say": line, "has": [part.strip() for row in reply.splitlines() for part in row.split(ANYTHING)]}

    return {
        f"{page} {number}": {"turns": [turn(*one[1:]) for one in block.exchanges(">")], "end": "any"}
        for page in pages_with("chat-own")
        for number, block in enumerate(blocks(page, "chat-own"), 1)
    }


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    project = shutil.copytree(BOT, upgraded(tmp_path_factory.mktemp("own")), dirs_exist_ok=True)
    for file in project.rglob("*.yml.in"):  # so named that `rasa test --stories tests` does not take them for ours
        file.rename(file.with_suffix(""))
    advice = done(project, "steward", "init", ".", "--skills", "none").stdout
    config = yaml.safe_load((project / "config.yml").read_text())
    for lines in re.findall(r"config.yml: replace .*\n((?: .*\n)+)", advice):
        config |= yaml.safe_load(lines)
    (project / "config.yml").write_text(yaml.safe_dump(config))
    for folder in ("skills", "data", "tests"):
        shutil.copytree(EXAMPLE / folder, project / folder, dirs_exist_ok=True)
    done(project, "steward", "new-skill", "lunch", "--zh", "午餐")
    (project / "conversations.yml").rename(project / "tests/conversations/bot.yml")
    (project / "tests/conversations/manual.yml").write_text(yaml.safe_dump(shown_in_the_manual()))
    return project


def test_a_new_skill_is_short_and_in_step(project):
    assert sum(len(file.read_text().splitlines()) for file in (project / "skills/lunch").rglob("*.py")) < 80
    done(project, "steward", "check")


def test_an_upgraded_project_has_the_domain_and_the_components_of_a_new_one(tmp_path):
    """The project that is trained here has the released skill, but the bot's domain.yml and config.yml."""
    old, new = upgraded(tmp_path / "old"), tmp_path / "new"
    done(tmp_path, "steward", "init", "new", "--skills", "none")
    done(new, "steward", "new-skill", "bouquet")
    domain, config = ([yaml.safe_load((one / name).read_text()) for one in (old, new)] for name in (DOMAIN, CONFIG))
    assert domain[0] == domain[1] and config[0].items() <= config[1].items()


@pytest.mark.slow
def test_an_upgraded_project_works_in_english_and_dollars(tmp_path):
    config, tests = upgraded(tmp_path) / CONFIG, tmp_path / "tests/conversations/bouquet.yml"
    config.write_text(f"{config.read_text()}steward: {{currency: USD, languages: [en]}}\n")
    turns = [
        {"say": "Order a large bouquet for tomorrow if it's under $20", "status": "condition_false", "has": "$40"},
        {"say": "Order a large bouquet for tomorrow if it's under 50 yuan", "status": "confirm", "has": "can't check"},
        {"say": "好的", "status": "done", "has": "Ordered"},
    ]
    tests.write_text(tests.read_text().replace("¥", "$") + yaml.safe_dump({"dollars": {"turns": turns, "end": "any"}}))
    assert "Finished training component" in done(tmp_path, "steward", "train").stderr
    done(tmp_path, "steward", "eval", "conversations", tests)


def test_after_rasa_train_the_skills_and_the_bot_pass_their_conversations(project):
    done(project, "rasa", "train", "--skip-validation")
    with box_office() as service:
        result = run(
            project, "steward", "eval", "conversations", "tests/conversations", "--junit", "out.xml", **service
        )
    assert result.returncode == 0, result.stdout + result.stderr
    written = sum(len(yaml.safe_load(file.read_text())) for file in (project / "tests/conversations").glob("*.yml"))
    assert len(list(ElementTree.parse(project / "out.xml").iter("testcase"))) == written > 15


@pytest.mark.skipif(not CHROMIUM, reason="No Chromium was found.")
def test_on_the_page_the_skills_rows_are_ticked_and_their_cards_are_edited(project, site):
    if not any(project.glob("models/*.tar.gz")):
        done(project, "rasa", "train", "--skip-validation")
    with box_office() as service, chromium() as browser:
        site.serve(STEWARD_PROJECT=str(project), **service)
        control(site, "order_lunch", {"size": "large", "day": "2027-03-11"})
        page = browser.new_page(locale="en-US", timezone_id="Asia/Shanghai")
        page.goto(f"http://127.0.0.1:{site.port}/#c=s")
        settled(page).get_by_role("button", name="Edit").click()
        page.get_by_label("Size").select_option("small, ¥20")
        page.get_by_label("Day").fill("2027-03-15")
        card = press(page, "Update proposal")
        expect(card.locator("mark")).to_have_text(["small", "Mon", "15", "20"])
        expect(press(card, "Confirm")).to_contain_text("a small lunch for Mon 15 Mar")

        control(site, "list_shows")
        page.reload()
        settled(page).locator("summary").click()
        expect(page.locator("th")).to_have_text(["Show", "Day", "Price", "Seats left"])
        page.get_by_label("Tick Hamlet").check()
        expect(press(page, "Buy tickets")).to_contain_text("How many tickets?")


@pytest.mark.slow
def test_a_miss_is_reviewed_and_a_candidate_fixes_it(project):
    done(project, "rasa", "train")
    served = max((project / "models").glob("*.tar.gz"), key=os.path.getmtime)
    subprocess.run(
        [BIN / "steward", "chat"], cwd=project, env=ENV, input=b"count up the calories I have eaten\n", check=True
    )
    trace = re.search("[0-9a-f]{20}", done(project, "steward", "review", "--list").stdout)[0]
    done(project, "steward", "review", trace, "--intent", "list_lunch", "--example")
    done(project, "steward", "train", "--out", "candidate.tar.gz")
    with box_office() as service:
        compared = run(project, "steward", "eval", "compare", served, "candidate.tar.gz", **service)
    assert compared.returncode == 0 and "1 fixed" in compared.stdout, compared.stdout + compared.stderr
    done(project, "steward", "replay", trace)
