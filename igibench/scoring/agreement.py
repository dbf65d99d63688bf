"""How well predicted classes agree with true ones, in many groups at once."""

from __future__ import annotations

import numpy as np

from igibench.graphs import Array
from igibench.scoring.ranking import ratio


def agreement(truth: Array, guess: Array, group: Array, classes: int) -> dict[str, float]:
    """The mean over groups of accuracy, macro F1, mean IoU, NMI and ARI.

    Each is what scikit-learn gives on one group. Groups without items are left out.
    """
    filled = np.bincount(group) > 0
    group, count = (np.cumsum(filled) - 1)[group], int(filled.sum())
    cells, joint = np.unique((group * classes + truth) * classes + guess, return_counts=True)
    row, column = np.divmod(cells, classes)
    owner = row // classes
    column += owner * classes

    def by_class(at: Array, counts: Array) -> Array:
        return np.bincount(at, counts, count * classes).reshape(count, classes)

    true, guessed = by_class(row, joint), by_class(column, joint)
    right = by_class(row, joint * (row == column))
    size = true.sum(axis=1)

    def entropy(counts: Array) -> Array:
        share = counts / size[:, None]
        return -(share * np.log(np.where(counts > 0, share, 1))).sum(axis=1)

    lift = joint * size[owner] / (true.ravel()[row] * guessed.ravel()[column])
    information = np.bincount(owner, joint * np.log(lift)) / size
    nmi = ratio(2 * information, entropy(true) + entropy(guessed))

    both, pairs = np.bincount(owner, _pairs(joint)), _pairs(size)
    in_truth, in_guess = _pairs(true).sum(axis=1), _pairs(guessed).sum(axis=1)
    ari = ratio(
        2 * (both * pairs - in_truth * in_guess),
        in_truth * (pairs - in_guess) + in_guess * (pairs - in_truth),
    )
    figures = {
        "accuracy": right.sum(axis=1) / size,
        "macro_f1": np.nanmean(ratio(2 * right, true + guessed), axis=1),
        "mean_iou": np.nanmean(ratio(right, true + guessed - right), axis=1),
        # These are 0 / 0 only where both sides make the same trivial partition.
        "nmi": np.nan_to_num(nmi, nan=1).clip(0, 1),
        "ari": np.nan_to_num(ari, nan=1),
    }
    return {name: float(values.mean()) for name, values in figures.items()}


def _pairs(counts: Array) -> Array:
    return counts * (counts - 1) / 2
