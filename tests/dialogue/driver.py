"""Takes a turn from a request that is already read, with neither a model nor Rasa."""

from steward.dialogue.effects import Propose
from steward.dialogue.performing import writes
from steward.dialogue.performing.exchange import Exchange
from steward.dialogue.performing.performer import perform
from steward.dialogue.reducer import reduce
from steward.dialogue.slots import slots_of, state_of
from steward.replies.reply import Reply
from steward.understanding.translation import reading_of


class Driver:
    """Keeps the state in slots between turns, and lets a form ask again after a side question, as Rasa does."""

    def __init__(self, assistant, wording=None):
        self.assistant, self.wording, self.slots = assistant, wording or assistant.wording, {}

    @property
    def state(self):
        return state_of(self.slots, self.assistant.tools)

    def take(self, turn, now, *requests, pointer=None):
        """Returns the reply."""
        tools, state = self.assistant.tools, self.state
        heard = reading_of(requests[0].text, requests, state.situation(now), tools, pointer)
        exchange = Exchange(self.assistant, turn, now.date(), state, Reply(self.wording, tools, turn.language or "en"))
        exchange.state, effects = reduce(state, heard.commands, heard.doubts, exchange.world)
        for effect in effects:
            perform(exchange, effect)
        if exchange.state.decision:
            writes.finish(exchange)
        elif state.form and exchange.state.form and not any(isinstance(one, Propose) for one in effects):
            writes.propose(exchange)
        self.slots = slots_of(exchange.state, tools)
        return exchange.reply
