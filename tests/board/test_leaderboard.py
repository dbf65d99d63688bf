import csv
import io
import json
import shutil
from dataclasses import replace
from pathlib import Path

import made_up
import numpy as np
import pytest
from markdown_it import MarkdownIt

import igibench
from igibench.board import entry, published, tables
from igibench.board.ranking import Board
from igibench.cli import main
from igibench.errors import IgibenchError
from igibench.runs import standings
from igibench.runs.results import Results

ROOT = Path(__file__).parents[2]
CORE, QUICK = igibench.list_datasets("core"), igibench.list_datasets("quick")
ONE, SEEN = ["sbm-majority"], "sbm-majority[setting=seen]"
ODD = "=1 | <b>x</b> [a](javascript:x) \x1b[31m \\input{x} 5% **é**\n# 名"


@pytest.fixture(scope="module")
def submissions(tmp_path_factory):
    parent = tmp_path_factory.mktemp("board") / "submissions"
    made_up.write(parent, "best", 0.8, [*CORE, *QUICK[2:], SEEN], declared=["pretrained"])
    made_up.write(parent, "twin", 0.8, CORE, links={"code": "https://example.org/a_(b)"})
    made_up.write(parent, "close_by--2", 0.79, CORE, authors=ODD, hardware=ODD)
    made_up.write(parent, "oracle", 1.15, CORE, declared=["node_truth"])
    made_up.write(parent, "flaky", 0.82, CORE, failed=["roles-house"], description=ODD)
    made_up.write(parent, "partial", 0.6, QUICK)
    made_up.write(parent, "no-pheme", 0.7, [name for name in CORE if name != "pheme"])
    return parent


@pytest.fixture(scope="module")
def board(submissions):
    return Board.of(entry.read_all(submissions))


@pytest.fixture
def command(capfd, tmp_path, board, monkeypatch):
    """Runs igibench in an empty folder, with `board` as the shipped one."""
    published.write(board, tmp_path / "shipped" / "leaderboard")
    for module in ("board.published", "board.compare", "runs.standings"):
        monkeypatch.setattr(f"igibench.{module}.shipped", (tmp_path / "shipped").joinpath)
    monkeypatch.chdir(tmp_path)

    def run(*arguments):
        with pytest.raises(SystemExit) as stop:
            main(list(map(str, arguments)))
        return stop.value.code, *capfd.readouterr()

    return run


def test_the_committed_board_is_current():
    fresh = published.files(Board.of(entry.read_all(ROOT / "submissions")))
    kept = {name: (ROOT / "leaderboard" / name).read_text(encoding="utf-8") for name in fresh}
    assert [name for name in fresh if fresh[name] != kept[name]] == [], "run igibench leaderboard"


def test_the_readme_shows_the_top_of_the_board():
    table = (ROOT / "README.md").read_text(encoding="utf-8").split("<!-- top -->")[1]
    lines = table.split("<!-- end -->")[0].strip().splitlines()
    head, _, *rows = ([cell.strip() for cell in line.strip("|").split("|")] for line in lines)
    top = tables.grid(Board.of(published.read(ROOT / "leaderboard")), "core")[: len(rows)]
    assert len(rows) >= 5
    assert rows == [[row[column] for column in head] for row in top], "run benchmarks/top.py"


def test_overall(board):
    rows = {row.entry: row for row in board.overall["core"]}
    assert {rows["best"].rank, rows["twin"].rank} == {1, 2}
    assert {name for name, row in rows.items() if row.tied} == {"best", "twin"}
    assert rows["close_by--2"].rank == 3
    assert {name: (row.status, row.note) for name, row in rows.items() if not row.rank} == {
        "oracle": ("ok", "used node truth"),
        "flaky": ("failed", "failed on roles-house"),
        "partial": ("missing", "incomplete: not run on 10 of 12 datasets"),
        "no-pheme": ("missing", "incomplete: not run on pheme"),
    }
    frame = board.to_pandas().query("method == 'best' and dataset in @CORE and dataset != 'pheme'")
    audits = [ROOT / "datasets" / name / "audit.json" for name in frame.dataset.unique()]
    ceiling = np.mean([json.loads(path.read_bytes())["audit"]["ceiling"] for path in audits])
    best = rows["best"]
    assert best.low < best.score == pytest.approx(frame.score.mean(), abs=1e-6)
    assert best.to_ceiling == pytest.approx(ceiling - best.score, abs=1e-6)
    assert (best.cpu_seconds, best.marks) == (3, ("pretrained",))
    assert rows["oracle"].marks == ("used node truth", "above the ceiling")


def test_cells(board):
    assert board.cell("flaky", "sbm-majority").rank == 1
    assert board.cell("partial", "sbm-majority").rank == 6
    failed = board.cell("flaky", "roles-house")
    assert (failed.score, failed.rank, failed.note) == (None, None, "failed on 1 of 5 seeds")
    assert board.cell("partial", "pheme").status == "missing"
    assert board.cell("oracle", "roles-house").marks == ("used node truth",)
    seen = board.cell("best", SEEN)
    assert (seen.rank, seen.to_ceiling) == (1, None)
    assert seen.metrics["pooled_ap"] == pytest.approx(seen.score / 2, abs=1e-6)
    assert {"Pooled AP", "Subgraphs"} < set(tables.grid(board, SEEN)[0]) - {"Edges"}


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"evaluator_version": 0}, "evaluator version 0"),
        ({"claims": {"version": 9}}, "version 9 of sbm-majority"),
        ({"claims": {"fingerprint": "0" * 32}}, "never ranked together"),
        ({"claims": {"setting": "seen"}}, "no such dataset"),
        ({"graphs": 30}, "different test graphs"),
    ],
)
def test_entries_on_other_terms_are_refused(command, change, message):
    made_up.write(Path("submissions"), "odd", 0.7, ONE, **change)
    for arguments in (["leaderboard"], ["compare", "odd", "best"]):
        code, out, error = command(*arguments)
        assert (code, out) == (2, "")
        assert "odd" in error
        assert message in error
    assert not Path("leaderboard").exists()


