"""The manual's links lead somewhere, its reference is whole, and its examples run as written."""

import re
import shlex
import shutil
from pathlib import Path

import pytest
import typer
from markdown_it import MarkdownIt
from submitting import command

import igibench
from igibench.board.verify import verify
from igibench.cli import app
from igibench.data.readers import read

ROOT = Path(__file__).parent.parent
MANUAL = sorted(f"docs/{path.name}" for path in (ROOT / "docs").glob("*.md"))
PAGES = ["README.md", "CONTRIBUTING.md", "CHANGELOG.md", "submissions/README.md", *MANUAL]
COMMANDS = typer.main.get_command(app).commands


def tokens(page):
    return MarkdownIt().enable("table").parse((ROOT / page).read_text(encoding="utf-8"))


def inline(page):
    return [child for token in tokens(page) for child in token.children or ()]


def blocks(page):
    return [(token.info, token.content) for token in tokens(page) if token.type == "fence"]


def anchors(page):
    """The names that GitHub gives to a page's headings."""
    parsed = tokens(page)
    titles = [parsed[at + 1].content for at, t in enumerate(parsed) if t.type == "heading_open"]
    return {re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles}


def calls(code):
    """The words of each line of a shell block."""
    lines = code.replace("\\\n", "").splitlines()
    return [shlex.split(line, comments=True) for line in lines if line]


@pytest.mark.parametrize("page", PAGES)
def test_links_resolve(page):
    links = [token.attrs.get("href") or token.attrs.get("src") for token in inline(page)]
    links += re.findall(r'<img src="(.*?)"', (ROOT / page).read_text(encoding="utf-8"))
    for link in filter(None, links):
        if not link.startswith(("http://", "https://")):
            path, _, anchor = link.partition("#")
            target = (ROOT / page).parent / path if path else ROOT / page
            assert target.exists(), link
            assert not anchor or anchor in anchors(target), link


@pytest.mark.parametrize("page", PAGES)
def test_named_source_files_exist(page):
    code = " ".join(token.content for token in inline(page) if token.type == "code_inline")
    paths = re.findall(r"(?<!\S)(?:benchmarks|examples|igibench|tests)/[\w./-]*", code)
    assert [path for path in paths if not (ROOT / path).exists()] == []


@pytest.mark.parametrize("page", PAGES)
def test_commands_that_are_not_run_are_at_least_accepted(page):
    for language, code in blocks(page):
        assert language in ("python", "sh", "text", "toml"), code
        lines = re.findall(r"(?m)^igibench (?:.*\\\n)*.*", code)
        for _, name, *arguments in calls("\n".join(lines)):
            COMMANDS[name].make_context(name, arguments)


def test_the_reference_has_every_public_name_and_command():
    code = [token.content for token in inline("docs/reference.md") if token.type == "code_inline"]
    assert {*igibench.__all__, *COMMANDS} - {re.split(r"[ (]", each)[0] for each in code} == set()


def test_the_readme_leads_to_every_page():
    assert set(MANUAL) - {token.attrs.get("href") for token in inline("README.md")} == set()


@pytest.fixture
def follow(tmp_path, monkeypatch, capsys, request):
    """Runs a page's examples in order, beside a copy of examples/, and returns what each printed.

    A Python block that starts with a file's name in a comment is saved as that file.
    """
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    monkeypatch.chdir(tmp_path)

    def run(page):
        names, printed = {"__name__": "__main__"}, []
        for language, code in blocks(page):
            if file := re.match(r"# (\w+\.py)\n", code):
                Path(file[1]).write_text(code, encoding="utf-8")
            elif language == "python":
                exec(compile(code, f"<{page}>", "exec"), names)
                printed.append(capsys.readouterr().out)
                assert "failed" not in printed[-1]  # `evaluate` shows a failed run, and goes on.
            elif language == "sh":
                for program, *arguments in calls(code):
                    assert program == "igibench", "mark what cannot be run as text"
                    if arguments[0] == "download":
                        request.getfixturevalue("mirror")
                    status, out, err = command(*arguments)
                    assert status == 0, f"{arguments}\n{out}{err}"
                    printed.append(out)
        return printed

    return run


# test_install.py runs the README's example, and these pages have a test each below.
APART = {"docs/identify.md", "docs/submitting.md", "docs/your-data.md"}
RUNNABLE = [page for page in MANUAL if {"python", "sh"} & dict(blocks(page)).keys()]


@pytest.mark.parametrize("page", [page for page in RUNNABLE if page not in APART])
def test_examples_run(follow, page):
    assert follow(page)


def test_identify_finds_the_nitro_group(follow):
    (summary,) = follow("docs/identify.md")
    assert summary.startswith("The labels were learned") and "[N+](=O)[O-]" in summary
    assert Path("scores.csv").is_file() and Path("report.html").is_file()


def test_your_data_prints_what_the_page_shows(follow):
    *printed, from_python, from_shell = follow("docs/your-data.md")
    assert printed == [code for language, code in blocks("docs/your-data.md") if language == "text"]
    score = from_python.split()[-1]
    assert float(score) > 0.7 and score in from_shell
    with pytest.raises(igibench.IgibenchError, match="is a saved dataset"):
        read("my-threads")


def test_submitting_reaches_the_board_by_both_ways(follow):
    assert re.search(r"my-method .* rescored", follow("docs/submitting.md")[-1])
    entry, data = verify(Path("submissions/first-feature")), igibench.load("sbm-presence")
    expected = igibench.Evaluator(data).eval(data.test.x[:, 0])
    assert [run.metrics["test"] for run in entry.runs] == [pytest.approx(expected)] * 5
    assert (entry.record.method, entry.record.hardware) == (None, "A laptop")
    assert "holds no code" in command("verify", entry.folder, "--rerun")[2]
