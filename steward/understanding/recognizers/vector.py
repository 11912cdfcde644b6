"""The default recogniser: the tuned reader, under the heads that were fitted for a project's own examples."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from pathlib import Path

from steward.kernel.modes import Effect
from steward.kernel.task import Doubt
from steward.kernel.tools.tool import Tool
from steward.understanding import intents
from steward.understanding.binding import takes
from steward.understanding.commands import POSITION
from steward.understanding.conditions import CONDITION
from steward.understanding.marking import filled, mended, only_listed, with_whole_names
from steward.understanding.model.analogy import Analogy, on_listed_values
from steward.understanding.model.classifier import Classifier
from steward.understanding.model.head import softmax
from steward.understanding.model.inputs import WINDOW, located, situation_cues
from steward.understanding.model.own import INTENTS, YESES, OwnIntents, TagHead
from steward.understanding.model.reader import Words, load_reader
from steward.understanding.model.tags import decode, entity_of
from steward.understanding.reading import Request
from steward.understanding.recognizers.base import Recognizer
from steward.understanding.recognizers.guessing import Guesser
from steward.understanding.recognizers.relevance import relevant_tools
from steward.understanding.recognizers.splitting import separate
from steward.understanding.situation import Situation
from steward.understanding.training.corpus import CORE, ELSEWHERE
from steward.understanding.vocabulary import QUANTITY, Vocabulary
from steward.values import bare_clocks, hour_ranges
from steward.values.mention import Mention, masked
from steward.values.when import When

STAYING = 4  # how much likelier a tool is while its skill is under discussion


@dataclass(frozen=True)
class Thresholds:
    accept: float = 0.45  # below it, Steward asks what was meant
    offer: float = 0.15  # a tool that is this likely is offered then
    near: float = 0.005  # and one that is this likely is named, where a request is out of scope
    sure: float = 0.9  # below it, in the intent or in any word's tag, the reading has a doubt
    sure_note: float = 0.75  # a note is shown back, and easily changed
    yes: float = 0.45  # for the product of the reader's chance and that of a classifier on n-grams
    reply: float = 0.6  # below it, a message with values is also read as if nothing were pending
    request: float = 0.35  # a word that is this likely to open another request is tried as one
    condition: float = 0.1  # an unmarked word that is this likely to be in a condition is a doubt


class VectorRecognizer(Recognizer):
    name = "vector"
    thresholds = Thresholds()

    def __init__(self, vocabulary: Vocabulary, tools: Mapping[str, Tool], model: str, folder: Path) -> None:
        super().__init__(vocabulary, tools, model)
        self._reader = load_reader()
        self._tuned_entities = set(map(entity_of, self._reader.tuning.tags)) - {CONDITION}
        self._tag_heads = TagHead.load_all(folder)
        self.tags = {tag for head in self._tag_heads.values() for tag in head.tags}
        self._yeses = {ends: Classifier.load(folder / name) for ends, name in YESES.items()}
        self._analogy = Analogy.load(folder)
        self._own = OwnIntents(folder) if (folder / INTENTS).exists() else None
        self._guesser = None
        if self._own and self._analogy.own:
            self._guesser = Guesser(vocabulary, tools.values(), self._analogy, folder, self._own.encoder)

    def requests(self, text: str, situation: Situation, meant: str | None = None) -> Sequence[Request]:
        values = self.vocabulary.values_in(text, situation.now)
        names, cues = located(text, situation.names), situation_cues(situation, self.tools)
        words = self._analogy.read(self._reader, text, values, names, cues)
        if not words.spans or (words.is_long and not any(map(str.isalnum, text))):
            return [Request(meant or intents.UNSURE, 0.0, text, about={"by": self.name})]
        parts = [] if meant else words.requests(values, self.thresholds.request)
        found = [self._part(text, part, values, situation) for part in parts] if len(parts) > 1 else []
        several = separate(found, self.tools)
        if self._are_requests(several):
            return [one.doubted(Doubt.LONG_MESSAGE) for one in several] if words.is_long else several
        whole = replace(self._request(text, words, values, situation, meant), text=text)
        if not meant and (values or whole.mentions) and (alone := self._read_alone(whole, situation)):
            return [alone]
        return [_no_yes(whole.doubted(Doubt.UNUSED_WORDS)) if several else whole]

    def chances(self, text: str, words: Words, values: Sequence[Mention], situation: Situation) -> dict[str, float]:
        """Return each intent's probability.

        A long request is judged by the stretch of it that most plainly asks for a tool.
        """
        starts = range(0, len(words.spans), WINDOW // 4) if words.is_long else ()
        stretches = [words[start : start + WINDOW // 2] for start in starts] or [words]
        tuned, translated = max(
            map(self._tuned, stretches),
            key=lambda both: max((one.get(name, 0) for one in both for name in self.tools), default=0),
        )
        tuned = self._staying(tuned, situation)
        start, end = words.spans[0][0], words.spans[-1][1]
        shifted = [replace(one, start=one.start - start, end=one.end - start) for one in values]
        if not self._own:
            return tuned
        favour = {name: self._favour(self.tools[name], values, situation) for name in self._analogy.own}
        return self._own.over(tuned, translated, masked(text[start:end], shifted), situation, favour)

    def _favour(self, tool: Tool, values: Sequence[Mention], situation: Situation) -> float:
        """How much likelier a project's own tool is while its skill is under discussion, or its values are named."""
        its = [one for one in self.tools.values() if one.skill == tool.skill]
        taken = {param.entity for one in its for param in one.params.values()} & self._analogy.entities.keys()
        is_topic = bool(situation.topic and self.tools.get(situation.topic.tool) in its)
        return float(STAYING ** (is_topic + any(one.entity in taken for one in values)))

    def _staying(self, chances: dict[str, float], situation: Situation) -> dict[str, float]:
        """Favour the tools of the skill under discussion.

        Tuning cannot learn that people stay with a skill, since it deals situations at random.
        """
        if not (topic := situation.topic and self.tools.get(situation.topic.tool)):
            return chances
        own = {name: chance for name, chance in chances.items() if name in self.tools}
        weighted = {name: one * STAYING ** (self.tools[name].skill == topic.skill) for name, one in own.items()}
        scale = sum(own.values()) / (sum(weighted.values()) or 1)
        return chances | {name: one * scale for name, one in weighted.items()}

    def _read_alone(self, reply: Request, situation: Situation) -> Request | None:
        """Read an unsure reply or a no as if nothing were pending.

        Return that if it is a plain request for the pending tool, or about another record by its id.
        """
        if not situation.task:
            return None
        bars = self.thresholds
        is_unsure = reply.confidence < (bars.sure if reply.intent == situation.task.tool else bars.reply)
        if not (is_unsure or reply.intent == intents.DENY):
            return None
        [alone, *more] = self.requests(reply.text, Situation(situation.now, names=situation.names))
        if more or alone.doubts or alone.intent not in self.tools:
            return None
        record, held = self.tools[alone.intent].record_param, situation.task.arguments.values()
        names_another = any(record and one.entity == record.entity and one.value not in held for one in alone.mentions)
        return alone if names_another or (is_unsure and alone.intent == situation.task.tool) else None

    def _part(self, text: str, words: Words, values: Sequence[Mention], situation: Situation) -> Request:
        """Read one of several requests. One that may be out of scope is read again alone, as its neighbours blur it."""
        part = self._request(text, words, values, situation)
        if part.intent != intents.OUT_OF_SCOPE or part.confidence >= self.thresholds.sure:
            return part
        [alone, *more] = self.requests(part.text, situation)
        is_plain = not more and alone.intent in self.tools and alone.confidence >= self.thresholds.sure
        return self._request(text, words, values, situation, alone.intent) if is_plain else part

    def _are_requests(self, parts: Sequence[Request]) -> bool:
        """Whether each asks for a tool, or plainly for something that Steward does not do."""
        ours = [one for one in parts if one.intent in self.tools]
        foreign = [
            one for one in parts if one.intent == intents.OUT_OF_SCOPE and one.confidence >= self.thresholds.sure
        ]
        return bool(ours) and len(ours + foreign) == len(parts) and (len(ours) == 1 or intents.PLAN in self.tools)

    def _tuned(self, words: Words) -> tuple[dict[str, float], dict[str, float]]:
        """The reader's chances, as they are and translated. A tool that the project lacks is out of its scope."""
        chances = dict(zip(self._reader.tuning.intents, softmax(words.intent_scores()).tolist(), strict=True))
        translated = self._analogy.translated(chances)
        lacking = [name for name in chances if name not in (*self.tools, *intents.SHARED)]
        for some in (chances, translated):
            some[intents.OUT_OF_SCOPE] += sum(map(some.pop, lacking))
        return chances, translated

    def _request(
        self, text: str, words: Words, values: Sequence[Mention], situation: Situation, meant: str | None = None
    ) -> Request:
        start, end, bars = words.spans[0][0], words.spans[-1][1], self.thresholds
        values = [one for one in values if start <= one.start < end]
        chances = self.chances(text, words, values, situation)
        ranking = {name: round(chances[name], 3) for name in sorted(chances, key=lambda name: -chances[name])[:3]}
        intent = meant or next(iter(ranking))
        about = {
            "by": self.name,
            "ranking": ranking,
            "tools": relevant_tools(chances, self.tools),
            "thresholds": asdict(bars),
        }
        request = Request(intent, chances.get(intent, 0), text[start:end], about=about)

        tool = self.tool_for(intent, situation)
        is_elsewhere = ELSEWHERE in self._tag_heads and (intent in intents.REPLIES or intent not in intents.SHARED)
        head = self._tag_heads[tool.skill if tool else ELSEWHERE if is_elsewhere else CORE]
        tagging = decode(
            text, words, head.tags, head.scores(text, words, self._reader.tuning), values, self._tuned_entities
        )
        values = only_listed(values, self.entities_for(intent, situation))
        tagged = on_listed_values(tagging.marks, values)
        marks = mended(text, with_whole_names(tagged, located(text, situation.names)), tool)
        is_mended = marks != tagged
        if not (situation.listed or situation.options):  # with no list in view, "the 2nd" is a date, and 两条 a count
            times = [one for one in values if one.entity == "time" or (tool and _counts(tool, one))]
            marks = [one for one in marks if one.entity != POSITION or not any(map(one.overlaps, times))]
        if tool and any(param.kind is When for param in tool.params.values()):
            values = bare_clocks(text, hour_ranges(text, values, situation.now), situation.now)
        request = filled(request, text, marks, values, situation.now)
        if self._guesser and tool and tool.name in self._analogy.own:
            held = situation.topic.arguments if situation.topic else {}
            request = self._guesser.completed(request, text, start, tool, held)
        sure = bars.sure_note if tool and tool.effect is Effect.NOTE else bars.sure
        doubts = {
            Doubt.LOW_CONFIDENCE: min(request.confidence, tagging.confidence) < sure or is_mended,
            Doubt.POSSIBLE_CONDITION: tagging.condition >= bars.condition,
            Doubt.LONG_MESSAGE: words.is_long,
        }
        request = request.doubted(*(doubt for doubt, applies in doubts.items() if applies))
        if not meant and self._support(intent, chances, situation) < bars.accept:
            likely = [name for name, chance in ranking.items() if name in self.tools and chance >= bars.offer]
            if likely or intent not in (intents.OUT_OF_SCOPE, *intents.REPLIES):
                return replace(request, intent=intents.UNSURE, alternatives=tuple(likely[:2]))
        if intent == intents.OUT_OF_SCOPE:
            least = dict.fromkeys(self._analogy.own, bars.offer)  # a project's own tools are never ruled out
            near = [name for name in ranking if name in self.tools and chances[name] >= least.get(name, bars.near)]
            return replace(request, alternatives=tuple(near[:1]))
        if intent != intents.AFFIRM or words.is_long or doubts[Doubt.POSSIBLE_CONDITION]:
            return _no_yes(request)
        # The encoder can overlook one small word, such as a "not", that n-grams do see.
        yeses = self._yeses[bool(tool and tool.ends and not situation.steps)]
        agreed = request.confidence * yeses.probabilities(request.text)[str(True)]
        return request if agreed >= bars.yes and not self._would_end(request, tool, situation) else _no_yes(request)

    def _would_end(self, yes: Request, pending: Tool | None, situation: Situation) -> bool:
        """Whether, read with nothing pending, it may ask to end the record that the proposal would make or change."""
        if not (pending and situation.proposed) or pending.ends or situation.steps:
            return False
        if not (ending := [one.name for one in self.tools.values() if one.ends and one.skill == pending.skill]):
            return False
        tuned, translated = self._tuned(self._reader.read(yes.text, (), (), ()))
        return sum((translated | tuned).get(name, 0) for name in ending) >= self.thresholds.offer

    def _support(self, intent: str, chances: Mapping[str, float], situation: Situation) -> float:
        """Sum the probabilities of the intents that come to the same.

        While a task is pending, an answer and a request to change it do; so do those to a read.
        """
        nothing = (intents.REMARK, intents.DENY)  # with nothing pending, neither asks for anything
        if intent in nothing and not situation.task:
            return sum(chances.get(name, 0) for name in nothing)
        skill = self.tools[situation.task.tool].skill if situation.task else None
        alike = [intents.INFORM, *(name for name, tool in self.tools.items() if tool.amends and tool.skill == skill)]
        alike += [situation.task.tool] if situation.task else []
        if not situation.task and situation.focus and not self.tools[situation.focus.tool].writes:
            alike.append(situation.focus.tool)
        return sum(chances.get(name, 0) for name in (alike if intent in alike else [intent]))


def _counts(tool: Tool, value: Mention) -> bool:
    return value.entity in ("number", QUANTITY) and takes(tool, value)


def _no_yes(request: Request) -> Request:
    return replace(request, intent=intents.HESITATE) if request.intent == intents.AFFIRM else request
