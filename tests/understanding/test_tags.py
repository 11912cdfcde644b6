import numpy as np
import pytest

from steward.understanding.model.reader import Words
from steward.understanding.model.tags import OUTSIDE, decode
from steward.values.mention import Mention

TEXT, TAGS = "in Oslo", [OUTSIDE, "city::", "city:old:"]
LISTED = [Mention("city", "Oslo", 3, 7, "Oslo")]


def tagged(chances, values):
    nothing = np.zeros(2)
    words = Words([(0, 2), (3, 7)], np.ones(2), *[nothing] * 5)
    return decode(TEXT, words, TAGS, np.log([[0.998, 0.001, 0.001], chances]), values, ())


def test_a_listed_name_is_no_doubt_whether_or_not_it_is_tagged():
    assert tagged([0.5, 0.49, 0.01], LISTED).confidence == pytest.approx(0.99)


def test_an_unlisted_name_or_a_role_still_is():
    assert tagged([0.5, 0.49, 0.01], []).confidence == pytest.approx(0.5)
    assert tagged([0.3, 0.3, 0.4], LISTED).confidence == pytest.approx(0.6)
