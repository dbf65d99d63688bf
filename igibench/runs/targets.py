"""Turn the `data` argument of `evaluate` into datasets that are loaded only while in use."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from igibench.data import registry
from igibench.data.dataset import Dataset
from igibench.data.formats.folder import read_record
from igibench.errors import IgibenchError
from igibench.names import parse_name
from igibench.runs.naming import USER, as_list, unused


@dataclass(frozen=True)
class Target:
    """A dataset, by its name in the results and by what the user gave."""

    name: str
    source: str | Dataset

    def load(self) -> Dataset:
        return _load(self.source)


def _load(source: str | Dataset) -> Dataset:
    if isinstance(source, Dataset):
        return source
    import pyarrow

    data = registry.load(source)
    # Arrow would keep what it used for reading, which is several times the size of the data.
    pyarrow.default_memory_pool().release_unused()
    return data


def expand(data: object) -> list[str | Dataset]:
    """Replace suites by their datasets, and refuse unknown names before anything is loaded."""
    sources: list[str | Dataset] = []
    suites = registry.list_suites()
    for each in as_list(data, "dataset or suite"):
        if isinstance(each, Dataset):
            sources.append(each)
        elif not isinstance(each, str | Path):
            raise IgibenchError(
                f"The data must be a suite, a name or a Dataset, not {type(each).__name__}: "
                "Dataset.from_pyg makes one of your own graphs."
            )
        elif each in suites:
            sources += registry.list_datasets(str(each))
        else:
            if isinstance(each, str) and (base := parse_name(each)[0]) in suites:
                raise IgibenchError(f"The suite {base} takes no options: give them to a dataset.")
            place = registry.locate(each, "dataset or suite")[0]
            if isinstance(place, Path):
                read_record(place)
            # As text, a Path is absolute, so that it is never read as a dataset's name.
            sources.append(each if isinstance(each, str) else str(Path(place).absolute()))
    return list(dict.fromkeys(sources))


def targets(sources: list[str | Dataset]) -> Iterator[tuple[Target, Dataset]]:
    """Load each distinct dataset in turn, and give it a name of its own."""
    names: dict[tuple[str, str, str], str] = {}
    for source in sources:
        data = _load(source)
        key = (data.name, data.fingerprint, data.setting)
        if key not in names:
            name = USER + data.name if _is_lookalike(source, data) else data.name
            names[key] = unused(name, names.values())
            yield Target(names[key], source), data


def _is_lookalike(source: str | Dataset, data: Dataset) -> bool:
    """Whether `data` has a registered dataset's name, and is something else."""
    base, known = data.name.partition("[")[0].strip(), registry.list_datasets()
    if base not in known:
        return False
    if isinstance(source, str) and isinstance(registry.locate(source)[0], str):
        return False
    if not data.version and base in registry.manifest_files():
        return True
    try:
        real = registry.load(data.name)
    except IgibenchError:
        return True
    return (real.fingerprint, real.setting) != (data.fingerprint, data.setting)
