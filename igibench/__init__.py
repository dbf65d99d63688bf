"""Benchmarks for Inverse Graph Identification: from labels on graphs to the class of each node."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from igibench.data.dataset import Dataset as Dataset
    from igibench.data.registry import list_datasets as list_datasets
    from igibench.data.registry import load as load
    from igibench.errors import IgibenchError as IgibenchError
    from igibench.errors import NotApplicable as NotApplicable
    from igibench.graphs import Graphs as Graphs
    from igibench.identification.result import Identification as Identification
    from igibench.identification.run import identify as identify
    from igibench.methods.composed import Composed as Composed
    from igibench.methods.features.graphwave import graphwave as graphwave
    from igibench.methods.features.igel import igel_encoding as igel_encoding
    from igibench.methods.features.igel_embedding import igel_embedding as igel_embedding
    from igibench.methods.protocol import Context as Context
    from igibench.methods.protocol import Method as Method
    from igibench.methods.registry import list_methods as list_methods
    from igibench.runs.evaluate import evaluate as evaluate
    from igibench.runs.results import Results as Results
    from igibench.scoring.evaluator import Evaluator as Evaluator

__version__ = "0.1.0"

# Each public name is imported on first use, so `import igibench` loads not even NumPy.
_MODULES = {
    "Context": "methods.protocol",
    "Dataset": "data.dataset",
    "Evaluator": "scoring.evaluator",
    "Graphs": "graphs",
    "Identification": "identification.result",
    "IgibenchError": "errors",
    "Method": "methods.protocol",
    "NotApplicable": "errors",
    "Results": "runs.results",
    "evaluate": "runs.evaluate",
    "graphwave": "methods.features.graphwave",
    "identify": "identification.run",
    "igel_encoding": "methods.features.igel",
    "igel_embedding": "methods.features.igel_embedding",
    "Composed": "methods.composed",
    "list_datasets": "data.registry",
    "list_methods": "methods.registry",
    "load": "data.registry",
}
__all__ = list(_MODULES)


def __getattr__(name: str) -> object:
    if name not in _MODULES:
        raise AttributeError(f"module 'igibench' has no attribute {name!r}")
    return getattr(import_module(f"igibench.{_MODULES[name]}"), name)


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
