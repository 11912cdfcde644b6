from dataclasses import replace

from steward.understanding.model.encoder import MULTILINGUAL
from steward.understanding.precedence import Precedence
from steward.understanding.training.corpus import Corpus
from steward.understanding.training.examples import Example
from steward.understanding.vocabulary import Vocabulary

OURS = [Example(text, "out_of_scope") for text in ("get me a taxi", "帮我叫辆出租车", "how tall is Everest")]
STOCK = Corpus(OURS, Vocabulary({}), {}, [], {"core": OURS})


def test_only_our_examples_that_are_like_the_projects_own_give_way(tmp_path):
    own = [Example("call a taxi for me", "call_taxi"), Example("cancel my taxi", "out_of_scope")]
    kept = Precedence.train(replace(STOCK, examples=[*OURS, *own]), ["core"], str, MULTILINGUAL, tmp_path)
    assert kept.examples == [OURS[2], *own]
    assert list(Precedence(tmp_path).weighed({"out_of_scope": 0.9, "call_taxi": 0.1})) == ["call_taxi", "out_of_scope"]


def test_a_project_with_no_intent_of_its_own_is_left_alone(tmp_path):
    assert Precedence.train(STOCK, ["core"], str, MULTILINGUAL, tmp_path) is STOCK
    assert Precedence(tmp_path).odds == {}
