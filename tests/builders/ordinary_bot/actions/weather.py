import asyncio
from datetime import datetime, timezone

from rasa_sdk import Action
from rasa_sdk.events import ReminderScheduled


class ActionWeather(Action):
    def name(self):
        return "action_weather"

    async def run(self, dispatcher, tracker, domain):
        """Waiting and setting a reminder both need Rasa's event loop."""
        await asyncio.sleep(0.01)
        dispatcher.utter_message(text="It is sunny on the terrace.", buttons=[{"title": "Good", "payload": "/affirm"}])
        return [ReminderScheduled("ask_weather", datetime(2099, 1, 1, tzinfo=timezone.utc))]
