import json

import numpy as np
import pytest
import submitting
from submitting import DATA, METHOD, command

import igibench
from igibench.board import entry, verify_rerun
from igibench.board.submit import submit

SEEN = f"{DATA}[setting=seen]"
MEMORISER = """
import numpy as np

class Mine:
    def fit(self, train, valid, context):
        pass

    def predict(self, graphs):
        known = float(graphs.x[0, 0]) == {first!r}
        return np.array({answers!r}) if known else np.zeros(graphs.num_nodes)
"""


@pytest.fixture(autouse=True)
def _known_draws(monkeypatch):
    monkeypatch.setattr(verify_rerun.secrets, "randbelow", lambda _: 7)


def rerun(folder, *more):
    status, out, err = command("verify", folder, "--rerun", "--jobs", 0, "--json", *more)
    return status, json.loads(out)[0], err


def test_memorised_answers_are_flagged_and_fall_on_a_fresh_draw(tmp_path):
    data = igibench.load(DATA)
    answers = {"first": float(data.test.x[0, 0]), "answers": data.node_truth("test").tolist()}
    folder = submitting.entry(tmp_path, MEMORISER.format(**answers)).folder
    status, out, _ = command("verify", folder, "--record")
    assert status == 0
    assert f"Flagged: clearly above the supervised ceiling on {DATA}" in out
    status, row, err = rerun(folder, "--seeds", 1, "--record")
    assert status == 1
    assert "This runs the entry's code" in err
    assert "recorded at 1.0000 and reruns at 1.0000" in err
    assert "memorised answers" in row["error"]
    assert "scores 0.5000" in row["error"]
    assert entry.read(folder).checks == ()


def test_an_honest_method_is_not_flagged_and_holds_up_until_its_code_is_another(tmp_path):
    honest = METHOD.replace("context.seed)", "context.seed)\n        self.train = train").replace(
        "graphs.x.sum(axis=1)",
        "graphs.x @ (self.train.x.T @ (self.train.y - 0.5)[self.train.batch])",
    )
    folder = submitting.entry(tmp_path, honest).folder
    assert entry.read(folder).runs[0].score("test") > 0.65
    status, row, err = rerun(folder, "--record")
    assert (status, row["above_ceiling"], row["rerun"]) == (0, [], {DATA: 5})
    assert f"On a fresh draw of {DATA} (seed=8)" in err
    assert entry.read(folder).checks == ("rescored", "rerun")
    (folder / "method.py").write_text(honest.replace("- 0.5", "* 0"), encoding="utf-8")
    assert "outside the tolerance of 0.02" in rerun(folder, "--seeds", 1)[1]["error"]
    (folder / "method.py").write_text(honest.replace("- 0.5", "+ None"), encoding="utf-8")
    assert "its rerun is failed (TypeError" in rerun(folder, "--seeds", 1)[1]["error"]


def test_parts_of_a_rerun_add_up(tmp_path):
    folder = submit("degree", {}, on=[DATA, SEEN], to=tmp_path, jobs=0).folder
    assert "only --rerun checks its scores" in command("verify", folder, "--record")[1]
    assert entry.read(folder).checks == ()
    assert "only maintainers" in command("verify", folder, "--no-built-in")[1]
    status, _, err = rerun(folder, "--on", "sbm-majority")
    assert (status, "Nothing was rerun" in err) == (2, True)
    row = rerun(folder, "--seeds", 1, "--on", f"{DATA}[setting=new-graphs]", "--record")[1]
    assert row["rerun"] == {DATA: 1}
    assert entry.read(folder).checks == ("rerun in part",)
    rerun(folder, "--on", SEEN, "--record")
    assert entry.read(folder).passed.rerun == {DATA: 1, SEEN: 5}
    rerun(folder, "--on", DATA, "--record")
    assert entry.read(folder).checks == ("rerun",)


def test_a_built_in_entry_of_made_up_scores_fails_a_rerun_that_ignores_the_cache(tmp_path):
    folder = submit("degree", {}, on=[DATA], to=tmp_path, jobs=1).folder
    with submitting.record(folder) as fields:
        for run in fields["datasets"][DATA]["runs"]:
            run["metrics"]["score"] = 0.9
    submitting.change_table(
        folder / "per-graph.parquet", lambda t: t.assign(score=np.where(t.score < 0, -1, 9000))
    )
    assert command("verify", folder)[0] == 0
    status, out, err = command("verify", folder, "--rerun", "--seeds", 1, "--jobs", 1)
    assert (status, "1 to do, 0 from the cache" in err) == (1, True)
    assert "recorded at 0.9000 and reruns at 0.47" in out
