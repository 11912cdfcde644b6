from steward.assistant import Assistant, Kind
from steward.settings import Settings
from steward.understanding.reading import Request
from steward.values.mention import Mention
from tests.dialogue.driver import Driver
from tests.skills.search.sales_desk import SalesDesk, wording


def test_a_conversation_pages_and_then_refines_the_same_search(tmp_path):
    path = tmp_path / "chat.sqlite3"
    assistant = Assistant(Settings.from_environment({"STEWARD_DB": str(path)}), when_new=Kind.PERSONAL)
    desk, driver = SalesDesk(path), Driver(assistant, wording())
    desk.add(
        [
            (f"Clerk {at}", "Clerk", None, None, "Leeds" if at < 60 else "York" if at < 67 else "Hull")
            for at in range(75)
        ]
    )
    chat = desk.chat("sam")

    def say(text, intent, role=None, **values):
        said = [
            Mention(entity, one, text.index(one), text.index(one) + len(one), one, role)
            for entity, one in values.items()
        ]
        reply = driver.take(chat.turn(), desk.now, Request(intent, text=text, mentions=tuple(said))).to_json()
        return reply["task"]["tool"], len(reply["rows"]), reply["search_id"]

    assert say("more", "more_leads") == ("more_leads", 0, None)
    tool, count, search = say("clerks in Leeds", "search_leads", job="clerks", location="Leeds")
    assert (tool, count) == ("search_leads", 50) and search
    assert say("the second page", "more_leads") == ("more_leads", 10, search)
    assert say("and in York?", "inform", location="York")[:2] == ("search_leads", 7)
    assert say("export them", "export_leads") == ("export_leads", 0, None)
    assert say("Hull too", "inform", "added", location="Hull")[:2] == ("search_leads", 15)
    assert driver.state.focus.task.arguments["jobs"] == ["clerks"]
