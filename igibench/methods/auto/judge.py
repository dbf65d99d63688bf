"""Compare experts by how well they predict the validation graphs' labels."""

from collections.abc import Mapping

import numpy as np
from scipy.special import log_softmax

from igibench.graphs import Array

# How many standard errors of a paired difference make one expert clearly worse than another.
CLEAR = 2.5
# The share of a class that an exact expert may miss.
SLIPS = 0.02


def graph_losses(predictions: Array, y: Array) -> Array:
    """The cross-entropy of logits, or the squared error of real values, for each graph."""
    if predictions.ndim == 1:
        return (predictions - y) ** 2
    return -log_softmax(predictions, axis=1)[np.arange(len(y)), y]


def is_exact(losses: Array, y: Array) -> bool:
    """Whether nearly every graph of each class is given its label as the likeliest."""
    missed = [np.mean(losses[y == label] >= np.log(2)) for label in np.unique(y)]
    return len(missed) > 1 and bool(max(missed) <= SLIPS)


def clearly_worse(losses: Array, other: Array) -> bool:
    excess = losses - other
    return bool(excess.mean() > CLEAR * excess.std() / len(excess) ** 0.5)


def plausible(losses: Mapping[str, Array]) -> list[str]:
    """The experts that are not clearly worse than the best."""
    best = min(losses.values(), key=np.mean)
    return [name for name, each in losses.items() if not clearly_worse(each, best)]
