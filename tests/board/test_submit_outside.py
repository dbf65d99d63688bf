"""Entries from predictions that were made without the runner."""

import numpy as np
import pandas as pd
import pytest
from submitting import DATA, SAID

import igibench
from igibench.board.entry_outside import Outside
from igibench.board.entry_predictions import Sheet
from igibench.board.submit import submit
from igibench.board.verify import verify
from igibench.errors import IgibenchError

# Seed 0 alone has predictions, which keeps the tests quick.
RUNS = "dataset,seed,status,error,cpu_seconds\n" + f"{DATA},0,ok,,1.5\n"
RUNS += "".join(f"{DATA},{seed},failed,No memory,\n" for seed in range(1, 5))


@pytest.fixture(scope="module")
def sheet():
    return Sheet(DATA)


@pytest.fixture
def table(sheet, tmp_path):
    (tmp_path / "runs.csv").write_text(RUNS, encoding="utf-8")
    return pd.DataFrame({"seed": 0, "score": sheet.data.test.x[:, 0].astype(float)})


def test_parquet_with_logits_other_levels_and_notes(sheet, table, tmp_path):
    logits = table.assign(score_1=table.score, score_0=-table.score).drop(columns="score")
    logits.set_index(np.arange(len(table)) ** 2).to_parquet(tmp_path / f"{DATA}.parquet")
    labels = pd.DataFrame({"seed": 0, "score": sheet.data.test.sizes})
    labels.to_csv(tmp_path / f"{DATA}.graph.csv", index=False)
    entry = verify(submit(None, SAID, predictions=tmp_path, to=tmp_path / "out").folder)
    expected = igibench.Evaluator(sheet.data).eval(
        logits[["score_0", "score_1"]], graphs=labels.score
    )
    assert entry.runs[0].metrics["test"] == expected
    assert {"accuracy", "graph_auroc"} < expected.keys()
    notes = [(run.status, run.error, run.cpu_seconds) for run in entry.runs]
    assert notes == [("ok", None, 1.5)] + [("failed", "No memory", None)] * 4


FORMS = {
    "R": lambda t: t.to_csv(quoting=2, index_label=""),
    "Excel": lambda t: "\ufeff" + t.to_csv(index=False, lineterminator="\r\n") + ",\r\n",
    "typed": lambda t: t.rename(columns=str.title).to_csv(index=False).replace(",", ", ") + "  \n",
    "savetxt": lambda t: t.astype(float).to_csv(index=False, float_format="%.18e"),
    "write.csv2": lambda t: t.to_csv(sep=";", decimal=",", index_label=""),
    "tabs": lambda t: t.to_csv(index=False, sep="\t"),
    "title": lambda t: "Scores of my method\n\n" + t.to_csv(index=False),
}


@pytest.mark.parametrize("form", FORMS.values(), ids=FORMS)
def test_csv_as_people_save_it(sheet, table, tmp_path, form):
    (tmp_path / f"{DATA}.csv").write_bytes(form(table).encode())
    (tmp_path / "runs.csv").write_text(RUNS.replace(",", ", "), encoding="utf-8")
    run = Outside(tmp_path).runs(sheet)[0]
    np.testing.assert_array_equal(run.predictions["test"]["node"], table.score)
    assert (run.error, run.cpu_seconds) == (None, 1.5)


def test_write_csv2_keeps_every_bit(sheet, table, tmp_path):
    random = np.random.default_rng(0)
    scores = random.normal(size=len(table)) * 10.0 ** random.integers(-300, 300, len(table))
    scores[:6] = 1.234, -12.345, 1234, 1e-5, 5e-324, 0.1 + 0.2
    rows = [f'"{at}";0;{each!r}'.replace(".", ",") for at, each in enumerate(scores.tolist(), 1)]
    (tmp_path / f"{DATA}.csv").write_text('"";"seed";"score"\n' + "\n".join(rows), encoding="utf-8")
    notes = f'"";"dataset";"seed";"status";"error";"cpu_seconds"\n"1";"{DATA}";0;"ok";NA;1,5\n'
    notes += "".join(f'"{n + 1}";"{DATA}";{n};"failed";"No; none";NA\n' for n in range(1, 5))
    (tmp_path / "runs.csv").write_text(notes, encoding="utf-8")
    runs = Outside(tmp_path).runs(sheet)
    assert runs[0].predictions["test"]["node"].tobytes() == scores.tobytes()
    assert runs[0].metrics["test"] == igibench.Evaluator(sheet.data).eval(scores)
    assert [(run.error, run.cpu_seconds) for run in runs[:2]] == [(None, 1.5), ("No; none", None)]


@pytest.mark.parametrize(
    ("name", "form", "cause"),
    [
        (DATA, lambda t: t.to_csv(index=False).replace(".", ","), "line 2 .* semicolons"),
        (DATA, lambda t: t.assign(score="1,234").to_csv(index=False), "is read as 1234"),
        (DATA, lambda t: t[["seed", "score", "score"]].to_csv(), "two columns of one name"),
        (DATA, lambda t: t.to_csv(index_label="node"), "with no others"),
        (DATA, lambda t: t[1:].to_csv(), "wrong length"),
        (DATA, lambda t: t.assign(seed=1).to_csv(), "rows for seed 1"),
        (DATA, lambda t: t.assign(score=t.score.shift()).to_csv(na_rep="NA"), "NaN at row 0"),
        (DATA, lambda t: t.assign(score="high").to_csv(), "must hold numbers"),
        (f"{DATA}.graph", pd.DataFrame.to_csv, "node predictions on sbm-presence are missing"),
        ("sbm-presense", pd.DataFrame.to_csv, "did you mean"),
    ],
)
def test_refusals_name_the_cause(sheet, table, tmp_path, name, form, cause):
    (tmp_path / f"{name}.csv").write_text(form(table), encoding="utf-8")
    with pytest.raises(IgibenchError, match=cause):
        Outside(tmp_path).runs(sheet)
