"""What the pending task makes of a message, whichever recogniser read it."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace

from steward.kernel.task import Task
from steward.kernel.tools.tool import Tool
from steward.understanding import intents
from steward.understanding.extractor import Message
from steward.understanding.takers import identifies, taker, takes
from steward.understanding.understanding import Situation, Understanding
from steward.values import find_position
from steward.values.mention import Mention
from steward.values.text import HAN

LATIN_WORD = re.compile(r"[A-Za-z']+")
WORDS_TO_SWITCH = 4  # "ok" and "sounds good" are said in Chinese conversations too


def answers(tool: Tool, message: Message, situation: Situation) -> bool:
    """Whether the message holds something that the task could use."""
    if situation.options and (message.mentions or find_position(message.text)):
        return True
    return any(takes(tool, mention) for mention in message.mentions) or bool(situation.task and message.asides)


def amendment_for(message: Message, situation: Situation, tools: Mapping[str, Tool]) -> Tool | None:
    """The tool that "make it four" asks for, just after a write. A bare "four" says too little."""
    focus, reply = situation.focus, message.about(intents.INFORM)
    if situation.task or not (focus and tools[focus.tool].writes and reply.mentions) or focus.conditions:
        return None
    return None if is_bare(reply, situation) else _amendment(focus, reply.mentions, tools)


def _amendment(focus: Task, values: Sequence[Mention], tools: Mapping[str, Tool]) -> Tool | None:
    for tool in tools.values():
        fits = tool.amends and tool.record_param and tool.record_param.name in focus.arguments
        if fits and all(takes(tool, mention) for mention in values):
            return tool
    return None


def only_marks_the_task(
    heard: Understanding, message: Message, situation: Situation, tools: Mapping[str, Tool]
) -> bool:
    """Words that sound like another skill's request, but give it nothing and set a flag of the pending task."""
    named, pending = tools.get(heard.intent), situation.task and tools[situation.task.tool]
    if not (named and pending and named.writes) or named.skill == pending.skill or heard.mentions:
        return False
    params = [taker(pending, one) for one in message.about(intents.INFORM).mentions]
    return bool(params) and all(param and param.kind is bool for param in params)


def is_bare(message: Message, situation: Situation) -> bool:
    """Only values or a position. With anything more, as in "the first one stays", the task must wait for a yes."""
    position = find_position(message.text) if situation.options else None
    spans = [*message.mentions, *([position] if position else [])]
    rest = [one for at, one in enumerate(message.text) if not any(span.start <= at < span.end for span in spans)]
    return bool(spans) and message.doubt < 1 and not any(one.isalnum() or one in "?？" for one in rest)


def with_option(heard: Understanding, situation: Situation) -> Understanding:
    """ "The 2nd" is an option while options are on offer, unless it is part of a date among other values."""
    if heard.option is not None or not situation.options or not (position := find_position(heard.text)):
        return heard
    others = tuple(mention for mention in heard.mentions if not mention.overlaps(position))
    rivals = [mention for mention in heard.mentions if mention.overlaps(position) and mention.entity != "number"]
    if any(others or rival.start < position.start - 4 or rival.end > position.end for rival in rivals):
        return heard
    return replace(heard, option=position.value + (len(situation.options) + 1) * (position.value < 0), mentions=others)


def as_reply(heard: Understanding, situation: Situation, tools: Mapping[str, Tool]) -> Understanding:
    if situation.unsure and (meant := _meant(heard, situation.unsure, situation.offer)):
        return replace(situation.unsure, intent=meant, alternatives=(), about={"by": "choice"})
    asking = next(iter(situation.steps), situation.task)  # in a plan, the step that asked
    if asking and situation.asked and (answer := _verbatim(heard, tools[asking.tool], situation.asked)):
        return answer
    if situation.suggested and heard.decision == "yes" and not (heard.mentions or heard.offer or situation.unsure):
        return replace(heard, intent=situation.suggested.tool, sure=True)
    values = [mention for mention in heard.mentions if mention.role != "old"]
    named = tools.get(heard.intent)
    if named and _is_for_a_step(heard, named, situation, tools):
        return replace(heard, intent=intents.INFORM)
    if situation.task and named and named.amends and values:
        # "Change it to a twin" corrects a booking that is being made; it does not ask to change an older one.
        pending, held = tools[situation.task.tool], situation.task.arguments.values()
        describing = [one for one in heard.mentions if one.role == "old" or identifies(named, one)]
        rejects_held = all(one.value in held or one.entity == "time" for one in describing)
        covers = not pending.record_param or named.params.keys() < pending.params.keys()
        if covers and rejects_held and all(takes(pending, mention) for mention in values):
            return replace(heard, intent=intents.INFORM)
    if situation.focus and not (situation.task or situation.options or heard.offer):
        return _following_on(heard, values, situation.focus, tools)
    return heard


