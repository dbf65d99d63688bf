import numpy as np

from igibench import NotApplicable


class Coarse:
    """Whether the first feature is high, which stores small. Seed 4 fails."""

    def __init__(self, steps=1):
        self.steps = steps

    def fit(self, train, valid, context):
        if context.num_classes > 2:
            raise NotApplicable("It needs two classes.")
        if context.seed == 4:
            raise RuntimeError("This seed fails on purpose.")

    def predict(self, graphs):
        return np.stack([np.zeros(graphs.num_nodes), self.steps * (graphs.x[:, 0] > 1)], axis=1)

    def predict_graphs(self, graphs):
        return graphs.sizes
