import json
import shutil
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from safetensors.numpy import load_file, save_file
from scipy.special import erf, softmax
from tokenizers import Tokenizer, models, pre_tokenizers, processors

from steward.understanding.model.encoder import MULTILINGUAL, Encoder, EncoderUnavailable, load_encoder
from steward.understanding.model.encoder_files import GRAPH, converted

VOCABULARY = ["[UNK]", "[CLS]", "book", "cancel", "a", "my", "room"]
WIDTH, HEADS = 32, 2
LAYER = "encoder.layer.0"


@pytest.fixture
def tiny(tmp_path, monkeypatch):
    """The folder of a one-layer BERT with random weights, and an empty cache."""
    monkeypatch.setenv("STEWARD_CACHE", str(tmp_path / "cache"))
    monkeypatch.delenv("STEWARD_ENCODERS", raising=False)
    folder = tmp_path / "tiny"
    folder.mkdir()
    random = np.random.default_rng(0)
    sizes = {"word": len(VOCABULARY), "position": 128, "token_type": 2}
    weights = {f"embeddings.{name}_embeddings.weight": random.normal(size=(n, WIDTH)) for name, n in sizes.items()}
    attention = ["attention.self.query", "attention.self.key", "attention.self.value", "attention.output.dense"]
    for name in [*attention, "intermediate.dense", "output.dense"]:
        weights[f"{LAYER}.{name}.weight"] = random.normal(0, 0.2, (WIDTH, WIDTH))
        weights[f"{LAYER}.{name}.bias"] = random.normal(0, 0.2, WIDTH)
    for name in ["embeddings", f"{LAYER}.attention.output", f"{LAYER}.output"]:
        weights[f"{name}.LayerNorm.weight"] = random.normal(1, 0.2, WIDTH)
        weights[f"{name}.LayerNorm.bias"] = random.normal(0, 0.2, WIDTH)
    save_file({name: value.astype(np.float32) for name, value in weights.items()}, folder / "model.safetensors")
    config = {"model_type": "bert", "hidden_act": "gelu", "hidden_size": WIDTH, "layer_norm_eps": 1e-12}
    (folder / "config.json").write_text(json.dumps(config | {"num_hidden_layers": 1, "num_attention_heads": HEADS}))
    tokenizer = Tokenizer(models.WordLevel({word: n for n, word in enumerate(VOCABULARY)}, "[UNK]"))
    tokenizer.pre_tokenizer = pre_tokenizers.Whitespace()
    tokenizer.post_processor = processors.TemplateProcessing("[CLS] $A", special_tokens=[("[CLS]", 1)])
    tokenizer.save(str(folder / "tokenizer.json"))
    return folder


def exact_vector(weights, ids):
    def dense(x, name):
        return x @ weights[f"{LAYER}.{name}.weight"].T + weights[f"{LAYER}.{name}.bias"]

    def norm(x, name):
        standard = (x - x.mean(1, keepdims=True)) / x.std(1, keepdims=True)
        return standard * weights[f"{name}.LayerNorm.weight"] + weights[f"{name}.LayerNorm.bias"]

    word, place, kind = (weights[f"embeddings.{n}_embeddings.weight"] for n in ("word", "position", "token_type"))
    x = norm(word[ids] + place[: len(ids)] + kind[0], "embeddings")
    parts = [np.hsplit(dense(x, f"attention.self.{name}"), HEADS) for name in ("query", "key", "value")]
    heads = [softmax(q @ k.T / np.sqrt(WIDTH / HEADS), axis=1) @ v for q, k, v in zip(*parts, strict=True)]
    x = norm(x + dense(np.hstack(heads), "attention.output.dense"), f"{LAYER}.attention.output")
    wide = dense(x, "intermediate.dense")
    mean = norm(x + dense(wide * (1 + erf(wide / np.sqrt(2))) / 2, "output.dense"), f"{LAYER}.output").mean(0)
    return mean / np.linalg.norm(mean)


def test_the_int8_graph_computes_what_bert_does(tiny):
    [vector] = load_encoder(tiny).encode(["cancel my room"])
    assert vector == pytest.approx(exact_vector(load_file(tiny / "model.safetensors"), [1, 3, 5, 6]), abs=0.01)


