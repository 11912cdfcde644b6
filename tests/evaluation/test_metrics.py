import pytest

from steward.devtools.evaluation.confusion import MOST_INTENTS, plot_confusion
from steward.devtools.evaluation.metrics import Answer, accuracy, calibration_error, macro_f1, out_of_scope_recall

ANSWERS = [
    Answer("a", "book", "book", 1.0),
    Answer("b", "book", "cancel", 0.9),
    Answer("c", "oos", "out_of_scope", 0.6),
    Answer("d", "oos", "book", 0.25),
    Answer("e", "cancel", "cancel", 0.6),
]


def test_the_figures_match_a_calculation_on_paper():
    assert accuracy(ANSWERS) == 3 / 5
    assert macro_f1(ANSWERS) == pytest.approx((1 / 2 + 2 / 3 + 2 / 3) / 3)
    assert out_of_scope_recall(ANSWERS) == 1 / 2
    assert calibration_error(ANSWERS) == pytest.approx((0.9 + 0.8 + 0.25) / 5)


def test_out_of_scope_recall_needs_such_rows():
    assert out_of_scope_recall(ANSWERS[:2]) is None


def test_a_plot_of_many_intents_keeps_the_confused_ones():
    answers = [Answer("", f"intent_{n}", f"intent_{n}", 1) for n in range(100)] + [Answer("", "y", "z", 1)]
    [axes] = plot_confusion(answers).axes
    names = [label.get_text() for label in axes.get_yticklabels()]
    assert (len(names), names[-2:]) == (MOST_INTENTS, ["y", "z"])
    assert "of 102 intents, with 1 of the 1 misses" in axes.get_title()
