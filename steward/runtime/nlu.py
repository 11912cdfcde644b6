"""Our components for Rasa's NLU pipeline."""

from __future__ import annotations

from contextlib import AbstractContextManager, nullcontext
from dataclasses import replace
from typing import Any, ClassVar
from zoneinfo import ZoneInfo

from rasa.engine.graph import ExecutionContext, GraphComponent
from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.engine.storage.resource import Resource
from rasa.engine.storage.storage import ModelStorage
from rasa.nlu.classifiers.classifier import IntentClassifier
from rasa.nlu.tokenizers.tokenizer import Token, Tokenizer
from rasa.shared.core.events import BotUttered, UserUttered
from rasa.shared.core.trackers import DialogueStateTracker
from rasa.shared.nlu.training_data.message import Message
from rasa.shared.nlu.training_data.training_data import TrainingData

from steward.assistant import current, tools_of
from steward.dialogue.slots import state_of
from steward.kernel.accounts.budgets import Payer, charged_to
from steward.kernel.io.decoding import well_formed
from steward.llm.context import masked_situation
from steward.runtime.bot import forms, payloads
from steward.runtime.bot.entities import Entity, EntityRules
from steward.runtime.model import recognition, versions
from steward.runtime.serving import rasa_channels
from steward.runtime.trackers import ConversationTracker
from steward.settings import Settings
from steward.understanding.archive import language_digest
from steward.understanding.controls import Control
from steward.understanding.model.encoder import DEFAULT_ENCODERS
from steward.understanding.model.tokens import words
from steward.understanding.reading import Reading
from steward.understanding.recognizers import base
from steward.understanding.situation import Situation, as_words
from steward.understanding.training.corpus import Corpus
from steward.understanding.training.examples import Example
from steward.values.mention import Mention

WARM_UP = "Hello 你好"


@DefaultV1Recipe.register(DefaultV1Recipe.ComponentType.MESSAGE_TOKENIZER, is_trainable=False)
class SpacyWords(Tokenizer):
    """spaCy's tokens for Chinese, English and mixed text, with offsets that hold. No spaCy model is needed."""

    @staticmethod
    def get_default_config() -> dict[str, Any]:
        return {"intent_tokenization_flag": False, "intent_split_symbol": "_", "token_pattern": None}

    def tokenize(self, message: Message, attribute: str) -> list[Token]:
        text = message.get(attribute)
        return [Token(word.text, word.start) for word in words(well_formed(text))] or [Token(text, 0)]


