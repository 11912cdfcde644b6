"""Draws which intents are taken for which."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

import numpy as np
from matplotlib.figure import Figure
from matplotlib.font_manager import FontProperties, findfont, fontManager, get_font

from steward.devtools.evaluation.metrics import Answer, accuracy

MOST_INTENTS = 30  # more would be unreadable
RIGHT_COLOUR = "#e3ebe6"


def plot_confusion(answers: Sequence[Answer]) -> Figure:
    """A confusion matrix in which only misses are shaded by count, since right answers would drown them."""
    pairs = Counter((each.expected, each.expected if each.right else each.intent) for each in answers)
    labels = _most_confused(pairs)
    counts = np.array([[pairs[expected, given] for given in labels] for expected in labels])
    diagonal = np.eye(len(labels), dtype=bool)
    misses = np.where(diagonal, 0, counts)
    darkest = max(misses.max(), 3)

    side = 3.5 + 0.28 * len(labels) + 0.06 * min(max(map(len, labels)), 50)
    figure = Figure((side, side), dpi=110, constrained_layout=True)
    axes = figure.subplots()
    edges = np.arange(len(labels) + 1) - 0.5
    axes.pcolormesh(edges, edges, np.ma.masked_equal(misses, 0), cmap="Oranges", vmin=-darkest / 5, vmax=darkest)
    for row, column in np.argwhere(counts):
        box = {"facecolor": RIGHT_COLOUR, "edgecolor": "none", "pad": 2} if row == column else None
        ink = "white" if misses[row, column] > 0.6 * darkest else "black"
        axes.text(column, row, counts[row, column], ha="center", va="center", size=8, color=ink, bbox=box)

    font = _font_for("".join(labels))
    names = [label[:50].replace("$", r"\$") for label in labels]
    places = np.arange(len(labels))
    axes.set_xticks(places, names, rotation=90, family=font, size=9)
    axes.set_yticks(places, names, family=font, size=9)
    axes.set_xticks(edges, minor=True)
    axes.set_yticks(edges, minor=True)
    axes.grid(which="minor", color="#eeeeee")
    axes.tick_params(which="both", length=0)

    title = f"{accuracy(answers):.1%} of {len(answers)} right"
    if (total := len({label for pair in pairs for label in pair})) > len(labels):
        wrong = sum(not answer.right for answer in answers)
        title += f"\nThe {len(labels)} most confused of {total} intents, with {misses.sum()} of the {wrong} misses"
    axes.set(title=title, xlabel="Predicted", ylabel="Expected", ylim=(edges[-1], edges[0]), aspect="equal")
    return figure


def _most_confused(pairs: Counter[tuple[str, str]]) -> list[str]:
    ranked = sorted(pairs, key=lambda pair: (pair[0] == pair[1], -pairs[pair], pair))
    return sorted(list(dict.fromkeys(label for pair in ranked for label in pair))[:MOST_INTENTS])


def _font_for(text: str) -> str:
    """The default font, or an installed one with the characters that it lacks, such as Chinese."""
    default = FontProperties()
    fonts = [(default.get_name(), findfont(default)), *((font.name, font.fname) for font in fontManager.ttflist)]
    needed = set(map(ord, text))
    return str(next((name for name, file in fonts if needed <= get_font(file).get_charmap().keys()), fonts[0][0]))
