"""Channels for a test's credentials.yml."""

import os
from pathlib import Path

from rasa.core.channels import CollectingOutputChannel, RestInput, SlackInput


class Noted(CollectingOutputChannel):
    async def _persist_message(self, message):
        with Path(os.environ["SLACK_REPLIES"]).open("a") as file:
            print(message["recipient_id"], file=file)


class Slack(SlackInput):
    """Rasa's own, except that the recipients of its replies go to a file."""

    def get_output_channel(self, *_):
        return Noted()


class Trusting(RestInput):
    @classmethod
    def name(cls):
        return "trusting"


class Checking(RestInput):
    verifies_senders = True

    @classmethod
    def name(cls):
        return "checking"
