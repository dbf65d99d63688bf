import json
import socket
from dataclasses import replace
from html import unescape
from xml.etree import ElementTree

import mlcroissant
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

import igibench
from igibench.board import cards
from igibench.board.cards_facts import card
from igibench.cli import main
from igibench.data import registry
from igibench.data.describe import describe
from igibench.text import markdown, printable

NAMES = igibench.list_datasets("all")
STALE = "stale: run `igibench card all`"
HOSTILE = "<script>é</script> | [a](javascript:b) ![c](d) **e** _f_ `g` &amp; \\"
render = MarkdownIt("commonmark").enable(["table", "strikethrough"]).render


def text(path):
    return path.read_text(encoding="utf-8")


def validated(path, monkeypatch):
    monkeypatch.setattr(socket.socket, "connect", lambda *_: pytest.fail("it used the network"))
    return mlcroissant.Dataset(json.loads(text(path)))


@pytest.mark.parametrize("name", NAMES)
def test_cards_are_fresh_and_valid(name, monkeypatch):
    record, folder = registry.manifest(name), registry.manifest_files()[name].parent
    audit = json.loads(text(folder / "audit.json"))
    assert (audit["fingerprint"], audit["version"]) == (record.fingerprint, record.version)
    assert record.task and record.weaknesses
    for path, fresh in cards.pages(card(name)).items():
        assert text(path) == fresh, STALE

    metadata = validated(folder / "croissant.json", monkeypatch).metadata
    assert metadata.name == name
    assert {each.sha256 for each in metadata.distribution} == {
        each.sha256 for each in record.sources.values()
    }
    files = {"dataset.yaml", "audit.json", "README.md", "croissant.json"}
    if name.startswith(("sbm-", "roles-")):
        files.add("example.svg")
        assert record.fingerprint in text(folder / "example.svg"), STALE
        assert (folder / "example.svg").stat().st_size < 30_000
    assert {path.name for path in folder.iterdir()} == files


def test_the_index_and_the_drawing_are_fresh():
    for path, fresh in (cards.index() | cards.picture(card("sbm-majority"))).items():
        assert text(path) == fresh, STALE


def test_the_suites():
    def named(*starts):
        return {name for name in NAMES if name.startswith(starts)}

    core = """sbm-majority sbm-presence sbm-heterophily sbm-hierarchy sbm-pattern sbm-cluster
    roles-house pheme mol-fluoride-carbonyl mol-alkane-carbonyl mol-amine-ether-benzene
    mol-mutagenicity"""
    suites = {
        "core": (set(core.split()), 12),
        "paper": (named("igi-", "pheme-"), 6),
        "synthetic": (named("sbm-", "roles-"), 10),
        "molecules": (named("mol-"), 8),
    }
    for suite, (names, count) in suites.items():
        assert (set(igibench.list_datasets(suite)), len(names)) == (names, count)


@settings(derandomize=True, deadline=None)
@given(st.text("ab1 \n\x1b\\`*_[]()<>&|~#!-+=.:;").filter(str.strip))
@example(HOSTILE)
@example("1. one")
@example("---")
def test_any_text_stays_text_in_markdown(value):
    plain = printable(" ".join(value.split()))
    for before, tag in (("", "p"), ("# ", "h1"), ("- ", "li"), ("| a |\n|-|\n| ", "td")):
        html = render(before + markdown(value) + " |" * (tag == "td"))
        inside = html.partition(f"<{tag}>")[2].partition(f"</{tag}>")[0]
        assert "<" not in inside
        assert unescape(inside) == plain


@pytest.fixture
def folder(tmp_path):
    """A user's dataset, with an audit whose figures the tests choose."""
    data = replace(igibench.load("sbm-majority", graphs=50), name=HOSTILE, version=0)
    about = dict.fromkeys(("summary", "task", "licence", "citation"), f"# {HOSTILE}\n\n- b")
    data.save(tmp_path, weaknesses=[HOSTILE], **about)
    both = {"position": 0.55, "degree": 0.2, "feature": 0.7, "graph_size": 0.7, "ceiling": 0.9}
    audit = {
        "fingerprint": data.fingerprint,
        "sizes": describe(data),
        "audit": both | {"shared_graphs": 3},
        "audit_valid": both | {"feature": 0.49},
        "best_feature": 2,
        "ceiling_model": HOSTILE,
    }
    (tmp_path / "audit.json").write_text(json.dumps(audit), encoding="utf-8")
    return tmp_path


def run(*arguments):
    with pytest.raises(SystemExit) as stop:
        main(["card", *map(str, arguments)])
    return stop.value.code


def test_the_card_of_a_users_folder(folder, capsys, monkeypatch):
    assert run(folder) == 0
    assert len(capsys.readouterr().out.splitlines()) == 3
    html = render(text(folder / "README.md"))
    assert unescape(html).count(HOSTILE) == 7
    assert (html.count("<h1>"), html.count("<img"), html.count("<a ")) == (1, 1, 0)
    assert "<script" not in html
    assert ElementTree.parse(folder / "example.svg").getroot()[0].text.endswith(HOSTILE)
    data = validated(folder / "croissant.json", monkeypatch)
    assert (folder / data.metadata.distribution[0].content_url).is_file()
    assert [row["splits/graphs"] for row in data.records("splits")] == [30, 10, 10]
    assert run(folder) == 0
    assert capsys.readouterr().out == ""


def test_only_clear_shortcuts_are_named(folder):
    assert card(folder).findings() == [
        "Degree alone scores 0.20 (0.80 when reversed), where the ceiling is 0.90.",
        "Graphs that recur in another split: 3.",
    ]


@pytest.mark.parametrize(
    ("file", "change", "message"),
    [
        ("README.md", lambda _: "my notes", "move it away"),
        ("audit.json", lambda old: old.replace('print": "', 'print": "0'), "audit --save"),
        ("audit.json", lambda old: old.replace("0.55", '"high"'), "is damaged"),
        ("dataset.yaml", lambda old: old.replace("new-graphs", "seen"), "another setting"),
    ],
)
def test_a_refusal_writes_nothing(folder, capsys, file, change, message):
    path = folder / file
    path.write_text(change(text(path) if path.exists() else ""), encoding="utf-8")
    before = {path: path.read_bytes() for path in folder.iterdir()}
    assert run(folder) == 2
    assert message in capsys.readouterr().err
    assert {path: path.read_bytes() for path in folder.iterdir()} == before


def test_a_variant_has_no_card(capsys):
    assert run("sbm-majority[seed=7]") == 2
    assert "save the dataset first" in capsys.readouterr().err
