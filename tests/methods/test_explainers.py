"""What the explainers promise beyond finding planted nodes."""

from dataclasses import asdict

import numpy as np
import pytest
import torch
from torch.distributions import Bernoulli, kl_divergence
from toys import toy

from igibench import Context, Evaluator, IgibenchError, load
from igibench.methods.gnnexplainer import GNNExplainer
from igibench.methods.gsat import GSAT, _divergence
from igibench.methods.integrated_gradients import IntegratedGradients


def fitted(method, data):
    method.fit(*data.for_fit, Context(**asdict(data.task)))
    return method


@pytest.mark.parametrize("kind", [IntegratedGradients, GNNExplainer, GSAT])
def test_three_classes_are_ranked_whichever_graphs_come_along(kind):
    data = toy("majority", graphs=90, classes=3)
    method = fitted(kind(steps=100, batch_nodes=200), data)
    scores = method.predict(data.test)
    assert Evaluator(data).eval(scores)["score"] > 0.75
    alone = method.predict(data.test.take([0]))
    assert np.allclose(alone, scores[: len(alone)], atol=1e-3)


@pytest.mark.parametrize("kind", [GNNExplainer, GSAT])
def test_edge_scores_find_a_shape(kind):
    data = load("roles-house")
    method, graphs = fitted(kind(steps=200), data), data.for_predict("valid")
    figures = Evaluator(data).eval(
        method.predict(graphs), "valid", edges=method.predict_edges(graphs)
    )
    assert figures["edge_score"] > 0.65


def test_gsat_pays_torchs_divergence():
    logits = torch.linspace(-8, 8, 33)
    expected = kl_divergence(Bernoulli(logits=logits), Bernoulli(0.7))
    assert torch.allclose(_divergence(logits, 0.7), expected, atol=1e-5)


def test_the_published_gnnexplainer_starts_at_random():
    assert GNNExplainer(published=True).samples and not GNNExplainer().samples


def test_only_a_gin_is_explained():
    with pytest.raises(IgibenchError, match="encoder"):
        GSAT(encoder="gat")
