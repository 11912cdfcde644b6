"""What the loop sends: little enough for a small model, the same every time, and nothing private."""

import json
import re
from dataclasses import replace
from datetime import datetime

import pytest

from steward.assistant import tools_of
from steward.kernel.accounts.users import TIMEZONE, set_preference
from steward.kernel.interfaces.privacy import Privacy, Private
from steward.llm.context import masked_situation
from steward.llm.settings import STRATEGIES
from steward.skills.calendar.remote.providers import google_events, graph_events
from steward.skills.calendar.store.rows import columns, new_id
from steward.skills.calendar.tables import Event
from steward.understanding.recognizers.relevance import relevant_tools
from steward.understanding.situation import Situation
from tests.llm.chat import Chat, call, does, furnished
from tests.llm.scripted import calls
from tests.support import NOW, said

TOMORROW = does("query_calendar", when="2027-03-11")
FINE = does("answer", text="Fine.")
LARGEST = {"tools": ["query_calendar", "update_event", "list_emails", "send_email", "search_leads", "create_event"]}
THERAPY = ["CLASS:PRIVATE", "LOCATION:Harley Street", "ATTENDEE;CN=Dr Okafor:mailto:okafor@clinic.example"]
SECRETS = re.compile("Therapy|Harley|Okafor")


def size(request):
    return len(json.dumps([request["messages"], request.get("tools")], ensure_ascii=False, separators=",:"))


def offered(request):
    return [one["function"]["name"] for one in request["tools"]]


def result(request):
    return json.loads(request["messages"][-1]["content"])


def add_event(talk, title, start, *lines):
    event = ["BEGIN:VEVENT", f"UID:{title}", f"SUMMARY:{title}", f"DTSTART:{start}", "DURATION:PT15M", *lines]
    ical = "\r\n".join(["BEGIN:VCALENDAR", *event, "END:VEVENT", "END:VCALENDAR", ""])
    with talk.assistant.database.write() as db:
        db.add(Event(id=new_id(), owner="demo", **columns(ical)))


@pytest.mark.parametrize("strategy", STRATEGIES)
@pytest.mark.parametrize("text", ["sum up my week", "总结一下" * 1000], ids=["short", "longest"])
def test_every_first_request_fits_a_small_context(chat, script, strategy, text):
    talk = chat(strategy=strategy)
    skill = talk.assistant.skills[0]
    more = {f"another_tool_{at}": replace(tools_of()["update_event"], name=f"another_tool_{at}") for at in range(40)}
    talk.assistant.skills = [replace(skill, tools=skill.tools | more), *talk.assistant.skills[1:]]
    for _ in range(4):
        talk.say('"谢谢" ' * 200, "thanks")
    outline = does("outline", steps=["Look. " * 33] * 6)
    script.plays(*[outline] * (strategy != "tool"), does("answer", text="Fine. " * 500))
    assert "Fine." in said(talk.say(text, about=LARGEST))
    assert max(map(size, script.requests)) < 10_000


def test_a_request_that_cannot_fit_is_refused_and_not_cut(chat, script):
    assert "too long" in said(chat().say('"' * 4000)) and not script.requests


def test_only_relevant_tools_are_offered_and_more_only_add_to_the_request(chat, script):
    script.plays(does("more_tools", names=["query_calendar"]), TOMORROW, FINE)
    chat().say("do my stays clash with anything?", about={"tools": ["list_orders"]})
    first, second, third = script.requests
    assert offered(first) == ["answer", "ask_user", "more_tools", "next_page", "create_plan", "list_orders"]
    assert second["tools"][:-1] == first["tools"] and offered(second)[-1] == "query_calendar"
    assert (third["tools"], third["messages"][:2]) == (second["tools"], first["messages"])


def test_a_follow_up_is_offered_the_tools_that_were_used(chat, script):
    script.plays(TOMORROW, FINE)
    talk = chat()
    talk.say("do my stays clash with anything?", about={"tools": ["list_orders"]})
    talk.say("and next week?", "inform")
    assert offered(script.requests[-1])[-2:] == ["query_calendar", "list_orders"]


def test_a_likely_write_brings_a_read_of_its_skill():
    chances = dict.fromkeys(tools_of(), 1e-6) | {"open_request": 0.99, "book_room": 7e-3, "create_event": 2e-3}
    chances |= {"search_rooms": 1e-4, "query_calendar": 1e-5}
    assert relevant_tools(chances, tools_of()) == ["search_rooms", "book_room", "query_calendar", "create_event"]


def test_a_long_result_comes_in_pages_that_lose_no_row(chat, script):
    def turns_the_page(handler):
        page = result(handler.body).get("next_page")
        (does("next_page", page=page) if page else FINE)(handler)

    talk = chat()
    add_event(talk, "Standup", "20270501T090000", "RRULE:FREQ=DAILY;COUNT=45")
    script.plays(does("query_calendar", when="2027-05-01/2027-06-30"), turns_the_page)
    talk.say("how many standups are there?")
    pages = [request["messages"][-1]["content"] for request in script.requests[1:]]
    assert len(pages) > 1 and max(map(len, pages)) < 3100
    assert len({row["start"] for page in pages for row in json.loads(page)["rows"]}) == 45


