"""What a practitioner knows about a problem before seeing any node's class."""

from dataclasses import dataclass
from typing import Literal, get_args

from igibench.errors import IgibenchError, check_choice

Rule = Literal["majority", "presence", "mean", "sum", "unknown"]
Kind = Literal["class", "real"]


@dataclass(frozen=True, kw_only=True)
class Task:
    """How nodes make a graph's label, and what kind of value the label and the node truth are.

    Graphs and nodes share their classes, numbered from 0. Of two classes, 1 is the one sought.
    `num_classes` is 0 when the truth is real-valued.
    """

    rule: Rule = "unknown"
    label_kind: Kind = "class"
    truth_kind: Kind = "class"
    num_classes: int = 2

    def __post_init__(self) -> None:
        check_choice("rule", self.rule, get_args(Rule))
        check_choice("kind of label", self.label_kind, get_args(Kind))
        check_choice("kind of truth", self.truth_kind, get_args(Kind))
        if self.label_kind == "class" and self.num_classes < 2:
            raise IgibenchError("Graph labels need at least two classes.")
        if self.label_kind == "class" and self.truth_kind == "real":
            raise IgibenchError("Real-valued node truth needs real-valued graph labels.")
        if self.label_kind == "real" and self.num_classes > 2:
            raise IgibenchError(
                "One real-valued graph label cannot identify more than two classes of node."
            )
