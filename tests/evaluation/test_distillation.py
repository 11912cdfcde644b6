import pytest

from steward.devtools.evaluation.distill import LocalModel, distill, measure
from steward.devtools.evaluation.rows import Row

LABELS = {"red apple": "fruit", "green apple": "fruit", "red car": "vehicle", "fast car": "vehicle", "hm": None}
TEST = [Row("Fast  car", "vehicle"), Row("ripe apple", "fruit")]


class TableTeacher:
    def label(self, texts):
        return [LABELS.get(text) for text in texts]

    def size(self):
        return None


def test_the_student_learns_only_answered_texts_that_the_test_lacks():
    result = distill(TableTeacher(), [*LABELS, "red car"], TEST)
    assert (result.learned, result.withheld, result.unanswered) == (3, 1, 1)
    assert result.student.encoders == ()
    assert measure(LocalModel(result.student), TEST).accuracy == 1
    assert measure(TableTeacher(), TEST).accuracy == 0


@pytest.mark.parametrize(("texts", "cause"), [(["fast car"], "also a test text"), (["red apple"], "only fruit")])
def test_too_little_text_is_explained(texts, cause):
    with pytest.raises(ValueError, match=cause):
        distill(TableTeacher(), texts, TEST)
