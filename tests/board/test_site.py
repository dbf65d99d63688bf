"""The built site, as files and in headless Chromium."""

import os
import re
import shutil
from dataclasses import replace
from html.parser import HTMLParser
from itertools import combinations
from pathlib import Path
from urllib.parse import urlsplit

import made_up
import numpy as np
import pytest
import submitting
from hatchling.builders.wheel import WheelBuilder
from selenium import webdriver
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.support.select import Select
from selenium.webdriver.support.wait import WebDriverWait
from sklearn.metrics import roc_auc_score

import igibench
from igibench import pictures
from igibench.board import curves, entry, published
from igibench.board.ranking import Board
from igibench.board.site import build, folder, prose, views
from igibench.board.site.plot import Plot
from igibench.errors import IgibenchError
from igibench.scoring.evaluator import EVALUATOR_VERSION

ROOT = Path(__file__).parents[2]
CORE = sorted(igibench.list_datasets("core"), key=lambda name: name != "sbm-majority")
NEW_NODES, MOLECULES = "sbm-majority[setting=new-nodes]", "mol-nci-amide"
ODD = "</td><blink>x</blink> \"'><script>alert(1)</script> {{ 7 * 7 }} [a](javascript:x) &lt; é"
LONG = "a" * 64
TWO_LOGITS = """
import numpy as np

class Mine:
    def fit(self, train, valid, context):
        pass

    def predict(self, graphs):
        shared = np.arange(graphs.num_nodes) % 7 * 8.0
        return np.stack([shared, shared + graphs.degree], axis=1)
"""