def test_a_vector_depends_on_neither_its_batch_nor_its_thread(tiny):
    texts = ["book a room", "cancel", "cancel my room", "", "book a room", "my " * 40] * 5
    together = Encoder(converted(str(tiny))).encode(texts)
    with ThreadPoolExecutor(4) as pool:
        alone = np.vstack(list(pool.map(load_encoder(tiny).encode, [[text] for text in texts])))
    assert together == pytest.approx(alone, abs=1e-6)


def test_long_and_absent_input_is_encoded(tiny):
    encoder = load_encoder(tiny)
    endless, cut = encoder.encode(["room " * 100_000, "room " * 127])
    assert endless == pytest.approx(cut, abs=1e-6)
    assert np.linalg.norm(cut) == pytest.approx(1)
    assert encoder.encode([]).shape == (0, WIDTH)


def test_a_caller_cannot_spoil_a_remembered_vector(tiny):
    load_encoder(tiny).encode(["book"])[:] = 0
    assert np.linalg.norm(load_encoder(tiny).encode(["book"])) == pytest.approx(1)


def test_an_encoder_is_loaded_once(tiny):
    assert load_encoder(tiny) is load_encoder(str(tiny))


def test_the_hub_is_not_asked_again_after_conversion(tiny, monkeypatch):
    asked = []
    monkeypatch.setattr("huggingface_hub.hf_hub_download", lambda _, file, revision: asked.append(file) or tiny / file)
    assert converted("someone/tiny") == converted("someone/tiny")
    assert asked == ["config.json", "tokenizer.json", "model.safetensors"]


def test_a_shelf_of_encoders_stands_in_for_the_hub(tiny, monkeypatch):
    monkeypatch.setenv("STEWARD_ENCODERS", str(tiny.parent))
    assert converted("someone/tiny") == converted(str(tiny))


def test_a_changed_folder_is_converted_again(tiny):
    before = converted(str(tiny))
    (tiny / "config.json").write_text((tiny / "config.json").read_text() + "\n")
    assert converted(str(tiny)) != before


def test_simultaneous_conversions_leave_one_whole_copy(tiny, tmp_path, monkeypatch):
    monkeypatch.delenv("STEWARD_CACHE")
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    with ThreadPoolExecutor(4) as pool:
        [folder] = set(pool.map(converted, [str(tiny)] * 4))
    assert list((tmp_path / "steward" / "encoders").iterdir()) == [folder]
    assert Encoder(folder).width == WIDTH


def test_an_unreachable_hub_is_one_line_of_advice(tiny, monkeypatch):
    def refuse(*_):
        raise ConnectionError("many\nlines")

    monkeypatch.setattr("huggingface_hub.hf_hub_download", refuse)
    with pytest.raises(EncoderUnavailable, match=r"^Cannot download .*HF_ENDPOINT.*STEWARD_ENCODERS/absent\.$"):
        load_encoder("someone/absent")


@pytest.mark.parametrize(
    ("damage", "advice"),
    [
        (shutil.rmtree, "is not a folder"),
        (lambda folder: (folder / "tokenizer.json").unlink(), "lacks tokenizer.json"),
        (lambda folder: (folder / "model.safetensors").write_text("a pointer"), "complete copy"),
        (lambda folder: (folder / "config.json").write_text('{"model_type": "mpnet"}'), "only BERT"),
        (lambda folder: (folder.parent / "cache").touch(), "set STEWARD_CACHE"),
        (lambda folder: (converted(str(folder)) / GRAPH).write_text("cut"), "delete that folder"),
    ],
)
def test_an_unusable_encoder_says_what_to_do(tiny, damage, advice):
    damage(tiny)
    with pytest.raises(EncoderUnavailable, match=advice):
        load_encoder(tiny)


def test_the_real_encoder_puts_a_translation_close():
    english, chinese, other = load_encoder(MULTILINGUAL).encode(["cancel my order", "取消我的订单", "nice weather"])
    assert english @ chinese > 0.85
    assert english @ other < 0.3
