"""The README's quick start works from an installed copy, outside the checkout."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, encoding="utf-8", check=False, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(params=["wheel", "git"])
def installed(request, tmp_path):
    """Runs Python in an empty folder, with igibench installed apart from the checkout."""
    if request.param == "wheel":
        run(sys.executable, "-m", "build", "--no-isolation", "--outdir", tmp_path, ROOT)
        (source,) = tmp_path.glob("*.whl")
    elif (ROOT / ".git").exists():
        source = f"git+{ROOT.as_uri()}"
    else:
        pytest.skip("this copy is not a git clone")
    target, work = tmp_path / "packages", tmp_path / "work"
    work.mkdir()
    pip = [sys.executable, "-m", "pip", "install", "--no-index", "--no-deps"]
    run(*pip, "--no-build-isolation", "--target", target, source)
    environment = os.environ | {"PYTHONPATH": str(target), "IGIBENCH_HOME": str(tmp_path / "home")}

    def python(*arguments):
        return run(sys.executable, *arguments, cwd=work, env=environment)

    assert python("-c", "import igibench; print(igibench.__file__)").startswith(str(target))
    return python


def test_quick_start(installed):
    readme = (ROOT / "README.md").read_text(encoding="utf-8")
    table = installed("-c", re.search(r"```python\n(.*?)```", readme, re.DOTALL)[1])
    assert float(re.search(r"gin-cam +(0\.\d+)", table)[1]) > 0.8
    assert "FirstFeature" in table
    assert "mol-nci-amide" in installed("-m", "igibench", "datasets")
