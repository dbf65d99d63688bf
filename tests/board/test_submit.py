from pathlib import Path

import numpy as np
import pandas as pd
import pytest
import submitting
from sklearn.metrics import roc_auc_score
from submitting import DATA, METHOD, SAID, STORED, WORDS, command, contents

import igibench
from igibench.board import entry_files, entry_predictions
from igibench.board.entry_predictions import Sheet
from igibench.board.submit import submit
from igibench.board.verify import verify
from igibench.errors import IgibenchError

SEEN = f"{DATA}[setting=seen]"


@pytest.fixture(autouse=True)
def _elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_from_submit_through_verify_to_the_board(tmp_path):
    method = submitting.method(tmp_path) + "[noise=0.5]"
    more = ["--pretrained", "--code", "https://example.org/code", "--on", DATA, "--jobs", 0]
    status, out, _ = command("submit", method, *WORDS, *more)
    assert status == 0
    assert "git add submissions/mine" in out
    assert "pr create" in out.splitlines()[-1]
    assert command("verify", "submissions", "--record")[0] == 0
    record = verify(tmp_path / "submissions/mine").record
    assert (record.method, record.options) == ("method.py:Mine", {"noise": 0.5})
    assert record.links.code == "https://example.org/code"
    assert record.datasets[DATA].fingerprint == igibench.load(DATA).fingerprint
    assert (tmp_path / "submissions/mine/method.py").read_text(encoding="utf-8") == METHOD
    board = command("leaderboard", "--submissions", "submissions", "--on", DATA, "--format", "csv")
    (row,) = [line for line in board[1].splitlines() if "mine" in line]
    assert "rescored" in row
    assert "pretrained" in row


def test_stored_predictions_give_exactly_the_recorded_scores(tmp_path):
    entry, data = submitting.entry(tmp_path), igibench.load(DATA)
    table, truth = pd.read_parquet(entry.folder / STORED), data.node_truth("test")
    assert len({run.score("test") for run in entry.runs}) == 5
    for run in entry.runs:
        scores = table.score[table.seed == run.seed].to_numpy()
        assert igibench.Evaluator(data).eval(scores) == run.metrics["test"]
    graphs = zip(*(np.split(each, data.test.ptr[1:-1]) for each in (truth, scores)), strict=True)
    independent = np.mean([roc_auc_score(y, x) for y, x in graphs if y.min() < y.max()])
    assert run.score("test") == pytest.approx(independent, abs=1e-12)


def test_only_scores_that_float32_would_tie_stay_float64():
    sheet, random = Sheet(DATA), np.random.default_rng(0)
    nodes = 1 + 1e-12 * sheet.data.node_truth("test")
    run = sheet.score(0, {"node": nodes, "graph": random.normal(size=sheet.counts["graph"])})
    kept = sheet.narrowed(run)
    assert (kept["node"].dtype, kept["graph"].dtype) == (np.float64, np.float32)
    assert sheet.score(0, kept).score("test") == 1


def test_random_floats_take_at_most_four_bytes(tmp_path):
    """Two logits for all that `core` can score are 6.1 million values, so this keeps to 25 MB."""
    sheet, random = Sheet(DATA), np.random.default_rng(0)
    values = random.normal(size=(5, sheet.counts["node"], 2))
    runs = [sheet.score(seed, {"node": each}) for seed, each in enumerate(values)]
    sheet.write(tmp_path, {run.seed: sheet.narrowed(run) for run in runs})
    assert (tmp_path / STORED).stat().st_size < 4 * values.size


def test_a_built_in_entry_has_scores_and_no_predictions_and_can_be_extended(tmp_path):
    first = submit("degree", {}, on=[DATA], jobs=0)
    assert (first.name, first.record.built_in, first.record.family) == ("degree", True, "floor")
    again = ["--on", f"{DATA}[setting=new-graphs]", SEEN, "--jobs", 0]
    status, _, err = command("submit", "degree", "--extend", *again)
    assert status == 0
    assert "5 to do" in err
    entry = verify(first.folder)
    assert list(entry.record.datasets) == [DATA, SEEN]
    assert entry.record.datasets[DATA] == first.record.datasets[DATA]
    np.testing.assert_array_equal(entry.runs[0].per_graph["test"], first.runs[0].per_graph["test"])
    files = ["entry.yaml", "examples.parquet", "per-graph.parquet"]
    assert list(entry_files.listing(entry.folder)) == files
    data = igibench.load(DATA)
    expected = igibench.Evaluator(data).eval(data.test.degree)["score"]
    assert entry.runs[0].score("test") == pytest.approx(expected, abs=1e-6)


