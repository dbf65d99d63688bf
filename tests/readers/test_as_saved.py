"""One test for each kind of file that was once misread, and for what the user is told."""

import unicodedata
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import igibench
from igibench.data.readers import files, read, reading
from igibench.errors import IgibenchError

SMILES = [f"{'C' * size}{end}" for size in range(1, 9) for end in "ON"]
Y = [0, 1] * 8
ROOT = Path(__file__).parents[2]


def assay(folder, labels, sep=",", encoding="utf-8", name="a.csv", header="result"):
    rows = zip(["smiles", *SMILES], [header, *labels], strict=True)
    (folder / name).write_text("".join(f"{a}{sep}{b}\n" for a, b in rows), encoding=encoding)
    return folder / name


def tables(**columns):
    nodes = np.arange(36)
    return {
        "graphs": pd.DataFrame({"graph": range(12), "label": Y[:12]}),
        "nodes": pd.DataFrame({"graph": nodes // 3, "node": nodes, "size": nodes / 7, **columns}),
        "edges": pd.DataFrame({"source": nodes[::3], "target": nodes[1::3]}),
    }


def written(folder, frames):
    for name, frame in frames.items():
        frame.to_csv(folder / f"{name}.csv", index=False)
    return folder


def said(result, text):
    return any(text in note for note in result.notes)


def test_one_typographic_minus_is_still_utf_8(tmp_path):
    result = read(assay(tmp_path, ["−2.5", *np.arange(15) + 0.5]))
    assert result.graphs.y[0] == -2.5
    assert len(result.notes) == 2


def test_another_code_page_keeps_its_classes_and_is_named(tmp_path):
    result = read(assay(tmp_path, ["нет", "да", "нет", "нет"] * 4, encoding="cp1251"))
    assert result.graphs.y.tolist() == [0, 1, 0, 0] * 4
    assert said(result, "Western European")


@pytest.mark.parametrize("other", [unicodedata.normalize("NFD", "léger"), "ｌéｇｅｒ", " LÉGER"])
def test_a_word_however_it_is_stored(tmp_path, other):
    path = assay(tmp_path, ["fort", "léger"] * 7 + ["fort", other], header=other)
    result = read(path, label="léger", positive=other)
    assert (result.classes, result.graphs.y.tolist()) == (("fort", "léger"), Y)


def test_a_misspelled_class_is_pointed_out(tmp_path):
    assert said(read(assay(tmp_path, ["no", "yes"] * 7 + ["no", "yes."])), "'yes.' on line 17")


@pytest.mark.parametrize(
    ("cell", "sep", "value", "doubtful"),
    [
        ("1.250", ";", 1.25, True),
        ("1,250", "\t", 1.25, True),
        ('"1,250"', ",", 1250, True),
        ("1.250", ",", 1.25, False),
        ("1.250,5", ";", 1250.5, False),
        ("1\xa0250,5", ";", 1250.5, False),
    ],
)
def test_a_number_with_two_readings_is_never_silent(tmp_path, cell, sep, value, doubtful):
    result = read(assay(tmp_path, [cell, *range(15)], sep), label="result")
    assert result.graphs.y[0] == value
    assert said(result, f"on line 2 of a.csv is read as {value}") == doubtful


@pytest.mark.parametrize("cell", ["(2.5)", "2.5-", "#DIV/0!", "about 2", "inf", "２．５", ">100"])
def test_text_among_numbers_is_missing_and_named(tmp_path, cell):
    result = read(assay(tmp_path, [cell, *np.arange(15) + 0.5]))
    assert np.isnan(result.graphs.y[0])
    assert said(result, f"'{cell}' on line 2")


@pytest.mark.parametrize(
    ("labels", "message"),
    [
        ([">10000"] * 10 + [f"{at}.5" for at in range(6)], "'>10000' on line 2"),
        ([f"m{at}" for at in range(16)], "no columns that look like a label"),
        (range(1000, 1016), "no columns that look like a label"),
        ([0, "1\0"] * 8, "NUL"),
    ],
)
def test_what_is_not_taken_for_a_label(tmp_path, labels, message):
    with pytest.raises(IgibenchError, match=message):
        read(assay(tmp_path, labels))


def test_a_smi_file_with_commas_or_without_labels(tmp_path):
    assert read(assay(tmp_path, Y, name="a.smi")).graphs.y.tolist() == Y
    (tmp_path / "a.smi").write_text("\n".join(SMILES), encoding="utf-8")
    with pytest.raises(IgibenchError, match="no label in"):
        read(tmp_path / "a.smi")


@pytest.mark.parametrize(
    ("before", "after"), [("sep=,\n", ""), ("```csv\n", "```\n"), ("# By: me\n", "Total,8\n")]
)
def test_rows_around_the_table(tmp_path, before, after):
    path = assay(tmp_path, Y)
    path.write_text(before + path.read_text(encoding="utf-8") + after, encoding="utf-8")
    result = read(path)
    assert result.graphs.y.tolist() == Y
    assert [row.line for row in result.unusable] == [19] * bool(after)


@pytest.mark.parametrize("name", ["graphs", "nodes", "edges"])
def test_ids_that_pandas_wrote_with_a_point(tmp_path, name):
    clean, frames = read(tables()), tables()
    result = read(written(tmp_path, frames | {name: frames[name].astype(float)}))
    assert result.graphs.edge_index.tolist() == clean.graphs.edge_index.tolist()
    assert (result.graphs.y.tolist(), result.unusable) == (Y[:12], ())


def test_rows_do_not_depend_on_the_size_of_a_block(tmp_path, monkeypatch):
    monkeypatch.setattr(files, "_BLOCK", 7)
    result = read(written(tmp_path, tables()))
    np.testing.assert_allclose(result.graphs.x[:, 0], np.arange(36) / 7, rtol=1e-6)
    monkeypatch.setitem(reading.LIMITS, "nodes", 20)
    with pytest.raises(IgibenchError, match=r"nodes\.csv has more than 20 nodes"):
        read(tmp_path)


def test_files_of_bare_numbers(tmp_path):
    rows = {"edge": "0, 1,", "num-node-list": "2", "num-edge-list": "1.0", "node-feat": "0.1,\n,2"}
    for name, row in rows.items():
        (tmp_path / f"{name}.csv").write_text(f"{row}\n" * 12, encoding="utf-8")
    (tmp_path / "graph-label.csv").write_text("0\n1\n" * 6 + "  \n", encoding="utf-8")
    result = read(tmp_path)
    assert (result.graphs.y.tolist(), result.graphs.num_edges) == (Y[:12], 24)
    np.testing.assert_allclose(result.graphs.x[:2], [[0.1, 0, 2, 1], [0.1, 1, 2, 0]])
    for text, message in {"\n0,1\n0;1,1": "'0;1' on line 3", "A title\n0,1": "no header"}.items():
        (tmp_path / "edge.csv").write_text(text, encoding="utf-8")
        with pytest.raises(IgibenchError, match=message):
            read(tmp_path)


def test_graphs_without_edges_are_pointed_out():
    assert said(read(tables() | {"edges": tables()["edges"][:0]}), "no edges")


def test_ids_are_no_features_and_copies_of_answers_are_named():
    truth, ids = np.resize([0, 0, 1, 0, 0], 36), np.arange(36)
    frames = tables(z=truth, z2=1 - truth, verdict=np.repeat(["a", "b"] * 6, 3), userid=ids)
    frames["nodes"]["parent"] = ids - 1
    with pytest.warns(UserWarning) as caught:
        data = igibench.Dataset.read(frames, node_truth="z")
    assert [str(each.message).partition(" of every")[0] for each in caught] == [
        "The feature 'verdict' gives away the label",
        "The feature 'z2' gives away the node truth",
    ]
    assert "node features are 'size', 'z2', 'verdict'." in data.about["summary"]
    assert read(frames, node_truth="z", ignore=["z2", "verdict"]).leaks == ()


def test_a_rare_class_reaches_every_split():
    smiles = [f"{'C' * a}O{'C' * b}" for a in range(1, 22) for b in range(a)][:196]
    table = pd.DataFrame({"smiles": [*smiles, "CN", "CCN", "CCCN", "CCCCN"]})
    table["truth"] = [" ".join(str(int(atom == "N")) for atom in each) for each in table.smiles]
    data = igibench.Dataset.read(table.assign(hit=[0] * 196 + [1] * 4), node_truth="truth")
    assert all(data.content.y[data.index(split)].any() for split in ("train", "valid", "test"))


@pytest.mark.parametrize(
    ("title", "sep", "name"),
    [
        ("", ";", "1,2,3,4-x"),
        ("", "\t", "1,2,3,4-x"),
        ("", ",", '"a;b;c;d;e"'),
        ("Assay, March\n", ";", "1,2,3,4-x"),
        ("Assay, March;;\n", ";", "1,2,3,4-x"),
    ],
)
def test_another_separator_inside_the_cells(tmp_path, title, sep, name):
    rows = [("name", "smiles", "y"), *zip([name] * 16, SMILES, map(str, Y), strict=True)]
    (tmp_path / "a.csv").write_text(title + "\n".join(map(sep.join, rows)), encoding="utf-8")
    assert read(tmp_path / "a.csv").graphs.y.tolist() == Y
