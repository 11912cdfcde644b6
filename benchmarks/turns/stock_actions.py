"""The stock assistant's action: the same tools and the same wording, with none of the kernel's guards or records."""

from rasa_sdk import Action

from steward.assistant import current
from steward.kernel.accounts.turns import DEMO_USER
from steward.kernel.tools.context import Context

assistant = current()


class ActionAnswer(Action):
    def name(self):
        return "action_answer"

    async def run(self, dispatcher, tracker, domain):
        tool = assistant.tools[tracker.latest_message["intent"]["name"]]
        values = {one["entity"]: one["value"] for one in tracker.latest_message["entities"]}
        with assistant.database.read() as db:
            found = tool.call(Context(db, DEMO_USER, assistant.settings.now(), assistant.executor.search), values)
        text = assistant.wording.say("en", "answer", {**found.values, "rows": found.rows}, tool.name)
        dispatcher.utter_message(text=text)
        return []
