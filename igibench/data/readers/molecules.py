"""Molecules: a table with a SMILES column, a `.smi` file or an SDF."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from igibench.data import chemistry
from igibench.data.chemistry import Molecule
from igibench.data.coded import no_features
from igibench.data.readers.files import from_rows, read_table, read_text
from igibench.data.readers.labels import LABEL_NAMES, choose_label, finish, too_few
from igibench.data.readers.reading import Reading, Request, Unusable, check_limit, listed
from igibench.data.readers.table import Table, key
from igibench.errors import IgibenchError
from igibench.graphs import Array, offsets

SMILES_NAMES = ("smiles", "canonical_smiles", "isomeric_smiles", "smiles_string", "smi")
MAX_ATOMS = 1000
MAX_SMILES = 10_000


def from_file(path: Path, request: Request) -> Reading:
    names = [request.smiles or "", request.label or "", *SMILES_NAMES, *LABEL_NAMES[:2]]
    return from_table(read_table(path, names, request), request)


def from_smi(path: Path, request: Request) -> Reading:
    """A SMILES on each line, then fields apart by tabs or else by spaces. A header is optional."""
    text = read_text(path, request)
    check_limit(text.count("\n") - 1, "graphs", path.name)
    lines = [(at, line) for at, line in enumerate(text.split("\n"), 1) if line.strip()]
    lines = [(at, line) for at, line in lines if not line.lstrip().startswith("#")]
    tabs = 2 * sum("\t" in line.strip() for _, line in lines) > len(lines)
    rows = [(at, line.split("\t") if tabs and "\t" in line else line.split()) for at, line in lines]
    if rows and len(rows[0][1]) == 1 == len(rows[-1][1]) and re.search("[,;]", rows[0][1][0]):
        return from_file(path, request)
    names = [request.smiles] if request.smiles else SMILES_NAMES
    if rows and not any(key(cells[0]) in map(key, names) for _, cells in rows[:20]):
        ((width, _),) = Counter(len(cells) for _, cells in rows).most_common(1)
        if not tabs and width > 2:  # A name may have spaces; the label after it has none.
            rows = [(at, _join_name(cells, width)) for at, cells in rows]
        rows.insert(0, (0, [names[0], *(f"column {at + 1}" for at in range(1, width))]))
    return from_table(from_rows(path.name, rows, names, request, semicolons=True), request)


def _join_name(cells: list[str], width: int) -> list[str]:
    end = len(cells) - width + 2
    return [cells[0], " ".join(cells[1:end]), *cells[end:]] if len(cells) > width else cells


def from_table(table: Table, request: Request) -> Reading:
    check_limit(len(table), "graphs", table.file)
    if not len(table):
        raise too_few(0, request)
    column = _smiles_column(table, request)
    truth = request.node_truth and table.need([request.node_truth], "the node truth")
    label = choose_label(table, request, (column, truth))
    smiles = table.text(column).to_pylist()
    return _read(table, label, truth, map(_parse, smiles), request, smiles)


def from_sdf(path: Path, request: Request) -> Reading:
    """Properties are read apart from the molecule, so a broken record keeps its own label."""
    records = re.split(r"(?m)^\$\$\$\$[^\n]*\n?", read_text(path, request))
    records = records if records[-1].strip() else records[:-1]
    check_limit(len(records), "graphs", path.name)
    field = re.compile(r"(?m)^>[^<\n]*<(.*)>[^>\n]*\n((?:(?!>[^<\n]*<)[^\n]*\S[^\n]*\n?)*)")
    properties = [{name.strip(): value for name, value in field.findall(each)} for each in records]
    names = dict.fromkeys(name for each in properties for name in each)
    if not names:
        raise IgibenchError(f"{path.name} has no properties: give each molecule one as its label.")
    check_limit(len(names), "columns", path.name)
    table = Table.of(path.name, {name: [each.get(name) for each in properties] for name in names})
    lines = offsets([each.count("\n") + 1 for each in records])[:-1] + 1
    table = replace(table, lines=lines, semicolons=True)
    truth = request.node_truth and table.need([request.node_truth], "the node truth")
    label = choose_label(table, request, (truth, table.find(SMILES_NAMES)))
    return _read(table, label, truth, map(_parse_block, records), request)


def _smiles_column(table: Table, request: Request) -> str:
    if request.smiles is not None:
        return table.need([request.smiles], "the SMILES")
    if found := table.find(SMILES_NAMES):
        return found

    def holds_molecules(name: str) -> bool:
        cells = [cell for cell in table.text(name)[:50].to_pylist() if cell]
        valid = [cell for cell in cells if len(cell) > 1 and not isinstance(_parse(cell), str)]
        return 2 * len(valid) > len(cells)

    candidates = [name for name in table.columns if holds_molecules(name)]
    if len(candidates) != 1:
        raise IgibenchError(
            f"{table.file} has {len(candidates) or 'no'} columns of SMILES: name one with --smiles "
            f"(smiles= in Python) from {listed(candidates or [*table.columns])}, or give a folder "
            "of node, edge and graph tables."
        )
    if not isinstance(_parse(candidates[0]), str):
        raise IgibenchError(f"{table.file} has no header: add a first row that names the columns.")
    request.notes.append(f"The SMILES are in {candidates[0]!r}.")
    return candidates[0]


def _parse(smiles: str) -> Molecule | str:
    """The molecule, or why there is none."""
    from rdkit import Chem

    if not smiles:
        return "it has no SMILES"
    if len(smiles) > MAX_SMILES:
        return f"its SMILES has more than {MAX_SMILES:,} characters"
    # RDKit would take all that follows a space for a name, and read only the start.
    whole = smiles.isascii() and re.fullmatch(r"\S+( \|.*\|)?", smiles)
    (molecule,) = chemistry.parse([smiles]) if whole else (None,)
    if molecule is None:
        (raw,) = chemistry.parse([smiles], sanitize=False) if whole else (None,)
        problems = [] if raw is None else _quietly(Chem.DetectChemistryProblems, raw)
        why = f" ({' '.join(problems[0].Message().split())})" if problems else ""
        return f"{listed([smiles])} is not a valid molecule{why}"
    return molecule


def _parse_block(record: str) -> Molecule | str:
    from rdkit import Chem

    molecule = _quietly(Chem.MolFromMolBlock, record)
    return "it is not a valid molecule" if molecule is None else molecule


def _quietly(function: Any, argument: Any) -> Any:
    from rdkit import rdBase

    with rdBase.BlockLogs():
        return function(argument)


def _read(
    table: Table,
    label: str,
    truth: str | None,
    molecules: Iterable[Molecule | str],
    request: Request,
    given: list[str] | None = None,
) -> Reading:
    """Molecules pass through one at a time: all of them together would take gigabytes."""
    cells = table.text(truth).to_pylist() if truth else []
    rows: list[int] = []
    smiles: list[str] = []
    places: list[Array] = []
    values: list[str] = []

    def usable() -> Iterator[Molecule]:
        atoms = 0
        for row, molecule in enumerate(molecules):
            size = 0 if isinstance(molecule, str) else molecule.GetNumAtoms()
            own = re.findall(r"[^\s,;\[\]'\"]+", cells[row]) if truth else []
            cause = molecule if isinstance(molecule, str) else _fault(size, len(own))
            if not cause and given is None:
                (text,), place = chemistry.written([molecule])
                cause = "" if chemistry.read_all_atoms(text, size) else "it has no valid SMILES"
            if cause:
                request.unusable.append(Unusable(table.file, int(table.lines[row]), cause))
                continue
            check_limit(atoms := atoms + size, "nodes", table.file)
            rows.append(row)
            smiles.append(text if given is None else given[row])
            places.extend([place] if given is None else [])
            values.extend(own or [""] * size if truth else [])
            if re.search(r"[@/\\|]", smiles[-1]):
                chemistry.make_stereo_absolute(molecule)
            yield molecule

    graphs = chemistry.to_codes(usable())
    if not rows:
        raise too_few(0, request)
    assert graphs.x_codes is not None and graphs.edge_codes is not None
    atom_names, bond_names = chemistry.code_names()
    symbols = np.array([name.partition("=")[2] for name in atom_names[0]], dtype=object)
    x_codes, x_levels, feature_names = _occurring(graphs.x_codes, atom_names)
    edge_codes, edge_levels, edge_names = _occurring(graphs.edge_codes, bond_names)
    index = np.arange(graphs.num_nodes) - graphs.ptr[graphs.batch]
    nodes = None
    if truth:
        lines = np.repeat(table.lines[rows], graphs.sizes)
        nodes = replace(Table.of(table.file, {truth: values}), lines=lines)
    return finish(
        replace(graphs, x_codes=x_codes, edge_codes=edge_codes, edge_attr=no_features(edge_codes)),
        table.take(np.array(rows)),
        label,
        request,
        nodes,
        graph_ids=np.array(rows),
        node_ids=index,
        feature_names=feature_names,
        edge_feature_names=edge_names,
        x_levels=x_levels,
        edge_levels=edge_levels,
        smiles=tuple(smiles),
        atom_index=np.concatenate(places) if places else index,
        elements=symbols[graphs.x_codes[:, 0]],
    )


def _fault(atoms: int, truths: int) -> str:
    if not 0 < atoms <= MAX_ATOMS:
        return f"it has {atoms:,} atoms, and a molecule may have 1 to {MAX_ATOMS:,}"
    return f"it has {atoms} atoms and node truth for {truths}" if truths not in (0, atoms) else ""


def _occurring(
    codes: Array, names: list[list[str]]
) -> tuple[Array, tuple[int, ...], tuple[str, ...]]:
    """The codes renumbered over the values that occur, how many those are, and their names."""
    result = np.empty_like(codes)
    kept = []
    for at, own in enumerate(names):
        occurs = np.bincount(codes[:, at], minlength=len(own)) > 0
        occurs[0] |= not occurs.any()
        result[:, at] = offsets(occurs)[codes[:, at]]
        kept.append([own[code] for code in np.flatnonzero(occurs)])
    return result, tuple(map(len, kept)), tuple(name for each in kept for name in each)
