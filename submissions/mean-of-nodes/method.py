"""A whole method. Try it with: igibench run examples/my_method.py:MeanOfNodes --on quick"""

import numpy as np
from sklearn.linear_model import LogisticRegression

from igibench import NotApplicable


def features(graphs):
    """Each node's own features, beside the mean of its neighbours'."""
    source, target = graphs.edge_index
    around = np.zeros_like(graphs.x)
    np.add.at(around, source, graphs.x[target])
    return np.hstack([graphs.x, around / np.maximum(graphs.degree, 1)[:, None]])


class MeanOfNodes:
    """Learn to classify a graph by its average node, then ask about single nodes."""

    def fit(self, train, valid, context):
        if context.label_kind != "class":
            raise NotApplicable("It needs graph labels that are classes.")
        means = np.add.reduceat(features(train), train.ptr[:-1]) / train.sizes[:, None]
        self.model = LogisticRegression(C=10, max_iter=1000)
        self.model.fit(means[train.labelled], train.y[train.labelled])

    def predict(self, graphs):
        return self.model.decision_function(features(graphs))
