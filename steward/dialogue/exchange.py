"""What one action works with: the message, the state, and the reply so far."""

from __future__ import annotations

import secrets
from dataclasses import dataclass, replace
from datetime import date

from steward.assistant import Assistant
from steward.dialogue.state import Offer, State
from steward.kernel.accounts.turns import Turn
from steward.kernel.option import Option
from steward.kernel.plain import plain
from steward.kernel.tools.outcome import Outcome
from steward.kernel.tools.tool import Tool
from steward.replies.reply import Reply
from steward.understanding.understanding import Understanding


@dataclass
class Exchange:
    assistant: Assistant
    turn: Turn
    today: date
    heard: Understanding
    state: State
    reply: Reply

    def tool(self, name: str) -> Tool:
        return self.assistant.tools[name]

    def say(self, outcome: Outcome) -> None:
        self.reply = self.reply.after(outcome)

    def ask(self, question: Outcome, earlier: Offer | None = None) -> Offer | None:
        """Puts a question, and returns its options. The same options keep their id, so their buttons go on working."""
        options = tuple(Option(plain(one.value), plain(one.facts)) for one in question.options)
        if not options:
            self.say(question)
            return None
        offer_id = earlier.id if earlier and earlier.options == options else secrets.token_hex(8)
        self.say(replace(question, offer=offer_id))
        return Offer(offer_id, self.turn.version + 1, options, tuple(self.reply.labels(question)))