def test_extending_keeps_predictions_words_and_declarations_and_needs_the_same_code(tmp_path):
    method = submitting.method(tmp_path)
    command("submit", method, *WORDS, "--outside-data", "--on", DATA, "--jobs", 0)
    folder = tmp_path / "submissions/mine"
    stored = (folder / STORED).read_bytes()
    extend = ["submit", method, "--name", "mine", "--extend", "--jobs", 0, "--on"]
    assert command(*extend, SEEN)[0] == 0
    record = verify(folder).record
    assert list(record.datasets) == [DATA, SEEN]
    assert (record.authors, record.declarations.outside_data) == (SAID["authors"], True)
    assert (folder / STORED).read_bytes() == stored
    submitting.method(tmp_path, METHOD + "# Changed.")
    assert "another method file" in command(*extend, "sbm-majority")[2]


def test_it_never_overwrites_unasked_or_half_way(tmp_path, monkeypatch):
    first = submitting.entry(tmp_path)
    parent, other = first.folder.parent, METHOD.replace("0.1", "9")
    before = contents(parent)
    with pytest.raises(IgibenchError, match=r"exists.*--overwrite"):
        submitting.entry(tmp_path, other)
    with pytest.raises(IgibenchError, match="only in case or punctuation"):
        submit(submitting.method(tmp_path), SAID | {"name": "Mi-ne"}, overwrite=True)

    def interrupt(*_):
        raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(entry_files, "write_groups", interrupt)
        submitting.entry(tmp_path, other, overwrite=True)
    assert contents(parent) == before
    (first.folder / "notes.txt").touch()
    with pytest.raises(IgibenchError, match=r"notes\.txt, which is no part of an entry"):
        submitting.entry(tmp_path, other, overwrite=True)
    (first.folder / "notes.txt").unlink()
    second = submitting.entry(tmp_path, other, overwrite=True)
    assert second.runs[0].score("test") != first.runs[0].score("test")
    assert list(parent.iterdir()) == [first.folder]


def test_predictions_past_the_limit_leave_nothing(tmp_path, monkeypatch):
    monkeypatch.setattr(entry_predictions, "CORE_BYTES", 100_000)
    with pytest.raises(IgibenchError, match="predictions on core are too large"):
        submitting.entry(tmp_path)
    assert contents(tmp_path / "submissions") == {}


def test_a_failed_seed_is_recorded_as_failed(tmp_path):
    text = METHOD.replace("(context.seed)", "(1 // (context.seed - 3) % 5)")
    method = submitting.method(tmp_path, text)
    status, _, err = command("submit", method, *WORDS, "--on", DATA, "--jobs", 0)
    assert status == 1
    assert f"Recorded as failed on {DATA}: ZeroDivisionError" in err
    assert verify(tmp_path / "submissions/mine").record.datasets[DATA].scored == [0, 1, 2, 4]


@pytest.mark.parametrize(
    ("more", "cause"),
    [
        (["--name", "../up"], "letters and digits"),
        (["--name", "Gin_CAM"], "reserved"),
        (["--name", "checks.json"], "reserved"),
        (["--name", "nul.v2"], "reserved"),
        (["--authors", " "], "authors"),
        (["--paper", "javascript:alert(1)"], "http(s) address"),
        (["--family", "floor"], "family must be one of"),
        (["--on", "sbm-majority[graphs=10]"], "no option but its setting"),
        (["--on", "sbm-majorty"], "did you mean"),
        (["--on", str(Path(__file__).parents[1] / "data" / "saved-format-1")], "is a folder"),
        (["--predictions", "."], "not both"),
    ],
)
def test_mistakes_are_refused_before_anything_runs(tmp_path, more, cause):
    status, _, err = command("submit", submitting.method(tmp_path, "1 / 0"), *WORDS, *more)
    assert (status, len(err.splitlines())) == (2, 1)
    assert cause in err
    assert not (tmp_path / "submissions").exists()
