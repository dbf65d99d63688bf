"""A beam search for the motif whose presence best explains a yes-or-no label."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from scipy.special import xlogy

from igibench.graphs import Array
from igibench.methods.auto.motifs import Kind, Matches, Motif, Space, Step, edges_of

BEAM = 8
MAX_STEPS = 16
PATIENCE = 5
MAX_BEAM_MATCHES = 400_000
# The nats that a step must earn: about the log of the number of steps to choose from.
STEP_COST = 4.0


def log_likelihood(positives: Array | float, count: Array | float) -> Array:
    """Of that many positives, under their own rate."""
    negatives = count - positives
    return xlogy(positives, positives) + xlogy(negatives, negatives) - xlogy(count, count)


@dataclass
class Search:
    """Looks for motifs that set apart positives among the graphs in the mask `left`.

    Attributes:
        work: the matches that may still be looked at. It bounds the time without a clock.
    """

    space: Space
    y: Array
    left: Array
    work: float

    def __post_init__(self) -> None:
        self._weights = np.column_stack([self.y, np.ones(len(self.y))]).astype(np.float32)

    def gain(self, positives: Array, count: Array) -> Array:
        """The nats won by giving these of the graphs a rate of their own; negative if it is lower."""
        everyone, all_positives = int(self.left.sum()), int(self.y[self.left].sum())
        split = log_likelihood(positives, count)
        split += log_likelihood(all_positives - positives, everyone - count)
        lean = np.sign(positives * everyone - count * all_positives)
        return (split - log_likelihood(all_positives, everyone)) * lean

    def gain_of(self, covered: Array) -> float:
        return float(self.gain(np.float64(self.y[covered].sum()), np.float64(covered.sum())))

    def best(self, inside: Array) -> Motif:
        """The best motif to require of the graphs `inside`, by its gain less its steps' cost."""
        beam = [self.space.start(inside)]
        best, record, waited = beam[0].motif, self.gain_of(inside), 0
        seen: set[tuple[int, ...]] = set()
        for length in range(1, MAX_STEPS + 1):
            options = [(each, *more) for each in beam for more in self._steps(each)]
            counts = np.concatenate([option[3] for option in options]).astype(np.float64)
            owner = np.repeat(np.arange(len(options)), [len(option[3]) for option in options])
            value = np.concatenate([np.arange(len(option[3])) for option in options])
            gain = self.gain(counts[:, 0], counts[:, 1]) - STEP_COST * length
            # No later step can do better than to keep these positives and shed every negative.
            bound = self.gain(counts[:, 0], counts[:, 0]) - STEP_COST * length
            hopeful = np.flatnonzero(bound > record)
            beam, waited = [], waited + 1
            for outlook in (gain, gain + bound):
                room = len(beam) + BEAM // 2
                for index in hopeful[np.argsort(-outlook[hopeful], kind="stable")][: 6 * BEAM]:
                    parent, kind, at, _ = options[owner[index]]
                    child = parent.after(Step(kind, at, int(value[index])))
                    self.work -= len(parent) + 1000
                    if (key := _signature(child)) in seen or len(child) > MAX_BEAM_MATCHES:
                        continue
                    seen.add(key)
                    if gain[index] > record:
                        best, record, waited = child.motif, float(gain[index]), 0
                    beam.append(child)
                    if len(beam) == room:
                        break
            if not beam or waited == PATIENCE or self.work < 0:
                break
        return best

    def _steps(self, matches: Matches) -> Iterator[tuple[Kind, int, Array]]:
        """Each kind and place of step, with the positives and the graphs that each value keeps."""
        space, graph = self.space, matches.graph
        joined = {frozenset(edge) for edge in edges_of(matches.motif)}

        def narrowing(bits: Array) -> Array:
            counts = self._counts(bits, graph)
            counts[_unpacked(np.bitwise_and.reduce(bits, keepdims=True))[0] > 0] = 0
            return counts

        for at, nodes in enumerate(matches.nodes):
            yield "node", at, narrowing(space.node_bits.take(nodes, 0))
            if not matches.motif:
                continue
            match, _, far = matches.outward(at)
            same = matches.nodes.take(match, 1) == far
            new = np.flatnonzero(~same.any(axis=0))
            yield "grow", at, self._counts(space.node_bits.take(far[new], 0), graph[match[new]])
            closing = np.zeros((at, 2), dtype=np.float32)
            for other in range(at):
                if frozenset((at, other)) not in joined:
                    closing[other] = self._weights[np.unique(graph[match[same[other]]])].sum(0)
            yield "join", at, closing
        if len(space.vocabulary.edges) > 1:
            for at, edges in enumerate(matches.edges):
                yield "edge", at, narrowing(space.edge_bits.take(edges, 0))

    def _counts(self, bits: Array, graph: Array) -> Array:
        """For each condition: how many positives, and graphs, have a row that meets it."""
        starts = np.flatnonzero(np.diff(graph, prepend=-1))
        self.work -= bits.size + len(starts) * bits.shape[1] * 2 + 2000
        if not len(starts):
            return np.zeros((0, 2), dtype=np.float32)
        held = _unpacked(np.bitwise_or.reduceat(bits, starts))
        return held.astype(np.float32).T @ self._weights[graph[starts]]


def _unpacked(words: Array) -> Array:
    return np.unpackbits(words.view(np.uint8), axis=1, bitorder="little")


def _signature(matches: Matches) -> tuple[int, ...]:
    """Equal for two motifs with the same matches, in whatever order their steps were taken."""
    sums = matches.nodes.sum(axis=0)
    return len(matches.nodes), len(matches.edges), len(matches), int(sums.sum()), int(sums @ sums)
