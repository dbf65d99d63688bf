"""What a dataset's card says, as plain text. It comes from the manifest and the audit alone."""

from __future__ import annotations

from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, ValidationError

from igibench.data import registry
from igibench.data.formats import folder as saved
from igibench.data.manifest import Source
from igibench.errors import IgibenchError
from igibench.runs.audit import stored

# Each figure's heading, and how it is computed.
FIGURES = {
    "random": ("Random", "a random score for each node"),
    "position": ("Position", "the node's place in its graph"),
    "degree": ("Degree", "its number of neighbours"),
    "feature": ("Best feature", "one feature column, chosen with the training truth"),
    "nearby_feature": ("Nearby feature", "the same, on the node or on any neighbour"),
    "profile_count": ("Profile count", "the other threads that hold a near-identical profile"),
    "label_copy": ("Label copy", "the graph's true label, given to all its nodes"),
    "label_copy_pooled": ("Label copy, pooled", "the label as a score, ranked across all graphs"),
    "graph_size": ("Graph size", "the node or edge count, as a predictor of the graph's label"),
    "ceiling": ("Ceiling", "a model trained on node truth, and scored on other graphs"),
    "edge_feature": ("Edge rule", "for edges, the best rule that one end has some feature"),
    "edge_ceiling": ("Edge ceiling", "the ceiling's score on edges"),
    "subgraph_ceiling": ("Subgraph ceiling", "the ceiling's score on subgraphs"),
}
# What to say of a shortcut that is off chance, and the ceiling to hold it against.
SHORTCUTS = {
    "position": ("Node order alone scores {}", "ceiling"),
    "degree": ("Degree alone scores {}", "ceiling"),
    "feature": ("Feature column {column} alone scores {}", "ceiling"),
    "nearby_feature": ("One feature, on the node or a neighbour, scores {}", "ceiling"),
    "profile_count": ("Counting near-identical profiles, with no labels, scores {}", "ceiling"),
    "edge_feature": ("On edges, one feature of their ends scores {}", "edge_ceiling"),
    "graph_size": ("A graph's size alone predicts its label, with a score of {}", None),
    "label_copy_pooled": ("Copying the graph's label finds no node, yet scores {} pooled", None),
}
CHANCE_BAND = 0.06


class Counts(BaseModel):
    graphs: int
    nodes: int
    edges: int
    unlabelled: int
    label_counts: list[int] | None


class Sizes(Counts):
    setting: str
    rule: str
    truth_kind: str
    features: int
    edge_features: int
    links: int
    levels: list[str]
    splits: dict[str, Counts]


class Card(BaseModel):
    """A dataset's description and its audit. Any text in it may be a user's: escape it.

    Attributes:
        kind: `generated` by igibench, `real` (other people's data), or `saved` in a user's folder.
        audit: the figures on `test`, under the names in `FIGURES`, with the ceiling's interval.
    """

    folder: Path
    kind: Literal["generated", "real", "saved"]
    name: str
    version: int
    fingerprint: str
    summary: str
    task: str
    weaknesses: list[str]
    licence: str
    citation: str
    suites: list[str]
    sources: dict[str, Source]
    sizes: Sizes
    audit: dict[str, float]
    audit_valid: dict[str, float]
    best_feature: int
    ceiling_model: str

    def findings(self) -> list[str]:
        """A sentence for each shortcut that is clearly off chance, and for graphs in two splits."""
        found = []
        for key, (sentence, against) in SHORTCUTS.items():
            if self.off_chance(key):
                figure = self.audit[key]
                text = sentence.format(f"{figure:.2f}", column=self.best_feature)
                if figure < 0.5:
                    text += f" ({1 - figure:.2f} when reversed)"
                if against in self.audit:
                    text += f", where the ceiling is {self.audit[against]:.2f}"
                found.append(f"{text}.")
        if shared := self.audit.get("shared_graphs"):
            found.append(f"Graphs that recur in another split: {shared:,.0f}.")
        return found

    def off_chance(self, key: str) -> bool:
        """Whether `valid` and `test` lean the same way, and on average by more than the band."""
        if key not in self.audit:
            return False
        test, valid = self.audit[key] - 0.5, self.audit_valid.get(key, self.audit[key]) - 0.5
        band = CHANCE_BAND
        if key == "graph_size":  # One figure for all graphs: allow it two standard errors.
            graphs = sum(each.graphs for name, each in self.sizes.splits.items() if name != "train")
            band = max(band, 2 / (3 * max(graphs, 1)) ** 0.5)
        return test * valid > 0 and abs(test + valid) / 2 > band


def card(name: str | Path) -> Card:
    """The card of a built-in dataset or a saved folder. No graph is loaded."""
    source, options = registry.locate(name)
    if options or not (isinstance(source, Path) or source in registry.manifest_files()):
        raise IgibenchError(f"{name} has no folder to keep a card in: save the dataset first.")
    about: dict[str, Any]
    if isinstance(source, Path):
        about = saved.read_record(source) | {"folder": source, "kind": "saved"}
        about |= {"version": 0, "suites": [], "sources": {}}
    else:
        about = registry.manifest(source).model_dump()
        generated = "synthetic" in about["suites"] and not about["sources"]
        about["kind"] = "generated" if generated else "real"
        about["folder"] = registry.manifest_files()[source].parent
    remedy = f"run `igibench audit --save` on {name}."
    record = stored(source, about["fingerprint"])
    if record is None:
        raise IgibenchError(f"{name} has no audit of its present content: {remedy}")
    try:
        result = Card.model_validate(record | about)
    except ValidationError as error:
        raise IgibenchError(f"The audit of {name} is damaged: {remedy}") from error
    if result.sizes.setting != about["setting"]:
        raise IgibenchError(f"The audit of {name} is of another setting: {remedy}")
    return result
