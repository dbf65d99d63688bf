"""Find the motifs: propose on a sample of the graphs, choose, and then count in all of them."""

from collections.abc import Sequence

import numpy as np

from igibench.data.readers import Reading
from igibench.graphs import Array
from igibench.identification.fits import sample
from igibench.identification.fragments import Fragments
from igibench.identification.kinds import Kinds
from igibench.identification.motifs import Motif, Target, choose, describe


def find_motifs(reading: Reading, scores: Array, targets: Sequence[Target]) -> list[Motif]:
    graphs, molecules = reading.graphs, reading.smiles is not None
    most = Fragments.nodes if molecules else Kinds.nodes
    index = sample(graphs, np.flatnonzero(graphs.labelled), most)
    part, scores = graphs.take(index), scores[graphs.select(index).nodes]
    source = Fragments(reading, index) if molecules else Kinds(reading, index, scores)
    found = []
    for target in targets:
        own = target.scores(scores)
        chosen = choose(source.propose(own, target), part, own, target, index)
        found += [(pattern, own, target) for pattern in chosen]
    amounts = source.amounts([pattern.text for pattern, _, _ in found])
    return [
        describe(pattern, part, own, target, index, graphs.labelled, amounts[pattern.text])
        for pattern, own, target in found
    ]