def _verbatim(heard: Understanding, tool: Tool, asked: str) -> Understanding | None:
    """ "What is it about?" may be answered with any words, short of a question or a sure request for something else."""
    param, text = tool.params.get(asked), heard.text.strip().rstrip(".。")
    if not (param and param.verbatim and text) or heard.offer or text.endswith(("?", "？")):
        return None
    is_other = heard.sure or heard.intent in (*intents.REPLIES, intents.HANDOFF, intents.TRY_AGAIN)
    if is_other and heard.intent not in (intents.INFORM, intents.OUT_OF_SCOPE, "remark"):
        return None
    if any(takes(tool, one) and not identifies(tool, one) and one.text != text for one in heard.mentions):
        return replace(heard, intent=intents.INFORM, sure=False)  # "about the fair" marks its own value
    whole = Mention(param.entity, text, 0, len(heard.text), text, param.role)
    return replace(heard, intent=intents.INFORM, sure=False, mentions=(whole,), conditions=(), asides=(), pointer=None)


def _is_for_a_step(heard: Understanding, named: Tool, situation: Situation, tools: Mapping[str, Tool]) -> bool:
    """An answer about one step, or a correction of one, leaves the rest of the plan standing."""
    if situation.asked and any(step.tool == named.name for step in situation.steps):
        return True
    corrects = named.amends and heard.mentions and not any(identifies(named, one) for one in heard.mentions)
    return bool(corrects) and any(
        all(takes(tools[step.tool], one) for one in heard.mentions) for step in situation.steps
    )


def _following_on(
    heard: Understanding, values: Sequence[Mention], focus: Task, tools: Mapping[str, Tool]
) -> Understanding:
    """A reply with no form to take it may still ask for a write. That write always waits for a yes."""
    last = tools[focus.tool]
    if heard.decision == "yes" and last.leads_to and not values:  # "do it", after a quote
        return replace(heard, intent=last.leads_to, sure=False)
    if heard.intent != intents.INFORM or not values:
        return heard
    if last.writes and focus.conditions and all(takes(last, mention) for mention in values):  # "a twin, then"
        return replace(heard, intent=last.name, sure=False, continues=True)
    if last.writes or not any(takes(last, mention) for mention in values):  # "three nights", just after booking
        amendment = _amendment(focus, values, tools)
        return replace(heard, intent=amendment.name, sure=False) if amendment else heard
    return heard


def _meant(heard: Understanding, unsure: Understanding, offer: str | None) -> str | None:
    """The answer to "did you mean A or B?"."""
    if heard.offer not in (None, offer):
        return None
    if heard.decision == "yes" and len(unsure.alternatives) == 1:
        return unsure.alternatives[0]
    if heard.intent == intents.INFORM and heard.option and 0 < heard.option <= len(unsure.alternatives):
        return unsure.alternatives[heard.option - 1]
    return heard.intent if heard.intent in unsure.alternatives and not heard.mentions + heard.conditions else None


def language_of(heard: Understanding, current: str | None) -> str | None:
    """The language of the words around the values. A short reply keeps the conversation's."""
    prose = heard.text
    for mention in reversed(heard.mentions):
        if not HAN.search(mention.text):
            prose = f"{prose[: mention.start]} {prose[mention.end :]}"
    characters, words = len(HAN.findall(prose)), len(LATIN_WORD.findall(prose))
    is_reply = current and heard.intent in (*intents.REPLIES, intents.THANKS, intents.UNSURE)
    only_values = characters <= sum(len(HAN.findall(mention.text)) for mention in heard.mentions)
    if characters and characters * 1.5 >= words and not (only_values and words >= WORDS_TO_SWITCH):
        return current if is_reply and only_values else "zh"
    return "en" if words >= (WORDS_TO_SWITCH if is_reply else 2 if current else 1) else current
