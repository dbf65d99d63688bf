"""WalkRNN: pretrain a language model on random walks, then fine-tune it on graph labels."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import ClassVar

import numpy as np
from torch import nn

from igibench.graphs import Array, Graphs
from igibench.methods.features.graphwave import graphwave, role_features
from igibench.methods.features.walks import Walks, random_walks
from igibench.methods.nn import trainer
from igibench.methods.nn.batches import Batch, Source
from igibench.methods.nn.supervised import Supervised
from igibench.methods.options import Published, within
from igibench.methods.protocol import Context
from igibench.methods.walkrnn.network import Classifier, Reader
from igibench.methods.walkrnn.words import Vocabulary


def published_embedding(graphs: Graphs) -> Array:
    """GraphWave at the authors' settings, but on each graph alone."""
    return graphwave(graphs, points=20, max_time=10).round(9)


@dataclass(kw_only=True, eq=False)
class WalkRNN(Published, Supervised):
    """An LSTM over walks whose words are GraphWave clusters and attribute values.

    Attributes:
        roles, components: structure words are `roles` clusters of that many principal components.
        bins: the number of words for a real-valued column.
        walks: how many start from each node in `predict`. A training step draws one afresh.
        p, q: node2vec's return and in-out parameters.
        pretrain_steps: the language model's steps; 0 skips it.
        shrink: the weight of a penalty on squared node scores.
        published: the authors' wavelets, a step for each word, and their pooled head.
    """

    PUBLISHED: ClassVar = {
        "roles": 4,
        "components": 6,
        "bins": 5,
        "walks": 20,
        "walk_length": 30,
        "width": 400,
        "dropout": 0.475,
        "batch_nodes": 100,
    }
    samples = True

    roles: int = within(128, 1, 4096)
    components: int = 32
    bins: int = within(5, 2, 1000)
    walks: int = within(8, 1, 1000)
    walk_length: int = within(6, 2, 1000)
    p: float = within(1.0, 0.1, 10)
    q: float = within(0.7, 0.1, 10)
    width: int = within(32, 2, 4096)
    dropout: float = within(0.0, 0, 0.99)
    pretrain_steps: int = within(20)
    shrink: float = within(1e-3)
    steps: int = 500
    batch_nodes: int = 750
    learning_rate: float = 1e-2
    weight_decay: float = within(1.0)
    check_every: int = 50
    patience: int = within(4)

    def fit(self, train: Graphs, valid: Graphs, context: Context) -> None:
        self.random = np.random.default_rng(context.seed)
        self.rounds = 1  # One walk a node is enough to choose when to stop.
        super().fit(train, valid, context)
        self.rounds = self.walks

    def make_features(self, train: Graphs) -> Callable[[Graphs], Array]:
        self.vocabulary = Vocabulary(
            train,
            published_embedding if self.published else role_features,
            roles=self.roles,
            components=self.components,
            bins=self.bins,
            seed=self.context.seed,
        )
        return self.vocabulary

    def source(self, graphs: Graphs) -> Source:
        source = super().source(graphs)
        return replace(
            source, graphs=replace(graphs, edge_codes=self.vocabulary.edge_tokens(graphs))
        )

    def walk(self, batch: Batch, training: bool) -> list[Walks]:
        """Rounds of one walk from every node. Outside training, a graph always gets the same."""
        starts = np.arange(len(batch.x))
        places = batch.node_index - batch.source.graphs.ptr[batch.index][batch.graphs.owners]
        random = self.random if training else np.random.default_rng([self.context.seed, 1])
        edges = batch.edges.sizes, batch.edges.sources
        return [
            random_walks(*edges, starts, self.walk_length, places + seed, self.p, self.q)
            for seed in random.integers(2**62, size=self.rounds)
        ]

    def build(self, inputs: int) -> nn.Module:
        reader = Reader(self.vocabulary.size, self.width, self.published, self.dropout)
        if self.pretrain_steps:
            self.pretrain(reader.to(self.context.device), self.source(self.vocabulary.train))
        return Classifier(reader, self.walk, self.context, self.published, self.shrink)

    def pretrain(self, reader: Reader, train: Source) -> None:
        """Learn to predict the next words, on labelled and unlabelled graphs alike."""
        batches = train.draws([np.arange(len(train.graphs))], self.batch_nodes, self.context.seed)
        losses = (reader.surprise(self.walk(batch, True)[0], batch) for batch in batches)
        schedule = trainer.Schedule(
            steps=self.pretrain_steps, learning_rate=1e-2, weight_decay=0.01, averaging=0
        )
        trainer.train(reader, losses, schedule)