class Page(HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.tags, self.text = [], ""
        self.feed(str(text))

    def handle_starttag(self, tag, attrs):
        self.tags.append((tag, dict(attrs)))

    def handle_data(self, data):
        self.text += data

    def values(self, *names):
        return [(tag, each[name]) for tag, each in self.tags for name in names if name in each]


def read(path):
    return Page(path.read_text(encoding="utf-8"))


@pytest.fixture(scope="module")
def board(tmp_path_factory):
    home = tmp_path_factory.mktemp("entries")
    parent, links = home / "submissions", {"code": "https://example.org/a?b='c'&d"}
    made_up.write(parent, "best", 0.8, CORE, declared=["pretrained"], family="MIL", links=links)
    made_up.write(parent, "twin", 0.8, CORE, family="clustering")
    made_up.write(parent, "index", 0.6, CORE, family="MIL")
    made_up.write(parent, "gmm", 0.7, CORE, built_in=True, method="gmm", family=ODD)
    made_up.write(parent, LONG, 0.55, CORE, authors="w" * 500, description="w" * 5000)
    made_up.write(parent, "oracle", 1.15, CORE, declared=["node_truth"])
    odd = {"authors": ODD, "hardware": ODD + "\u202e", "description": ODD, "options": {ODD: ODD}}
    made_up.write(parent, "flaky", 0.82, CORE, failed=["roles-house"], versions={"a": ODD}, **odd)
    submitting.entry(home, TWO_LOGITS, on=[NEW_NODES, MOLECULES])
    return Board.of(entry.read_all(parent))


@pytest.fixture(scope="module")
def site(board, tmp_path_factory):
    points = {ODD: curves.Point(status="failed", note=ODD), "gmm": curves.Point(score=0.625)}
    steps = [curves.Step(value=value, fingerprint="0", methods=points) for value in (1, 2)]
    words = dict.fromkeys(("title", "note", "command", "dataset", "option"), ODD)
    curve = curves.Curve(
        format=1, split="test", seeds=1, evaluator_version=EVALUATOR_VERSION, steps=steps, **words
    )
    path = tmp_path_factory.mktemp("site") / "a b#é"
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(curves, "published", lambda: [curve])
        warnings = build(board, path)
    # Made-up entries have no real example predictions.
    assert len(warnings) == 7 and all("do not fit" in each for each in warnings)
    return path


@pytest.fixture(scope="module")
def pages(site):
    return {path: read(path) for path in site.rglob("*.html")}


def test_links_resolve_and_nothing_comes_from_a_network(site, pages):
    outside, reached = set(), set()
    for path, page in pages.items():
        for tag, address in page.values("href", "src"):
            parts = urlsplit(address)
            if parts.scheme or parts.netloc:
                outside.add((tag, address))
                continue
            target = (path.parent / parts.path).resolve() if parts.path else path
            reached.add(target)
            if parts.fragment:
                assert parts.fragment in [name for _, name in pages[target].values("id")], address
    assert outside == {("a", "https://example.org/a?b='c'&d")}
    assert reached == {p for p in site.rglob("*") if p.is_file() and p.name != folder.CONTENTS}
    for path in reached - pages.keys():
        text = re.sub(r'xmlns(:\w+)?="[^"]*"', "", path.read_text(encoding="utf-8"))
        assert not re.search(r"https?:|@import|url\((?!#)|<script", text), path


def test_submitted_text_stays_text(site, pages):
    for page in pages.values():
        assert [tag for tag, _ in page.tags if tag in ("script", "blink")] == ["script"]
        assert "\u202e" not in page.text
    assert pages[site / "entries/flaky.html"].text.count(ODD) >= 6
    assert ODD in pages[site / "curves.html"].text
    assert ("option", ODD) in pages[site / "index.html"].values("value")


def test_markdown_links_only_to_the_web():
    text = "<b>a</b> [b](../x.md) [c](javascript:x) [d](https://example.org) ![e](https://e.org/e)"
    page = Page(prose.html(f"{text} <mailto:f@example.org>\n\n| g |\n|---|\n| 1 |"))
    assert page.values("href", "src") == [("a", "https://example.org")]
    assert page.text.startswith("<b>a</b> b [c](javascript:x) d e mailto:f@example.org")
    assert "td" in dict(page.tags)


def test_pages_hold_the_card_the_settings_and_the_failures(site, pages):
    text = pages[site / "datasets/sbm-majority/index.html"].text
    assert all(word in text for word in ("setting new-graphs", "setting new-nodes", "Licence"))
    assert "roles-house, seed 4: failed." in pages[site / "entries/flaky.html"].text
    assert "Do edges beat MIL?" in pages[site / "findings.html"].text
    assert "0.625" in pages[site / "curves.html"].text


@pytest.mark.parametrize("name", [NEW_NODES, MOLECULES])
def test_examples_show_the_truth_and_what_was_scored(site, pages, name):
    data = igibench.load(name)
    for graph in entry.example_graphs(data):
        nodes = data.test.batch == data.index("test").tolist().index(graph)
        truth, degree = data.node_truth("test")[nodes], data.test.degree[nodes]
        scored = data.scored_nodes("test")[nodes]
        stem = site / "datasets" / name.partition("[")[0] / f"{data.setting}-{graph}"
        drawn = (stem / "mine.svg").read_text(encoding="utf-8")
        assert drawn == pictures.draw(data, graph, degree.astype(float))
        assert ("atom-0" in drawn) == (name == MOLECULES)
        shown = stem.with_suffix(".svg").read_text(encoding="utf-8")
        assert shown == pictures.draw(data, graph, np.where(scored, truth, -1))
        figure = re.search(r"mine (\d\.\d+)", pages[stem.with_suffix(".html")].text)[1]
        expected = roc_auc_score(truth[scored], degree[scored])
        assert float(figure) == pytest.approx(expected, abs=6e-4)


def test_own_entries_join_shipped_ones_and_a_failed_download_is_named(
    board, tmp_path, empty_home, monkeypatch
):
    published.write(Board.of([board.entries["best"]]), tmp_path / "shipped" / "leaderboard")
    monkeypatch.setattr(published, "shipped", (tmp_path / "shipped").joinpath)
    monkeypatch.setattr(curves, "published", list)
    monkeypatch.setenv("IGIBENCH_MIRROR", str(tmp_path / "no-mirror"))
    monkeypatch.chdir(tmp_path)
    made_up.write(tmp_path / "submissions", "own", 0.9, ["pheme"])
    status, _, said = submitting.command("leaderboard", "--site", "out")
    assert status == 1 and "no example graphs of pheme. Could not fetch" in said
    text = read(tmp_path / "out/datasets/pheme/index.html").text
    assert text.index("1=own") < text.index("2best") < text.index("could not be downloaded")
    assert "not its example predictions" in read(tmp_path / "out/entries/best.html").text


def test_an_empty_board_has_a_site(tmp_path, monkeypatch):
    monkeypatch.setattr(curves, "published", list)
    assert build(Board.of([]), tmp_path) == []
    assert "No entries yet" in read(tmp_path / "index.html").text


def test_the_wheel_holds_the_whole_package():
    package = ROOT / "igibench" / "board" / "site"
    needed = {path for path in package.rglob("*.*") if path.suffix != ".pyc"}
    held = {Path(each.path) for each in WheelBuilder(str(ROOT)).recurse_included_files()}
    assert needed <= held, "hatch leaves out what .gitignore matches"


def fill(path, name):
    with folder.replacing(path) as draft:
        (draft / "part").mkdir()
        (draft / "part" / name).touch()


def test_a_site_is_replaced_whole_or_not_at_all(board, tmp_path, monkeypatch):
    fill(tmp_path / "real", "old.html")
    (tmp_path / "real" / ".DS_Store").touch()
    (tmp_path / "link").symlink_to(tmp_path / "real")
    fill(tmp_path / "link", "new.html")
    assert [path.name for path in (tmp_path / "real/part").iterdir()] == ["new.html"]
    before = submitting.contents(tmp_path)
    monkeypatch.setattr(pictures, "draw", lambda *_: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        build(board, tmp_path / "real")
    assert submitting.contents(tmp_path) == before


@pytest.mark.parametrize("own", ["CNAME", ".git/HEAD", "part/notes.txt", folder.CONTENTS])
@pytest.mark.parametrize("built", [False, True])
def test_other_peoples_files_are_kept(tmp_path, own, built):
    path = tmp_path / "site"
    if built:
        fill(path, "old.html")
    (path / own).parent.mkdir(parents=True, exist_ok=True)
    (path / own).write_text("[1]", encoding="utf-8")
    before = submitting.contents(tmp_path)
    for target in (path, path / own):
        with pytest.raises(IgibenchError, match="new or empty folder"):
            fill(target, "new.html")
    assert submitting.contents(tmp_path) == before


def test_the_working_folder_and_late_arrivals_are_kept(tmp_path, monkeypatch):
    path = tmp_path / "site"
    path.mkdir()
    with pytest.raises(IgibenchError, match="holds late,"), folder.replacing(path):
        (path / "late").mkdir()
    (path / "late").rmdir()
    monkeypatch.chdir(path)
    with pytest.raises(IgibenchError, match="which you are in"):
        fill(Path(), "new.html")


def test_a_crowded_plot_labels_every_point_without_overlap(board):
    ranking, random = views.ranking(board, "core"), np.random.RandomState(0)
    rows = [
        (replace(ranking.rows[0][0], entry=name, score=score, cpu_seconds=seconds), {})
        for name, score, seconds in zip(
            [*igibench.list_methods()[:29], LONG, "instant"],
            random.normal(0.7, 0.06, 31),
            [*random.lognormal(2.5, 0.8, 30), 0.0],
            strict=True,
        )
    ]
    for plot in Plot.wide_and_narrow(replace(ranking, rows=rows)).values():
        by_score = sorted(plot.points, key=lambda point: -point.row.score)
        by_time = sorted(plot.points, key=lambda point: point.row.cpu_seconds)
        assert (np.diff([point.y for point in by_score]) >= 0).all()
        assert (np.diff([point.x for point in by_time]) >= 0).all()
        for a, b in combinations([point.label for point in plot.points], 2):
            width = 0.6 * plot.font * (len(a.text) + len(b.text)) / 2
            assert abs(a.x - b.x) >= width or abs(a.y - b.y) >= plot.font


@pytest.fixture(scope="module")
def chromium():
    program, driver = shutil.which("chromium"), shutil.which("chromedriver")
    if not (program and driver):
        pytest.skip("chromium and chromedriver are not both on PATH")
    options = webdriver.ChromeOptions()
    options.binary_location = program
    options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
    off = ("gpu", "quic", "background-networking", "component-update", "sync")
    flags = ["headless", "no-first-run", "disable-dev-shm-usage", *(f"disable-{x}" for x in off)]
    for flag in flags + ["no-sandbox"] * (hasattr(os, "geteuid") and os.geteuid() == 0):
        options.add_argument(f"--{flag}")
    with webdriver.Chrome(options, webdriver.ChromeService(driver)) as running:
        yield running


@pytest.fixture
def visit(chromium, site):
    """Opens a page from disk. Anything in the console fails the test."""

    def open_page(page, width=1280, scripts=True):
        screen = {"width": width, "height": 800, "deviceScaleFactor": 1, "mobile": False}
        chromium.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", screen)
        chromium.execute_cdp_cmd("Emulation.setScriptExecutionDisabled", {"value": not scripts})
        chromium.get((site / page).as_uri())
        return chromium

    yield open_page
    assert chromium.get_log("browser") == []


def shown(browser, selector):
    """The text of the visible elements."""
    script = """return [...document.querySelectorAll(arguments[0])]
        .filter((each) => each.getClientRects().length).map((each) => each.textContent.trim())"""
    return browser.execute_script(script, selector)


def ranked(browser):
    return shown(browser, ".ranking .name a")


def test_the_ranking_is_whole_without_javascript(visit, board):
    browser, rows = visit("index.html", scripts=False), board.overall["core"]
    assert ranked(browser) == [row.entry for row in rows]
    assert shown(browser, "button, select") == []
    assert shown(browser, ".ranking td:first-child")[:3] == ["1=", "2=", "3"]
    assert shown(browser, ".range")[0] == f"{rows[0].low:.3f} to {rows[0].high:.3f}"
    assert f"Ceiling {board.ceiling('core'):.3f}" in shown(browser, ".key li")
    marks = {"pretrained", "used node truth", "above the ceiling", "failed on roles-house"}
    assert marks <= set(shown(browser, ".ranking .tag"))
    assert set(shown(browser, ".point text")) > {"best", "twin", "gmm", "index"}
    assert len(shown(browser, ".point")) == 5


def test_sorting(visit, board):
    browser = visit("index.html")
    first, second = (row.entry for row in board.overall["core"][:2])
    descending = ["oracle", first, second, "gmm", "index", LONG]
    for heading, expected in [
        ("Score", [*descending, "flaky", "mine"]),
        ("Score", [*reversed(descending), "flaky", "mine"]),
        ("Method", sorted(board.entries)),
        ("Rank", [*descending[1:], "oracle", "flaky", "mine"]),
    ]:
        browser.find_element("xpath", f"//button[.='{heading}']").click()
        assert ranked(browser) == expected
        assert shown(browser, "[aria-sort]") == [heading]


def test_filtering_by_family_and_suite(visit):
    browser = visit("index.html")
    Select(browser.find_element("id", "family")).select_by_index(3)
    assert ranked(browser) == ["gmm"]
    Select(browser.find_element("id", "family")).select_by_value("MIL")
    assert ranked(browser) == shown(browser, ".point text") == ["best", "index"]
    browser.find_element("link text", "all").click()
    assert shown(browser, ".matrix tbody th") == ["best", "index"]
    assert MOLECULES in shown(browser, ".matrix thead th")
    Select(browser.find_element("id", "family")).select_by_value("")
    assert "mine" in shown(browser, ".matrix tbody th")


def test_the_keyboard_does_everything(visit):
    browser = visit("index.html")

    def press(*keys):
        ActionChains(browser, duration=0).send_keys(*keys).perform()

    def tab_to(words):
        for _ in range(20):
            press(Keys.TAB)
            if (focused := browser.switch_to.active_element).accessible_name == words:
                assert focused.value_of_css_property("outline-style") == "solid"
                return
        pytest.fail(f"Tab does not reach {words}")

    tab_to("Skip to the content")
    press(Keys.ENTER, Keys.TAB)
    assert browser.switch_to.active_element.text == "core"
    tab_to("Family")
    press("M")
    tab_to("Score")
    press(Keys.ENTER, Keys.SPACE)
    assert ranked(browser) == ["index", "best"]
    tab_to("index")
    press(Keys.ENTER)
    assert shown(browser, "h1") == ["index"]


def test_no_kind_of_page_overflows_a_phone(visit, site):
    example = next(site.glob(f"datasets/{MOLECULES}/new-graphs-*.html"))
    entries = [f"entries/{name}.html" for name in (LONG, "flaky", "mine")]
    others = ["suites/all.html", "datasets/sbm-majority/index.html", example]
    for page in [*site.glob("*.html"), *entries, *others]:
        script = "const e = document.documentElement; return e.scrollWidth - e.clientWidth"
        assert visit(page, 320).execute_script(script) == 0, page
    script = "return [...document.images].map((each) => each.complete && each.naturalWidth > 0)"
    browser = visit(example, 320)
    WebDriverWait(browser, 20).until(lambda _: browser.execute_script(script) == [True] * 3)
    cell = visit("index.html", 320).find_element("css selector", ".ranking td:nth-child(3)").rect
    assert cell["x"] + cell["width"] <= 320, "the score needs no scrolling"
