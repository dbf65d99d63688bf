"""Build every dataset from an empty cache, with the installed and the oldest NumPy and RDKit.

    python benchmarks/fingerprints.py [--only installed|oldest] [NAME|SUITE...]

A build that misses its pinned fingerprint fails. The oldest versions are the lower bounds in
pyproject.toml, installed without torch in a scratch environment. Set IGIBENCH_MIRROR to time
the building alone.
"""

import argparse
import os
import re
import subprocess
import sys
import tempfile
import time
import tomllib
from pathlib import Path

ROOT = Path(__file__).parent.parent
OLDEST = ("numpy", "rdkit")
NEEDED = ("filelock", "platformdirs", "pooch", "pyarrow", "pydantic", "pyyaml", "tabulate", "typer")
VERSIONS = "import numpy, rdkit; print('NumPy', numpy.__version__, 'RDKit', rdkit.__version__)"


def oldest_python(folder: Path) -> Path:
    """A new environment with the lower bounds, and only what building a dataset imports."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    bounds = dict(re.findall(r"([\w-]+)>=([\d.]+)", " ".join(project["dependencies"])))
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", folder], check=True)
    python = folder / ("Scripts" if os.name == "nt" else "bin") / "python"
    pip = [sys.executable, "-m", "pip", "--python", python, "install", "-qq", "--no-compile"]
    subprocess.run([*pip, *NEEDED, *(f"{name}=={bounds[name]}" for name in OLDEST)], check=True)
    subprocess.run([*pip, "--no-deps", "ogb"], check=True)
    return python


def build(python: Path, names: list[str], home: Path) -> None:
    versions = subprocess.check_output([python, "-c", VERSIONS], encoding="utf-8").strip()
    start, before = time.perf_counter(), os.times()
    status = subprocess.run(
        [python, "-m", "igibench", "download", *names],
        cwd=ROOT,
        env=os.environ | {"IGIBENCH_HOME": str(home)},
        stdout=subprocess.DEVNULL,
    ).returncode
    if status:
        sys.exit(f"{versions}: the build failed.")
    wall, cpu = time.perf_counter() - start, sum(os.times()[2:4]) - sum(before[2:4])
    print(f"{versions}: every fingerprint is the pinned one, in {wall:.0f} s ({cpu:.0f} s of CPU).")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("names", nargs="*", default=["all"], metavar="NAME|SUITE")
    parser.add_argument("--only", choices=["installed", "oldest"])
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        if arguments.only != "oldest":
            build(Path(sys.executable), arguments.names, Path(scratch, "installed"))
        if arguments.only != "installed":
            build(oldest_python(Path(scratch, "venv")), arguments.names, Path(scratch, "oldest"))


if __name__ == "__main__":
    main()
