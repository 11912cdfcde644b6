"""Training redoes a stage only when it must, and the cache never stops it."""

import pytest

from steward.understanding import stages
from steward.understanding.stages import Stages
from steward.understanding.tagger import Sentence, Tagger


@pytest.fixture
def train(tmp_path, monkeypatch):
    monkeypatch.setenv("STEWARD_CACHE", str(tmp_path / "cache"))
    done = []

    def stage(text, _encoders, folder):
        done.append(text)
        (folder / "learnt").write_text(text)

    def run(*texts):
        for text in texts:
            with Stages.into(tmp_path / "model") as running:
                running.run(stage, text, encoders=())
            assert (tmp_path / "model" / "learnt").read_text() == text
        return done

    monkeypatch.setattr(stage, "__module__", "steward.understanding.tagger")
    return run


def test_a_stage_runs_once_for_the_same_inputs(train):
    assert train("a", "b", "a") == ["a", "b"]


def test_a_damaged_result_is_made_again(train, tmp_path):
    train("a")
    [kept] = (tmp_path / "cache" / "stages").iterdir()
    kept.write_bytes(kept.read_bytes()[:20])
    assert train("a", "a") == ["a", "a"]


def test_the_cache_is_bounded(train, tmp_path, monkeypatch):
    monkeypatch.setattr(stages, "KEPT_BYTES", 300)
    train(*"abcde")
    assert 0 < sum(file.stat().st_size for file in (tmp_path / "cache" / "stages").iterdir()) <= 300


def test_training_needs_no_cache(train, tmp_path):
    (tmp_path / "cache").touch()
    assert train("a", "a") == ["a", "a"]


@pytest.mark.usefixtures("train")
def test_a_failure_in_the_worker_fails_the_training(tmp_path):
    with pytest.raises(TypeError), Stages.into(tmp_path) as running:
        running.start(Tagger.train, [Sentence("hello", None, ())], (), "tagger.crf")