def test_false_for_an_optional_flag_says_nothing(chat, script):
    script.plays(does("query_calendar", when="2027-03-11", only_important=False, named="", people=None), FINE)
    assert len(chat().say("sum up tomorrow")["rows"]) == 2


@pytest.mark.parametrize(("flag", "important"), [(False, True), ("no", False)])
def test_a_change_turns_a_flag_off_only_with_a_no(chat, script, flag, important):
    script.plays(does("update_event", True, named="Board review", shift=60, important=flag))
    assert chat().say("see to the review")["proposal"]["terms"]["event"]["important"] is important


def test_the_same_conversation_on_a_fresh_database_gives_the_same_requests(script, tmp_path):
    runs = []
    for name in "ab":
        (folder := tmp_path / name).mkdir()
        talk = Chat(furnished(folder, script.environment)[0])
        reads = call("query_calendar", True, when="2027-03-11"), call("search_leads", True, jobs=["CTO"])
        script.plays(calls(("nonsense", "{}")))
        talk.say("sum up tomorrow")  # the reply has a trace id
        script.plays(calls(*reads), does("delete_event", True, event_id="ref1"))
        assert "Board review" in said(talk.say("drop the first thing tomorrow"))
        runs.append(json.dumps(script.requests))
        script.requests.clear()
    assert runs[0] == runs[1]


def test_the_clock_is_in_the_zone_that_the_user_had_remembered(chat, script):
    script.plays(FINE)
    talk = chat()
    with talk.assistant.database.write() as db:
        set_preference(db, "demo", TIMEZONE, "America/New_York")
    talk.say("sum up today")
    assert result(script.requests[0])["now"] == "Tuesday 2027-03-09T20:00-05:00"


@pytest.mark.parametrize("more", [[], ["RRULE:FREQ=WEEKLY"]], ids=["single", "series"])
def test_a_private_event_is_only_busy_in_results_refusals_and_history(chat, script, more):
    talk = chat()
    add_event(talk, "Therapy", "20270311T170000", *THERAPY, *more)
    assert "Harley" in said(talk.say("what's on tomorrow", "query_calendar"))
    clash = does("create_event", True, start="2027-03-11T17:00")
    script.plays(does("query_calendar", True, when="2027-03-11"), clash, does("ask_user", True, text="When else?"))
    assert "Therapy" in json.dumps(talk.say("fit in a run")["rows"])
    row = result(script.requests[1])["rows"][-1]
    assert (row["title"], row["start"], row["busy"]) == ("Busy", "2027-03-11T17:00", True)
    assert result(script.requests[2])["reason"] == "clash"
    sent = json.dumps(script.requests)
    assert "Board review" in sent and not SECRETS.search(sent)


def test_a_private_event_stays_hidden_once_it_is_deleted(chat, script):
    talk = chat()
    add_event(talk, "Therapy", "20270312T170000", *THERAPY)
    script.plays(does("query_calendar", True, when="2027-03-12"), does("delete_event", True, event_id="ref1"), FINE)
    assert "Therapy" in said(talk.say("free my Friday"))
    assert talk.say("yes", "affirm")["status"] == "done"
    talk.say("how does the week look?")
    assert "Busy" in json.dumps(script.requests[-1]) and not SECRETS.search(json.dumps(script.requests))


@pytest.mark.parametrize("is_private", [True, False])
def test_google_and_outlook_mark_private_events_too(is_private):
    at, stamp = {"dateTime": "2027-03-11T09:00:00", "timeZone": "UTC"}, "2027-03-01T00:00:00Z"
    google = {"iCalUID": "a", "updated": stamp, "visibility": "private" if is_private else "default"}
    graph = {"iCalUId": "a", "lastModifiedDateTime": stamp, "sensitivity": "private" if is_private else "normal"}
    events = google_events.components(google | {"start": at, "end": at}, (), None)
    events += graph_events.components(graph | {"start": at, "end": at}, (), None, ())
    assert [event.word("CLASS") == "PRIVATE" for event in events] == [is_private] * 2
    assert "sensitivity" in graph_events.READ


def test_the_notes_of_a_private_event_are_not_sent(chat, script):
    talk = chat()
    add_event(talk, "Therapy", "20270312T170000", *THERAPY, "DESCRIPTION:Bring the scan\\nand the referral")
    talk.say("what's on the day after tomorrow", "query_calendar")
    script.plays(does("query_calendar", when="2027-03-12"), FINE)
    assert "referral" in talk.say("what must I prepare?")["rows"][0]["notes"]
    assert not re.search("the scan|referral", json.dumps(script.requests))


def test_a_recogniser_is_shown_neither_private_options_nor_private_history():
    privacy = Privacy([Private("a1", "看牙", ["协和医院"]), Private("a2", "Gym", ["Al"])])
    history = (("user", "move Gym"), ("assistant", "明天看牙，在协和医院"), ("assistant", "“Gym” with Al, then Alex"))
    masked = masked_situation(Situation(datetime.fromisoformat(NOW), options=("“Gym”",), history=history), privacy)
    assert [text for _, text in masked.history] == ["move Gym", "明天Busy，在…", "“Busy” with …, then Alex"]
    assert masked.options == ("“Busy”",)
