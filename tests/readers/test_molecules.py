"""Tables of SMILES, .smi files and SDFs, as people save them."""

import gzip
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from rdkit import Chem

import igibench
from igibench.data import chemistry
from igibench.data.readers import read, reading
from igibench.data.twins import graph_hashes
from igibench.errors import IgibenchError

SMILES = [f"{'C' * size}{end}" for size in range(1, 8) for end in ("O", "N")]
SMILES += ["[Na+].[Cl-]", "C", "c1ccccc1[N+](=O)[O-]", "OCC"]
Y = [int("N" in each) for each in SMILES]
WORDS = ["négatif", "positif"]
CLEAN = "name,smiles,result\n" + "".join(
    f"m{at},{each},{WORDS[y]}\n" for at, (each, y) in enumerate(zip(SMILES, Y, strict=True))
)


def saved(folder, text, name="assay.csv"):
    (folder / name).write_bytes(text if isinstance(text, bytes) else text.encode())
    return folder / name


def frame(labels):
    return pd.DataFrame({"smiles": SMILES, "result": (list(labels) * 18)[:18]})


SAVED = {
    "clean": CLEAN,
    "semicolons": CLEAN.replace(",", ";"),
    "tabs": CLEAN.replace(",", "\t"),
    "bom": CLEAN.encode("utf-8-sig"),
    "windows": CLEAN.replace("\n", "\r\n").encode("cp1252"),
    "utf-16": CLEAN.replace(",", "\t").encode("utf-16"),
    "title": "Assay 4, March\n\n" + CLEAN.replace(",", ";"),
    "padded title": "SMILES and results,,\n,,\n" + CLEAN,
    "blank rows": CLEAN.replace("\nm3", "\n\n,,\nm3") + "\n,,\n",
    "case": CLEAN.replace("smiles", "SMILES").replace("4,CCCO,négatif", "4,CCCO,NÉGATIF"),
    "spaces": CLEAN.replace(",", " , "),
    "quotes": CLEAN.replace("m3,", '"m,\n""3""",'),
    "title, other name": "Assay 4\n" + CLEAN.replace(",", ";").replace("smiles", "structure"),
    "other name": CLEAN.replace("smiles", "structure"),
}


@pytest.mark.parametrize("form", SAVED)
def test_every_way_of_saving_reads_alike(tmp_path, form):
    result = read(saved(tmp_path, SAVED[form]))
    assert result.smiles == tuple(SMILES)
    assert result.graphs.y.tolist() == Y
    assert result.classes == tuple(WORDS)
    assert result.graph_ids.tolist() == [*range(18)]
    assert (result.task.rule, result.unusable) == ("presence", ())


def test_features_are_the_columns_of_ogb_that_occur():
    result, whole = read(frame(Y)), chemistry.to_graphs(chemistry.parse(SMILES))
    assert np.array_equal(result.graphs.x, whole.x[:, whole.x.any(axis=0)])
    assert np.array_equal(result.graphs.edge_attr, whole.edge_attr[:, whole.edge_attr.any(axis=0)])
    atoms = [atom for each in SMILES for atom in Chem.MolFromSmiles(each).GetAtoms()]
    assert result.elements.tolist() == [atom.GetSymbol() for atom in atoms]
    assert result.node_ids.tolist() == [atom.GetIdx() for atom in atoms]
    aromatic = result.graphs.x[:, result.feature_names.index("aromatic=true")]
    assert aromatic.tolist() == [atom.GetIsAromatic() for atom in atoms]


STEREO = [
    "N[C@H](C)C(=O)O",  # D-alanine, which is R.
    "N[C@@H](C)C(=O)O",
    "C[C@H]1CC[C@@H](O)CC1",
    "C[C@H]1CC[C@H](O)CC1",
    "C/C(F)=C(/Cl)[C@H](C)O",
    "C/C(F)=C(\\Cl)[C@H](C)O",
    "C[S@](=O)c1ccccc1",
    "OC[C@H]1O[C@@H](O)[C@H](O)[C@@H](O)[C@@H]1O",
]


@pytest.mark.parametrize("form", ["csv", "sdf"])
def test_features_do_not_depend_on_how_a_molecule_is_written(tmp_path, form):
    ways = [Chem.MolToRandomSmilesVect(Chem.MolFromSmiles(each), 8, 1) for each in STEREO]
    smiles = [each for own in ways for each in own]
    text = "smiles,y\n" + "".join(f"{each},{at % 2}\n" for at, each in enumerate(smiles))
    if form == "sdf":
        blocks = map(Chem.MolToMolBlock, chemistry.parse(smiles))
        text = "".join(f"{each}> <y>\n{at % 2}\n\n$$$$\n" for at, each in enumerate(blocks))
    result = read(saved(tmp_path, text, f"a.{form}"))
    hashes = graph_hashes(result.graphs).reshape(len(STEREO), 8)
    assert (hashes == hashes[:, :1]).all() and len(set(hashes[:, 0])) == len(STEREO)
    is_r = result.graphs.x[:, result.feature_names.index("chirality=R")]
    assert np.bincount(result.graphs.batch, is_r)[:16].tolist() == [1] * 8 + [0] * 8
    assert [*map(Chem.CanonSmiles, result.smiles)] == [*map(Chem.CanonSmiles, smiles)]