class Recognizer(GraphComponent, IntentClassifier):
    """Sets the intent, the entities and the `Reading`, reading the message in its conversation."""

    kind: ClassVar[str]

    @classmethod
    def chosen(cls) -> str:
        """Return the recogniser's name.

        STEWARD_RECOGNIZER overrides config.yml, so that a trained model can be served with another recogniser.
        """
        return Settings.from_environment().recognizer or cls.kind

    def __init__(
        self,
        config: dict[str, Any],
        storage: ModelStorage,
        resource: Resource,
        recognizer: base.Recognizer | None = None,
    ) -> None:
        self._config, self._storage, self._resource, self._recognizer = config, storage, resource, recognizer
        self._settings, self._tools = Settings.from_environment(), tools_of()
        self._chosen = self.chosen()
        self._versions: versions.Versions = {}
        self._entities = EntityRules()

    @staticmethod
    def get_default_config() -> dict[str, Any]:
        return {"encoders": list(DEFAULT_ENCODERS)}

    @classmethod
    def create(
        cls,
        config: dict[str, Any],
        model_storage: ModelStorage,
        resource: Resource,
        execution_context: ExecutionContext,
    ) -> Recognizer:
        return cls(config, model_storage, resource)

    @classmethod
    def load(
        cls,
        config: dict[str, Any],
        model_storage: ModelStorage,
        resource: Resource,
        execution_context: ExecutionContext,
        **_: Any,
    ) -> Recognizer:
        rasa_channels.guard_rasas_server()  # every model has a recogniser, and is loaded before its server listens
        with model_storage.read_from(resource) as folder:
            recognizer = recognition.load(cls.chosen(), tools_of(), folder)
            trained, entities = versions.trained_in(folder.parent), EntityRules.load(folder)
        recognizer.local.read(WARM_UP, Situation(Settings.from_environment().now()))
        words(WARM_UP)
        loaded = cls(config, model_storage, resource, recognizer)
        loaded._versions = versions.together(trained, cls.chosen(), loaded._tools, loaded._settings)
        loaded._entities = entities
        return loaded

    @classmethod
    def fingerprint_addon(cls, config: dict[str, Any]) -> str:
        """Add the reading code and data to Rasa's cache key.

        Rasa's cache knows this class, but not the modules and data files behind it.
        """
        return cls.chosen() + language_digest(Settings.from_environment().data)

    def train(self, training_data: TrainingData) -> Resource:
        corpus = Corpus.read(self._settings.data, [_example(message) for message in training_data.intent_examples])
        with self._storage.write_to(self._resource) as folder:
            recognition.train(self._chosen, corpus, self._tools, self._config["encoders"], folder)
            EntityRules.of(training_data.entity_synonyms, corpus, self._tools).save(folder)
        return self._resource

    def process(self, messages: list[Message], tracker: DialogueStateTracker | None = None) -> list[Message]:
        for message in messages:
            sent = well_formed(message.get("text") or "")
            message.set("text", text := as_words(sent))
            situation = self._situation(text, tracker)
            metadata = message.get("metadata") or {}
            if given := metadata.get("control"):
                control, preferred = Control.checked(given, self._tools), getattr(tracker, "language", None)
                heard = control.reading(text, situation.language, preferred or metadata.get("page"))
                entities = heard.entities
            else:
                button = payloads.pressed(sent, tracker, situation, self._tools)
                heard, entities = button or self._read(message, situation, tracker)
            message.set("grounds", {"versions": self._versions, "situation": situation.to_json()}, add_to_output=True)
            intent = {"name": heard.intent, "confidence": heard.confidence}
            ranking = [{"name": name, "confidence": chance} for name, chance in heard.about.get("ranking", {}).items()]
            message.set("intent", intent, add_to_output=True)
            message.set("intent_ranking", ranking or [intent], add_to_output=True)
            message.set("entities", entities, add_to_output=True)
            message.set("understanding", heard.to_json(), add_to_output=True)
            if isinstance(tracker, ConversationTracker):
                message.set("conversation_version", tracker.version, add_to_output=True)
        return messages

    def _read(
        self, message: Message, situation: Situation, tracker: DialogueStateTracker | None
    ) -> tuple[Reading, list[Entity]]:
        assert self._recognizer, "Rasa loads a component before it uses it"
        text, earlier = message.get("text"), message.get("entities", [])
        spelt, mappings = self._entities.spelt_in(text), forms.awaited(tracker, self._tools)
        with _charged_to_user_of(tracker):
            if mappings:
                found = [one["entity"] for one in (*earlier, *spelt)]
                heard = forms.read_answer(self._recognizer, text, situation, mappings, found)
            else:
                heard = self._recognizer.read(text, situation)
        ours = heard.entities if heard.intent in self._tools else [*heard.entities, *spelt]
        return heard, self._entities.joined(earlier, ours, forms.entities_of(mappings))

    def _situation(self, text: str, tracker: DialogueStateTracker | None) -> Situation:
        now = self._settings.now()
        if tracker is None:
            return Situation(now)
        state = state_of(tracker.current_slot_values(), self._tools)
        if isinstance(tracker, ConversationTracker):
            now = now.astimezone(ZoneInfo(tracker.timezone))
            state.language = tracker.language or state.language
        spoken = [event for event in tracker.events if isinstance(event, UserUttered | BotUttered) and event.text]
        situation = state.situation(
            now, tuple(("user" if one.type_name == "user" else "assistant", one.text) for one in spoken)
        )
        if not isinstance(tracker, ConversationTracker):
            return situation
        names, off = current().evidence(tracker.owner, now, text, with_names=self._chosen != "rules")
        if self._chosen in versions.WITH_LLM:
            situation = masked_situation(situation, current().privacy(tracker.owner))
        return replace(situation, names=names, turned_off=off)


classifier = DefaultV1Recipe.register(DefaultV1Recipe.ComponentType.INTENT_CLASSIFIER, is_trainable=True)


@classifier
class RulesRecognizer(Recognizer):
    """Whole-sentence templates. It needs no download."""

    kind = "rules"


@classifier
class VectorRecognizer(Recognizer):
    """The tuned reader, and heads on `encoders` for a project's own examples."""

    kind = "vector"


@classifier
class LlmRecognizer(Recognizer):
    """An OpenAI-compatible model, with the vector recogniser behind it."""

    kind = "llm"


@classifier
class CascadeRecognizer(Recognizer):
    """The vector recogniser, and an LLM only where that is unsure."""

    kind = "cascade"


@classifier
class StudentRecognizer(Recognizer):
    """The distilled classifier that STEWARD_STUDENT names."""

    kind = "student"


def _charged_to_user_of(tracker: DialogueStateTracker | None) -> AbstractContextManager[None]:
    if not isinstance(tracker, ConversationTracker):  # only the operator parses outside a conversation
        return nullcontext()
    return charged_to(Payer(current().database, tracker.owner, tracker.sender_id))


def _example(message: Message) -> Example:
    text = message.get("text")
    marks = [
        Mention(
            one["entity"],
            one.get("group", text[one["start"] : one["end"]]),  # a mark's `value` is among the synonyms
            one["start"],
            one["end"],
            text[one["start"] : one["end"]],
            one.get("role"),
            is_fixed="group" in one,
        )
        for one in message.get("entities", [])
    ]
    return Example(text, message.get("intent"), tuple(marks))
