"""The check that a pull request's entries get, on small git repositories."""

import runpy
import shutil
import subprocess
from pathlib import Path

import pytest
import submitting
import yaml

from igibench.board.submit import submit

GITHUB = Path(__file__).parents[2] / ".github"
pytestmark = pytest.mark.skipif(not shutil.which("git"), reason="git is not installed")


@pytest.fixture(scope="module")
def made(tmp_path_factory):
    parent = submitting.entry(tmp_path_factory.mktemp("made")).folder.parent
    submit("degree", {}, on=[submitting.DATA], to=parent, jobs=0)
    return parent


def git(*arguments):
    who = ["-c", "user.name=Test", "-c", "user.email=test@example.org", "-c", "commit.gpgsign=no"]
    subprocess.run(["git", *who, *arguments], check=True, capture_output=True)


@pytest.fixture
def pull_request(tmp_path, made, monkeypatch, capsys):
    """Commits entries and files on a branch, and checks it from the base. Gives status and text."""
    monkeypatch.chdir(tmp_path)
    git("init", "--initial-branch=main")
    git("commit", "--allow-empty", "-m", "Base")

    def check(entries, files=(), *, maintainer=False):
        git("switch", "-c", "theirs")
        for name in entries:
            shutil.copytree(made / name, Path("submissions", name))
        for path in map(Path, files):
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text("{}", encoding="utf-8")
        git("add", "--force", ".")
        git("commit", "-m", "Theirs")
        git("switch", "main")
        try:
            runpy.run_path(GITHUB / "verify_entries.py")["main"]("theirs", maintainer=maintainer)
        except SystemExit as stop:
            return bool(stop.code), f"{stop.code} {capsys.readouterr().out}"
        return False, ""

    return check


def test_a_sound_entry_passes_and_gets_no_check(pull_request):
    failed, text = pull_request(["mine"])
    assert (failed, "Rescored" in text) == (False, True)
    assert not Path("submissions/checks.json").exists()


@pytest.mark.parametrize(
    ("entries", "files", "cause"),
    [
        (["mine"], ["submissions/checks.json"], "only maintainers record checks"),
        ([], ["submissions/checks.json"], "only maintainers record checks"),
        ([], ["Submissions/Checks.json"], "only maintainers record checks"),
        (["mine"], ["submissions/mine/checks.json"], "no part of this entry"),
        (["mine"], ["leaderboard/entries.jsonl"], "holds nothing else"),
        (["mine"], ["igibench/board/verify.py"], "holds nothing else"),
        (["mine"], ["submissions/mine/.DS_Store"], "no hidden files"),
        (["mine"], ["submissions/mine/examples.parquet"], "not Parquet"),
        ([], ["submissions/outer/inner/entry.yaml"], "entry.yaml of submissions/outer"),
        (["degree"], [], "only maintainers add those"),
    ],
)
def test_refusals(pull_request, entries, files, cause):
    failed, text = pull_request(entries, files)
    assert failed
    assert cause in text


def test_a_changed_entry_is_verified_as_it_would_be_merged(pull_request, made):
    shutil.copytree(made / "mine", "submissions/mine")
    git("add", ".")
    git("commit", "-m", "Mine")
    Path("submissions/mine", submitting.STORED).unlink()
    failed, text = pull_request([])
    assert (failed, "ask its authors" in text, "is missing" in text) == (True, True, True)


def test_a_change_to_code_alone_is_left_to_the_tests(pull_request):
    assert pull_request([], ["igibench/graphs.py"]) == (False, "")


def test_even_a_maintainers_code_is_not_checked_out(pull_request):
    files = ["submissions/checks.json", "igibench/board/verify.py"]
    failed, text = pull_request(["degree"], files, maintainer=True)
    assert (failed, "degree: ok" in text) == (False, True)
    assert not any(Path(each).exists() for each in files)


def test_the_workflow_can_only_read_and_checks_out_only_the_base():
    text = (GITHUB / "workflows/entries.yml").read_text(encoding="utf-8")
    workflow = yaml.safe_load(text)
    (job,) = workflow["jobs"].values()
    assert job.get("permissions", workflow["permissions"]) == {"contents": "read"}
    (checkout,) = (each for each in job["steps"] if "checkout" in each.get("uses", ""))
    assert checkout["with"]["ref"] == "${{ github.event.pull_request.base.ref }}"
    assert not [word for word in ("secrets.", "--rerun", "cache:") if word in text]