def test_unusable_rows_keep_their_number_and_shift_no_label(tmp_path):
    bad = f"\na,C1CC,positif\nb,,positif\nc,CC O,positif\nd,1,CC,positif\ne,{'C' * 1001},positif\n"
    result = read(saved(tmp_path, "Title\n" + CLEAN.replace("m1,", bad + "m1,")))
    assert [row[:2] for row in result.unusable] == [("assay.csv", line) for line in range(5, 10)]
    assert "4 cells" in result.unusable[3].cause
    assert result.graph_ids.tolist() == [0, *range(6, 23)]
    assert result.graphs.y.tolist() == Y


def test_a_name_is_not_a_pattern(tmp_path):
    saved(tmp_path, "smiles,y\n", "a1.csv")
    assert len(read(saved(tmp_path, CLEAN, "a[1].csv")).graphs) == 18
    assert len(read(saved(tmp_path, gzip.compress(CLEAN.encode()), "A.CSV.gz")).graphs) == 18


@pytest.mark.parametrize("row", ["{} \tm{} \t{}", "{}  ethyl {} ester {}", "{} {} {}"])
@pytest.mark.parametrize("head", ["", "# made today\n"])
def test_smi(tmp_path, row, head):
    rows = [row.format(each, f"x{at}", Y[at]) for at, each in enumerate(SMILES)]
    rows[2] = rows[2].replace("x2", "x 2")
    path = saved(tmp_path, head + "\r\n".join(rows), "assay.smi")
    result = read(path, label="5" if "ester" in row else None)
    assert (result.smiles, result.graphs.y.tolist()) == (tuple(SMILES), Y)


def test_excel_and_parquet(tmp_path):
    with pd.ExcelWriter(tmp_path / "a.xlsx") as book:
        pd.DataFrame({"about": ["An assay"]}).to_excel(book, sheet_name="Notes")
        table = frame(Y).replace({"C": "?"})
        table.to_excel(book, sheet_name="Data", startrow=2, startcol=1, index=False)
    result = read(tmp_path / "a.xlsx")
    assert result.graphs.y.tolist() == Y[:15] + Y[16:]
    assert [row.line for row in result.unusable] == [19]
    frame(Y).to_parquet(tmp_path / "a.parquet")
    assert read(tmp_path / "a.parquet").graphs.y.tolist() == Y


def test_sdf_keeps_the_records_atom_order(tmp_path):
    molecules = [Chem.MolFromSmiles(each) for each in SMILES]
    molecules = [Chem.RenumberAtoms(m, [*range(m.GetNumAtoms())][::-1]) for m in molecules]
    blocks = [Chem.MolToMolBlock(each) for each in molecules]
    records = [f"{b}>  <Active>  (1) \n{y}\n\n$$$$\n" for b, y in zip(blocks, Y, strict=True)]
    records.insert(1, "broken\n> <Active>\n1\n\n$$$$\n")
    result = read(saved(tmp_path, "".join(records).replace("\n", "\r\n"), "a.sdf"))
    assert result.graphs.y.tolist() == Y
    assert result.graph_ids.tolist() == [0, *range(2, 19)]
    assert [row.line for row in result.unusable] == [records[0].count("\n") + 1]
    assert result.elements.tolist() == [a.GetSymbol() for m in molecules for a in m.GetAtoms()]
    again = chemistry.parse(result.smiles)
    places = zip(result.graphs.batch, result.atom_index.tolist(), strict=True)
    assert [again[g].GetAtomWithIdx(a).GetSymbol() for g, a in places] == result.elements.tolist()


