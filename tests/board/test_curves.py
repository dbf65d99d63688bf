import json
import shlex
from dataclasses import replace
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest
import typer

import igibench
from igibench.board import curves, curves_ceiling, curves_plot, curves_sweep, published
from igibench.board.curves import CEILING, Curve, Point, Step
from igibench.board.ranking import Board
from igibench.cli import main
from igibench.cli.sweep import SeveralValues, sweep
from igibench.errors import IgibenchError
from igibench.runs import audit
from igibench.runs.audit import ceiling
from igibench.scoring.evaluator import EVALUATOR_VERSION

ROOT = Path(__file__).parents[2]
TINY = "sbm-majority[graphs=40]"
ODD = "_<b>x</b> $\\frac{$ & \x1b[31m"
FLAKY = """
class Flaky:
    def fit(self, train, valid, context):
        if context.seed == 1 and (train.y < 0).any():
            raise RuntimeError("too few labels")

    def predict(self, graphs):
        return graphs.x[:, 0]
"""


def made_up(values=(0.1, 1, 10), **more):
    lost = Point(status="failed", note="failed on 1 of 3 seeds")
    steps = [
        Step(
            value=value,
            fingerprint="0",
            methods={
                "gmm": Point(score=0.6 + place / 10, low=0.55 + place / 10, high=0.9),
                ODD: lost if place == 1 else Point(score=0.3, low=0.2, high=0.4),
            },
            ceiling=Point(score=0.95, low=0.9, high=1),
        )
        for place, value in enumerate(values)
    ]
    fields = {"format": 1, "title": ODD, "command": "igibench sweep", "dataset": TINY}
    fields |= {"option": "delta", "split": "test", "seeds": 3, "steps": steps}
    return Curve(**fields | {"evaluator_version": EVALUATOR_VERSION} | more)


@pytest.fixture
def command(capfd, tmp_path, monkeypatch):
    app = typer.Typer()
    app.command(cls=SeveralValues)(sweep)
    monkeypatch.setattr("igibench.cli.app", app)
    monkeypatch.chdir(tmp_path)

    def run(line):
        with pytest.raises(SystemExit) as stop:
            main(shlex.split(line.removeprefix("igibench sweep")))
        return stop.value.code, *capfd.readouterr()

    return run


@pytest.fixture
def trained(monkeypatch, empty_home):
    """The datasets on which a ceiling was trained, with a quick model in place of the real ones."""
    quick = replace(ceiling.CANDIDATES[0], width=8, depth=1, steps=20, check_every=10)
    names, real = [], ceiling.ceiling
    monkeypatch.setattr(ceiling, "CANDIDATES", (quick,))
    monkeypatch.setattr(ceiling, "SOLVED", 0)
    monkeypatch.setattr(ceiling, "ceiling", lambda data: names.append(data.name) or real(data))
    return names


def test_scores_are_those_of_evaluate_and_the_command_repeats_them(command):
    code, out, _ = command(
        f"random degree --on {TINY} --option p --values 0.9 .2 --seeds 2 --split valid --jobs 0 "
        "--no-ceiling --save out/c.json --plot c.PNG"
    )
    curve = curves.read(Path("out/c.json"))
    assert code == 0 and [step.value for step in curve.steps] == [0.2, 0.9]
    for step in curve.steps:
        data = igibench.load(TINY, p=step.value)
        runs = igibench.evaluate("random", data, seeds=2, jobs=0, progress=False).runs
        point = step.methods["random"]
        assert point.score == pytest.approx(np.mean([r.score("valid") for r in runs]), abs=1e-6)
        assert point.low < point.score < point.high and step.fingerprint == data.fingerprint
        assert f"{point.score:.3f} ({point.low:.3f} to {point.high:.3f})" in out
    assert Path("c.PNG").read_bytes().startswith(b"\x89PNG")
    assert json.loads(command(f"{curve.command} --jobs 0 --json")[1]) == curve.records()


def test_a_failed_seed_leaves_no_score(command):
    Path("flaky.py").write_text(FLAKY, encoding="utf-8")
    code, out, err = command(
        f"flaky.py:Flaky --on {TINY} --option labelled --values=0.5,1 --seeds 2 --jobs 0 "
        "--no-ceiling --save c.json --plot c.svg"
    )
    lost, kept = curves.read(Path("c.json")).records()
    assert code == 1 and "too few labels" in err and "failed on 1 of 2 seeds" in out
    assert (lost["status"], lost["score"], kept["status"]) == ("failed", None, "ok")
    assert "failed at 0.5" in Path("c.svg").read_text(encoding="utf-8")


