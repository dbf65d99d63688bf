import re

import made_up
import pytest
from markdown_it import MarkdownIt

import igibench
from igibench.board import entry, findings, findings_evidence
from igibench.board.compare import compare
from igibench.board.listing import Listing
from igibench.board.ranking import Board, Row
from igibench.methods.registry import BUILT_IN, Entry

CORE, PAPER = igibench.list_datasets("core"), igibench.list_datasets("paper")
SEEN = "igi-synthetic[setting=seen]"
LINKED = ["sbm-hierarchy", "pheme", *PAPER, SEEN]
WORLD = {
    "gmm": (0.6, CORE),
    "kmeans": (0.55, CORE),
    "abmil": (0.8, CORE),
    "gin-cam": (0.8, [*CORE, *PAPER]),
    "gmgcn": (0.7, [*CORE, *PAPER, SEEN]),
    "attgcn": (0.6, [*CORE, *PAPER[:-1]]),
    "gmgcn-no-consensus": (0.75, CORE),
    "gmgcn-no-hierarchy": (0.7, LINKED),
    "auto": (0.99, CORE),
}


@pytest.fixture(scope="module")
def make(tmp_path_factory):
    def listing(name, level, on, **more):
        if name in BUILT_IN:
            more |= {"built_in": True, "method": name, "family": BUILT_IN[name].family}
        folder = made_up.write(tmp_path_factory.mktemp("entries"), name, level, on, **more)
        return Listing.of(entry.read(folder))

    with pytest.MonkeyPatch.context() as patch:
        patch.setitem(BUILT_IN, "auto", BUILT_IN.get("auto", Entry("ours", "", "")))
        yield listing


@pytest.fixture(scope="module")
def world(make):
    return {name: make(name, *how) for name, how in WORLD.items()}


@pytest.fixture(scope="module")
def page(world):
    return findings.markdown(Board.of(world.values()))


def section(page, word):
    return next(part for part in page.split("\n## ")[1:] if word in part.partition("\n")[0])


def row(text, first):
    return re.search(rf"^\| {re.escape(first)} \| (.*) \|$", text, re.M)[1].split(" | ")


def numbers(cell):
    return [float(each) for each in re.findall(r"[-+]?\d\.\d+", cell)]


def test_verdicts_follow_the_scores(page):
    labels = section(page, "labels")
    assert "**On core, yes.**" in labels and "clearly ahead on 12 of 12" in labels
    assert row(labels, "core")[2] == "gmm (best of 2)"
    assert "auto" not in row(labels, "core")[0]
    assert "no clear difference.**" in section(page, "MIL")
    simple = section(page, "simple")
    assert "**On core, yes.**" in simple and "clearly behind on 18: " in simple
    assert "igi-synthetic (gin-cam, by 0." in simple


def test_verdicts_turn_when_the_scores_do(make, world):
    changed = {"gmm": make("gmm", 0.9, CORE), "gin-cam": make("gin-cam", 0.7, CORE)}
    page = findings.markdown(Board.of((world | changed).values()))
    assert "**On core, no: clustering is ahead.**" in section(page, "labels")
    assert "**On core, no: MIL is ahead.**" in section(page, "MIL")
    page = findings.markdown(Board.of([world["gmgcn"], world["gmm"]]))
    assert "**On core, no: GMGCN is ahead.**" in section(page, "simple")


def test_parts(page, world):
    parts = section(page, "parts")
    assert re.search(r"mixture layer.* clearly helps on core,.* hurts in no row", parts)
    assert re.search(r"consensus loss.* helps in no row. It clearly hurts on core,", parts)
    assert re.search(r"hierarchy.* no clear difference in any row", parts)
    mixture, consensus, hierarchy = row(parts, "core")
    assert numbers(consensus)[0] == pytest.approx(-0.05, abs=0.005) and hierarchy == "–"
    lead, low, high = numbers(mixture)
    alone = compare(world["gmgcn"], world["attgcn"])[0]
    assert lead == round(alone.difference, 3)
    assert low <= round(alone.low, 3) and high >= round(alone.high, 3)
    assert "–" not in row(parts, "sbm-hierarchy")
    # attgcn lacks one event, and a mean of the other four would be another figure.
    assert [cell == "–" for cell in row(parts, "PHEME events (seen)")] == [True, True, False]
    assert row(parts, "igi-synthetic (seen)")[2] != "–"


def test_intervals_widen_with_the_number_of_rows(world):
    a, b = [world["gmgcn"]], [world["attgcn"]]
    one, many = (
        findings_evidence.duels(a, b, findings_evidence.alone(names))[0].lead
        for names in (sorted(CORE)[:1], CORE)
    )
    assert many.low < one.low < one.high < many.high


@pytest.mark.parametrize(
    ("score", "high", "state"),
    [
        (0.95, 0.96, "solved"),
        (0.88, 0.9, "solved"),
        (0.87, 0.88, "unsettled"),
        (0.86, 0.87, "open"),
    ],
)
def test_states(score, high, state):
    best = Row(entry="a", on="b", status="ok", score=score, high=high)
    assert findings_evidence.Standing(0.9, best).state == state


def test_solved_with_and_without_auto(page):
    solved = section(page, "solved")
    assert "Without `auto`: 0 solved, 0 unsettled and 18 open, of 18." in solved
    cells = row(solved, "sbm-majority")
    assert (cells[0], cells[3], cells[5]) == (
        f"{Board.of([]).ceiling('sbm-majority'):.3f}",
        "open",
        "solved",
    )
    assert row(solved, "igi-synthetic")[4:] == ["–", "open"]
    assert "No score yet: sbm-multiclass" in solved


def test_a_solved_dataset_leaves_the_table(make):
    page = findings.markdown(Board.of([make("gmm", 0.95, ["sbm-majority"])]))
    assert "Solved without `auto`: sbm-majority (gmm)." in page and "| Dataset |" not in page


def test_levels(page):
    cells = row(section(page, "subgraphs"), "subgraph")
    assert cells[1] == "auto (best of 8)"
    assert float(cells[2]) == pytest.approx(float(cells[4]) / 3, abs=0.001)
    assert "| edge |" not in page


def test_a_submission_changes_nothing(make, world, page):
    other = make("rival", 0.95, [*CORE, "pheme-ferguson[setting=new-graphs]"], family="MIL")
    assert findings.markdown(Board.of([*world.values(), other])) == page


def test_a_failed_entry_is_not_compared(make, world):
    flaky = make("gin-cam", 0.9, CORE, failed=["roles-house"], description="Broke.")
    edges = section(findings.markdown(Board.of([flaky, world["abmil"]])), "MIL")
    assert "no verdict on `core`" in edges and "| core |" not in edges
    assert "| core (molecules) |" in edges and "clearly ahead on 11 of 11" in edges


@pytest.mark.parametrize("names", [[], ["auto"], ["gmgcn"], ["gmm", "kmeans"]])
def test_missing_entries_give_no_verdict(world, names):
    page = findings.markdown(Board.of(world[name] for name in names))
    assert "On core," not in page and "clearly helps" not in page
    assert page.count("\n## ") == 6 and "lacks the entries" in section(page, "labels")


def test_tables_are_well_formed(page):
    html = MarkdownIt().enable("table").render(page)
    assert html.count("<table>") == 6 and "|" not in html and "*" not in html


def test_the_page_names_real_methods():
    assert {*findings.SIMPLE, *findings.PARTS.values(), findings.GMGCN} <= set(BUILT_IN)