@pytest.mark.parametrize(
    ("labels", "options", "classes", "y"),
    [
        (["active", "active", "Inactive"], {}, ("Inactive", "active"), [1, 1, 0]),
        (["mutagen", "mutagen", "non-mutagen"], {}, ("non-mutagen", "mutagen"), [1, 1, 0]),
        (["+", "+", "-"], {}, ("-", "+"), [1, 1, 0]),
        (["b", "b", "a"], {}, ("b", "a"), [0, 0, 1]),
        ([True, True, False], {}, ("false", "true"), [1, 1, 0]),
        ([1, -1, 1], {}, ("-1", "1"), [1, 0, 1]),
        ([1, 0, -1], {}, ("0", "1"), [1, 0, -1]),
        ([1.0, 0.0, None], {"positive": 0}, ("1", "0"), [0, 1, -1]),
        (["1", "0,0", "N/A"], {}, ("0", "1"), [1, 0, -1]),
        (["1", "0", "unclear"], {}, ("0", "1"), [1, 0, -1]),
        ([10, 2, 3], {}, ("2", "3", "10"), [2, 0, 1]),
        (["a", "b", "c"], {"positive": "B"}, ("not b", "b"), [0, 1, 0]),
        (["1,5", "−2", "1.000,25"], {}, (), [1.5, -2, 1000.25]),
        (["1,000.5", "2.5", ""], {}, (), [1000.5, 2.5, np.nan]),
        ([1, 2, 3], {"rule": "sum"}, (), [1, 2, 3]),
    ],
)
def test_labels(labels, options, classes, y):
    result = read(frame(labels), **options)
    assert result.classes == classes
    np.testing.assert_array_equal(result.graphs.y[:3], y)
    if len(classes) == 2:
        assert f"{classes[1]!r} is taken as positive" in result.notes[0]


@pytest.mark.parametrize(
    ("table", "options", "message"),
    [
        (frame([1]), {}, "only one class"),
        (frame(Y)[:5], {}, "Too few graphs: 5"),
        (frame(Y).assign(other=Y, num=range(18)), {}, "from 'result', 'other'.$"),
        (frame(Y), {"label": "reslt"}, "its columns are 'smiles', 'result'"),
        (frame(Y), {"positive": "yes"}, "choose from '0', '1'"),
        (frame([0.5, 1.5]), {"rule": "presence"}, "needs classes"),
        (frame(Y).drop(columns="smiles"), {}, "no columns of SMILES"),
        ("", {}, "is empty"),
        ("smiles,y\n", {}, "Too few"),
        (CLEAN.replace("m3,", '"m3,'), {}, "line 5"),
        (CLEAN.partition("\n")[2].replace("m0,CO", "m0,CCO"), {}, "no header"),
        (CLEAN.replace("name", "result"), {"label": "result"}, "two columns"),
        (bytes(range(256)), {}, "not text"),
    ],
)
def test_mistakes_are_named(tmp_path, table, options, message):
    with pytest.raises(IgibenchError, match=message):
        read(table if isinstance(table, pd.DataFrame) else saved(tmp_path, table), **options)


@pytest.mark.parametrize("name", ["a.xlsx", "a.parquet", "a.zip", "a.csv.gz", "a.sdf", "a.pdf"])
def test_a_file_that_is_not_what_it_says(tmp_path, name):
    with pytest.raises(IgibenchError):
        read(saved(tmp_path, CLEAN, name))


@pytest.mark.parametrize("unit", ["bytes", "columns", "graphs", "nodes"])
def test_limits(tmp_path, monkeypatch, unit):
    monkeypatch.setitem(reading.LIMITS, unit, 2)
    with pytest.raises(IgibenchError, match=f"more than 2 {unit}"):
        read(saved(tmp_path, CLEAN))


def test_a_dataset_keeps_twins_together_and_can_be_saved(tmp_path):
    table = pd.concat([frame(Y), frame(Y)])
    atoms = [Chem.MolFromSmiles(each).GetAtoms() for each in table.smiles]
    table["truth"] = [[int(atom.GetSymbol()[0] == "N") for atom in each] for each in atoms]
    data = igibench.Dataset.read(table, node_truth="truth")
    assert data.content.node_truth.tolist() == table.truth.explode().tolist()
    held = [
        {Chem.CanonSmiles(data.content.smiles[at]) for at in data.index(split)}
        for split in ("train", "valid", "test")
    ]
    assert all(held) and sum(map(len, held)) == len(set().union(*held))
    data.save(tmp_path / "mine")
    assert igibench.load(tmp_path / "mine").fingerprint == data.fingerprint


@pytest.mark.parametrize(
    ("name", "graphs", "unusable"),
    [("BBBP.csv", 2039, 11), ("smiles_cas_N6512.smi", 6506, 6)],
)
def test_published_files(name, graphs, unusable):
    if not (path := Path(__file__).parents[3] / "shared" / "samples" / name).exists():
        pytest.skip(f"{name} is not in ../shared/samples")
    result = read(path)
    assert (len(result.graphs), len(result.unusable)) == (graphs, unusable)
    lines = path.read_text(encoding="utf-8").splitlines()
    assert all(row.cause.split("'")[1][:50] in lines[row.line - 1] for row in result.unusable)
