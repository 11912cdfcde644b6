"""Random answers that fit the schema go through the recogniser and the reducer."""

import json
import random

from steward.dialogue import effects as e
from steward.dialogue.reducer import reduce
from steward.kernel.io.plain import plain
from steward.kernel.option import Option
from steward.llm.client import Budget
from steward.llm.errors import Malformed, NoAnswer
from steward.llm.reading.question import PROMPT, VERBS
from steward.llm.reading.recognizer import LlmRecognizer
from steward.understanding.reading import Reading
from tests.dialogue.commanding import NOW, ORDERS, STAY, TOOLS, WORLD, State, after, asking, proposed

ANSWERS, INVENTED = 300, "xyzzy"
TEXT = "Bo and her, DEMO-A in London, Friday 3pm for 2 days, if it is under 80 yuan"
WORDS = ["Bo", "her", "DEMO-A", "London", "Friday", "3pm", "2 days", "2", "if it is under 80 yuan"]
TIMES = ["Friday", "3pm", "2", "next week", "every Monday 9am", "3pm to 5pm", "9999-12-31", "the day after", "April 31"]
VALUES = {"time": TIMES, "length": ["2 days", "-90 minutes", "0", "99999999"], "person": ["Bo", "@one", "@several"]}
OTHERS = [*WORDS, "", "yes", "no", "all", "other", "cheapest", "1, -1", "9", "time", "after", INVENTED]
STATES = [
    State(),
    proposed("cancel_order", order_id="A"),
    proposed("book_room", **STAY),
    proposed("create_event", title="Gym", start={"date": "2027-03-12", "time": "09:00"}),
    proposed("send_email", contacts=["Al"], about="the fair"),
    asking("change_order", "order_id", ORDERS),
    asking("book_room", "check_out", city="London", check_in="2027-04-06"),
    after("list_orders", ORDERS),
    after("query_calendar", [Option("E", {"title": "Gym", "start": "2027-03-12T09:00:00+08:00"})]),
    after("search_leads", [Option("L", {"name": "Al"}), Option("M", {"name": "Bo"})]),
    after("book_room", **STAY),
]


class Senseless:
    """In the client's place. Most of its commands name a parameter of the tool in hand, so that many get through."""

    model, tool = "senseless", "book_room"

    def __init__(self):
        self.random = random.Random(15)

    def budget(self):
        return Budget(0)

    def ask(self, system, user, schema, read, budget):
        try:
            return read({"commands": [self.command() for _ in range(self.random.randint(1, 4))], "sure": True})
        except Malformed as error:
            raise NoAnswer(str(error)) from None

    def command(self):
        choice = self.random.choice
        verb, param = choice([*VERBS, "start", "set", "set", "set"]), choice([*TOOLS[self.tool].params.values()])
        names = {"start": TOOLS, "chat": PROMPT.parts["chat"], "require": PROMPT.parts["conditions"]}
        name = choice([*names.get(verb, [param.name, *[""] * (verb in ("select", "except"))])])
        self.tool = name if verb == "start" else self.tool
        return {"do": verb, "name": name, "value": choice(VALUES.get(param.entity, OTHERS)), "quote": choice(WORDS)}


def test_no_answer_crashes_a_turn_commits_runs_undoubted_or_is_repeated(local):
    client, used = Senseless(), 0
    recognizer = LlmRecognizer(client, local)
    local.is_sure_of("small_talk")
    for _ in range(ANSWERS):
        state = client.random.choice(STATES)
        situation = state.situation(NOW)
        client.tool = situation.topic.tool if situation.topic else "create_event"
        heard = Reading.from_json(json.loads(json.dumps(recognizer.read(TEXT, situation).to_json())))
        if "answer" not in heard.about:
            continue
        used += 1
        later, effects = reduce(state, heard.commands, heard.doubts, WORLD)
        assert not any(isinstance(one, e.Commit) for one in effects), heard.about
        assert not any(isinstance(one, e.Propose) and one.may_run for one in effects) or later.form.task.doubts, (
            heard.about
        )
        assert INVENTED not in json.dumps(plain([later, effects])), heard.about
    assert used > ANSWERS / 5