def test_one_seed_has_no_interval_and_none_is_a_value():
    curve, _ = curves_sweep.sweep(
        ["degree"], TINY, "homophily", [0.5, "none"], seeds=1, jobs=0, ceiling=False
    )
    assert [(row["value"], row["low"]) for row in curve.records()] == [(None, None), (0.5, None)]
    assert ">None<" in curve.svg() and "no interval" in curve.caption


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("--option detla", "did you mean 'delta'"),
        ("--option setting", "Unknown option"),
        ("--option graphs", "take it out of"),
        ("--values -1", "Bad option delta='-1'"),
        ("--values big", "Bad option delta='big'"),
        ("--values 1.0", "given twice"),
        ("--values " + "3 " * 99, "2 to 100 values"),
        ("--on pheme", "not a generated dataset"),
        ("--on .", "not a generated dataset"),
        ("--on core", "is a suite"),
        ("--on sbm-majority[min_communities=1,max_communities=1,graphs=10]", "nothing to rank"),
        ("--split train", "Unknown split"),
        ("--seeds 0", "seeds must be"),
        ("--plot c.pdf", ".svg or .png"),
        ("--save c.txt", ".json"),
        ("--save file/c.json", "Cannot use"),
        ("--jobs 0 nosuch", "Unknown method"),
    ],
)
def test_mistakes_stop_it_before_anything_trains(command, monkeypatch, words, message):
    monkeypatch.setattr("igibench.runs.batch.Batch.finish", lambda *_: pytest.fail("trained"))
    monkeypatch.setattr(ceiling, "ceiling", lambda _: pytest.fail("trained"))
    Path("file").touch()
    code, out, err = command(f"degree --on {TINY} --option delta --values 1 2 {words}")
    assert (code, out) == (2, "") and message in err and err.count("\n") == 1


def test_the_ceiling_is_the_audits_and_is_trained_once(trained):
    names = list(curves_sweep.variants(TINY, "labelled", [0.2, 1]).values())
    on_test = curves_ceiling.ceilings(names, "test", 0, print)
    on_valid = curves_ceiling.ceilings(names, "valid", 0, print)
    assert trained == [TINY]
    record = audit.audit(igibench.load(TINY, labelled=0.2))
    for points, figures in ((on_test, record["audit"]), (on_valid, record["audit_valid"])):
        wanted = [figures[key] for key in ("ceiling", "ceiling_low", "ceiling_high")]
        assert [[p.score, p.low, p.high] for p in points.values()] == [wanted] * 2


def test_a_standard_dataset_uses_its_saved_audit(trained):
    name = "sbm-majority[delta=1.0,labelled=0.1]"
    point = curves_ceiling.ceilings([name], "valid", 0, print)[name]
    assert point.score == audit.stored("sbm-majority")["audit_valid"]["ceiling"] and not trained
    assert curves_ceiling._known("sbm-majority[setting=new-nodes]", "valid") is None


@pytest.mark.parametrize(
    ("values", "scale"),
    [
        ((0.25, 1, 4), "log"),
        ((0.05, 0.5, 0.95), "linear"),
        ((0, 1, 99), "linear"),
        ((2,), "linear"),
    ],
)
def test_the_axis_spreads_the_values(values, scale):
    assert curves_plot.figure(made_up(values)).axes[0].get_xscale() == scale


def test_the_plot_shows_the_figures():
    axes = curves_plot.figure(made_up()).axes[0]
    _, first, second, top = axes.lines
    assert list(first.get_xdata()) == [0.1, 1, 10] and axes.get_xscale() == "log"
    np.testing.assert_allclose(first.get_ydata(), [0.6, 0.7, 0.8])
    np.testing.assert_allclose(second.get_ydata(), [0.3, np.nan, 0.3])
    np.testing.assert_allclose(top.get_ydata(), 0.95)
    np.testing.assert_allclose(axes.collections[0].get_segments()[0], [[0.1, 0.55], [0.1, 0.9]])
    assert first.get_marker() != second.get_marker() and axes.get_ylim()[0] < 0.2


def test_text_stays_text_in_a_repeatable_picture():
    svg = made_up().svg()
    texts = list(ElementTree.fromstring(svg).itertext())
    assert svg.startswith("<svg") and svg == made_up().svg() and CEILING in texts
    shown = ODD.replace("\x1b", "\\x1b")
    assert shown in texts and any(text.startswith(f"{shown} (failed") for text in texts)


def test_published_curves_are_read_in_order_and_left_alone(tmp_path, monkeypatch):
    monkeypatch.setattr(curves, "shipped", tmp_path.joinpath)
    assert curves.published() == []
    folder, both = tmp_path / "leaderboard", [made_up([False, True]), made_up([None, 0.0, 2])]
    curves.write(both[1], folder / "curves" / "2.json")
    curves.write(both[0], folder / "curves" / "1.json")
    published.write(Board.of([]), folder, prune=True)
    assert repr(curves.published()) == repr(both)
    curves.write(made_up(evaluator_version=0), folder / "curves" / "3.json")
    with pytest.raises(IgibenchError, match="run its command again"):
        curves.published()


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"format": 1', '"format": 2', "upgrade igibench"),
        ('"steps": [', "", "not whole JSON"),
        ('"score": 0.95', '"score": NaN', "NaN"),
        ('"score": 0.95,', "", "has a score if"),
        ('"gmm"', '"other"', "the same methods"),
    ],
)
def test_a_damaged_file_is_named(tmp_path, old, new, message):
    curves.write(made_up(), path := tmp_path / "c.json")
    path.write_text(path.read_text(encoding="utf-8").replace(old, new, 1), encoding="utf-8")
    with pytest.raises(IgibenchError, match=f"c.json.*{message}"):
        curves.read(path)


def test_the_published_sweeps_name_real_options_and_values():
    script = (ROOT / "benchmarks" / "curves.sh").read_text(encoding="utf-8")
    lines = [line.split() for line in script.splitlines() if line.startswith("sweep ")]
    assert [len(curves_sweep.variants(w[3], w[5], w[7:-1])) for w in lines] == [5] * 4
