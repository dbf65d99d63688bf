"""What the timing scripts share: measuring on one thread, and the tables in docs/."""

import json
import os
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from tabulate import tabulate

HERE = Path(__file__).resolve().parent
ONE_THREAD = dict.fromkeys(("OMP_NUM_THREADS", "MKL_NUM_THREADS", "OPENBLAS_NUM_THREADS"), "1")


class Usage(NamedTuple):
    """The CPU time of a process and of those that it waited for, and the largest one's memory."""

    seconds: float
    gib: float
    output: str


def process(*arguments: object, cwd: str | None = None, **environment: str) -> Usage:
    """Run Python with these arguments. Its peak counts the caller's, so keep the caller small."""
    command = [sys.executable, *map(str, arguments)]
    with tempfile.TemporaryFile("w+", encoding="utf-8") as output:
        child = subprocess.Popen(
            command, stdout=output, cwd=cwd, env=os.environ | ONE_THREAD | environment
        )
        _, status, usage = os.wait4(child.pid, 0)
        child.returncode = os.waitstatus_to_exitcode(status)
        output.seek(0)
        if child.returncode:
            raise subprocess.CalledProcessError(child.returncode, command, output.read())
        gib = usage.ru_maxrss / (2**30 if sys.platform == "darwin" else 2**20)
        return Usage(usage.ru_utime + usage.ru_stime, gib, output.read().strip())


def seconds(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return time.process_time() - start


def least(repeats: int, *sides: Callable[[], float]) -> list[float]:
    """Each side's least time, over repeats in which the sides take turns."""
    rounds = [[side() for side in sides] for _ in range(repeats)]
    return [min(times) for times in zip(*rounds, strict=True)]


def figure(value: float) -> str:
    return f"{value:,.0f}" if value >= 100 else f"{value:.3g}"


def record(table: str, row: dict[str, str], keys: int = 1) -> None:
    """Print a row, and save it over the one with the same first `keys` cells. Update its page."""
    print(" | ".join(row.values()), flush=True)
    path = HERE / "results" / "speed" / f"{table}.json"
    saved = json.loads(path.read_text(encoding="utf-8")) if path.exists() else []
    rows = list({tuple(each.values())[:keys]: each for each in [*saved, row]}.values())
    path.parent.mkdir(exist_ok=True)
    path.write_text(json.dumps(rows, indent=1, ensure_ascii=False) + "\n", encoding="utf-8")
    show(table, rows)


def show(table: str, rows: list[dict[str, str]]) -> None:
    """Put the rows between the comments that mark this table, in docs/ or the README."""
    text = tabulate(rows, "keys", "github", disable_numparse=True)
    place = re.compile(f"(<!-- {table} -->\n).*?(<!-- end -->)", re.DOTALL)
    for page in [HERE.parent / "README.md", *HERE.parent.glob("docs/*.md")]:
        if place.search(old := page.read_text(encoding="utf-8")):
            page.write_text(place.sub(lambda at: f"{at[1]}\n{text}\n\n{at[2]}", old), "utf-8")
