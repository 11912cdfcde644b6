import json
from pathlib import Path

import numpy as np
import pytest

from steward.understanding.model.classifier import Classifier
from steward.understanding.model.encoder import MULTILINGUAL, load_encoder
from steward.understanding.training.examples import read_examples

CITIES = ["Paris", "Rome", "Oslo", "Lima", "上海", "北京"]
FORMS = {
    "book": ["book a room in {}", "我要订{}的房间"],
    "cancel": ["cancel my stay in {}", "取消{}的订单"],
    "keep": ["don't cancel my stay in {}", "不要取消{}的订单"],
}
ROWS = [(form.format(city), label) for label, forms in FORMS.items() for form in forms for city in CITIES]
TEXTS, LABELS = zip(*ROWS, strict=True)


@pytest.fixture(scope="module")
def classifier():
    return Classifier.train(TEXTS, LABELS, encoders=())


def best(classifier, text):
    return next(iter(classifier.probabilities(text)))


@pytest.mark.parametrize(
    ("text", "label"),
    [("bok a room in Cairo", "book"), ("取消杭州的订单", "cancel"), ("不要取消杭州的订单", "keep")],
)
def test_new_sentences_get_their_label(classifier, text, label):
    assert best(classifier, text) == label


def test_probabilities_are_ranked_and_agree_with_predict(classifier):
    ranked = classifier.probabilities("cancel my stay")
    assert list(ranked.values()) == sorted(ranked.values(), reverse=True)
    assert sum(ranked.values()) == pytest.approx(1)
    assert classifier.predict(["book", "cancel my stay"])[1] == pytest.approx([ranked[n] for n in classifier.labels])
    assert classifier.predict([]).shape == (0, 3)


def test_case_width_script_and_spacing_do_not_matter(classifier):
    assert classifier.probabilities(" ＤＯＮ’Ｔ  取消訂單") == classifier.probabilities("don't 取消订单")


@pytest.mark.parametrize("text", ["", "zqx vwj", "\ufffd", "!" * 100_000], ids=["empty", "strange", "broken", "long"])
def test_nonsense_gets_no_confident_answer(classifier, text):
    assert max(classifier.probabilities(text).values()) < 0.7


def test_punctuation_and_emoji_are_evidence():
    classifier = Classifier.train(["ok", "ok?", "👍", "👎"], ["yes", "question", "yes", "no"], ())
    assert [best(classifier, text) for text in ["ok ok", "sure?", "👎👎"]] == ["yes", "question", "no"]


def test_one_example_a_label_is_enough():
    classifier = Classifier.train(["hello", "goodbye"], ["greet", "leave"], ())
    assert [best(classifier, "hello there"), best(classifier, "goodbye now")] == ["greet", "leave"]


def test_labels_that_cannot_be_learned_give_low_confidence():
    labels = np.random.default_rng(0).choice(["a", "b"], 200).tolist()
    texts = [f"message {number}" for number in range(200)]
    assert Classifier.train(texts, labels, ()).predict(texts).max() < 0.75


def test_a_group_is_held_out_whole():
    secrets = [f"{letter * 5}" for letter in "abcdefghijklmnopqrstuvwx"]
    texts = [f"{secret} {number}" for secret in secrets for number in range(6)]
    targets = np.repeat(np.arange(len(secrets)) % 2, 6)

    def held_out_accuracy(groups):
        return (Classifier.train(texts, list(map(str, targets)), (), groups).held_out.argmax(1) == targets).mean()

    assert held_out_accuracy(None) > 0.95
    assert held_out_accuracy(np.repeat(secrets, 6)) < 0.7


def test_training_is_repeatable(classifier):
    assert np.array_equal(Classifier.train(TEXTS, LABELS, ()).predict(TEXTS), classifier.predict(TEXTS))


def test_training_refuses_one_label_and_uneven_lists():
    with pytest.raises(ValueError, match="at least two labels, and got greet"):
        Classifier.train(["hi", "hello"], ["greet", "greet"], ())
    with pytest.raises(ValueError, match="2 texts, 1 labels"):
        Classifier.train(["hi", "hello"], ["greet"], ())


def test_a_saved_classifier_answers_the_same(classifier, tmp_path):
    classifier.save(tmp_path / "new")
    assert Classifier.load(tmp_path / "new").probabilities("取消 Rome") == classifier.probabilities("取消 Rome")


@pytest.mark.parametrize("change", [{"format": 0}, {"labels": ["book"]}])
def test_a_stale_classifier_is_refused(classifier, tmp_path, change):
    classifier.save(tmp_path)
    file = tmp_path / "classifier.json"
    file.write_text(json.dumps(json.loads(file.read_text()) | change))
    with pytest.raises(ValueError, match="train it again"):
        Classifier.load(tmp_path)


def test_the_default_encoders_carry_english_examples_over_to_chinese(tmp_path):
    texts = ["is it going to rain", "how cold is it outside", "I am hungry", "where can I get dinner"]
    Classifier.train(texts, ["weather", "weather", "food", "food"]).save(tmp_path)
    classifier = Classifier.load(tmp_path)
    assert [best(classifier, "明天会下雪吗"), best(classifier, "我想吃午饭")] == ["weather", "food"]


def test_a_sure_answer_spares_the_second_encoder_and_survives_saving(tmp_path, monkeypatch):
    examples = read_examples(Path(__file__).parents[1] / "nlu" / "valid_en.yml")
    examples = [one for one in examples if one.intent in ("ask_policy", "cancel_order", "affirm")]
    Classifier.train([one.text for one in examples], [one.intent for one in examples]).save(tmp_path)
    classifier, second, asked = Classifier.load(tmp_path), load_encoder(MULTILINGUAL), []
    encode = second.encode
    monkeypatch.setattr(second, "encode", lambda texts: asked.extend(texts) or encode(texts))
    assert next(iter(classifier.probabilities("please cancel my reservation"))) == "cancel_order" and not asked
    mixed = ["yes, is there a cancel policy", "cancel breakfast", "fine to cancel?", "ok is parking fine"]
    classifier.predict(mixed)
    assert asked and set(asked) <= set(mixed)