def test_a_table_without_entries_is_an_error(command):
    code, out, error = command("leaderboard", "--on", "mol-crippen")
    assert (code, out) == (2, "")
    assert "No entry has a result on mol-crippen" in error


def test_the_published_data_gives_the_same_board_in_any_order(board, tmp_path):
    published.write(board, tmp_path)
    again = Board.of(reversed(published.read(tmp_path)))
    assert published.files(again) == published.files(board)


def test_submitted_text_stays_text(board):
    page = MarkdownIt().enable("table").parse(published.files(board)["README.md"])
    inline = [each for token in page for each in token.children or ()]
    assert not {"html_inline", "strong_open", "em_open", "image"} & {e.type for e in inline}
    links = {each.attrs["href"] for each in inline if each.type == "link_open"}
    assert links == {"../docs/leaderboard.md", "https://example.org/a_(b)"}
    shown = ODD.replace("\x1b", r"\x1b").replace("\n", " ")
    assert sum(each.content.endswith(shown) for each in inline) == 4
    assert r"close\_by-{}-2" in tables.render(board, ["core"], "latex")
    odd = replace(board, overall={"core": [replace(board.overall["core"][0], note=ODD)]})
    (row,) = csv.DictReader(io.StringIO(tables.render(odd, ["core"], "csv")))
    assert row["note"].startswith("'=1")
    assert r"\input" not in tables.render(odd, ["core"], "latex")
    assert not any("\x1b" in tables.render(odd, ["core"], form) for form in tables.FORMATS)


def test_outside_a_checkout_own_entries_join_the_shipped_ones(command, board):
    code, out, _ = command("leaderboard")
    assert (code, out) == (0, tables.render(board, ["core", "quick"], "text"))
    assert not Path("leaderboard").exists()
    made_up.write(Path("submissions"), "mine", 0.84, CORE)
    rows = json.loads(command("leaderboard", "--format", "json")[1])
    assert [(row["entry"], row["tied"]) for row in rows[:1]] == [("mine", True)]
    assert {each.name for each in published.read(Path("leaderboard"))} == {"mine", *board.entries}
    runs = json.loads(command("leaderboard", "--json", "--submissions", "submissions")[1])
    expected = Results(list(entry.read("submissions/mine").runs)).records()
    assert runs == [pytest.approx(each, abs=1e-6) for each in expected]


def test_every_seed_without_a_score_is_listed_and_built_in_entries_add_no_tables():
    board = Board.of(published.read(ROOT / "leaderboard"))
    page = published.files(board)[published.PAGE]
    assert "gmgcn on mol-crippen, seeds 0, 1, 2, 3, 4, not-applicable" in page
    assert board.cell("gmgcn-no-hierarchy", "core").status == "missing"
    assert "pheme" not in tables.headline(board)


def test_a_checkout_never_loses_entries_silently(command, submissions, tmp_path):
    for path in ("igibench/__init__.py", "datasets/README.md"):
        Path(path).parent.mkdir()
        Path(path).touch()
    shutil.copytree(submissions / "partial", "submissions/partial")
    assert command("leaderboard")[0] == 0
    assert [each.name for each in published.read(Path("leaderboard"))] == ["partial"]
    shutil.rmtree("submissions")
    code, _, error = command("leaderboard")
    assert (code, len(published.read(Path("leaderboard")))) == (2, 1)
    assert "--prune" in error
    assert command("leaderboard", "--prune", "--json")[:2] == (0, "[]\n")
    assert "was not written by" in command("leaderboard", "--to", "datasets")[2]
    assert "no folder" in command("leaderboard", "--submissions", "typo")[2]
    Path("leaderboard", published.LISTINGS).write_bytes(published.MARK.encode())
    with pytest.raises(IgibenchError, match="damaged"):
        published.read(Path("leaderboard"))


def test_compare(command, submissions):
    def verdicts(*names):
        return {r["on"]: r["better"] for r in json.loads(command("compare", *names, "--json")[1])}

    assert verdicts("close_by--2", submissions / "best") == dict.fromkeys(["core", *CORE], "B")
    assert verdicts("best", "twin") == dict.fromkeys(["core", *CORE])
    out = command("compare", "flaky", "oracle")[1]
    assert "used node truth" in out
    assert "A has runs without a score on roles-house" in out
    assert "did you mean 'best'" in command("compare", "bets", "twin")[2]


def test_results_show_their_place(command, board):
    runs = entry.read(made_up.write(Path("own"), "mine", 0.75, CORE)).runs
    table = str(Results(list(runs))).partition("Place on the leaderboard")[2].splitlines()
    leader = board.overall["core"][0]
    assert table[2].split()[:2] == ["core", CORE[0]]
    assert table[4].split()[2:4] == [leader.entry, "flaky"]
    assert table[5].split()[2] == f"{leader.score:.3f}"
    assert table[6].split()[:7] == ["mine", "4", "of", "4", "5", "of", "6"]
    for change in ({"fingerprint": "other"}, {"setting": "new-nodes"}, {"status": "failed"}):
        assert standings.standings([replace(run, **change) for run in runs]) == ""
    valid = [replace(run, splits=("valid",), metrics={"valid": {"score": 1}}) for run in runs]
    assert "leaderboard" not in str(Results(valid))
