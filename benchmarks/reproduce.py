"""Check the methods against their sources, and rewrite docs/reproductions.md.

python benchmarks/reproduce.py [SYSTEM...]
"""

import argparse
import importlib
import json
import sys
import time
from pathlib import Path

from reproductions import SYSTEMS, Figure
from tabulate import tabulate

from igibench.errors import check_choice

HERE = Path(__file__).parent
PAGE = HERE.parent / "docs" / "reproductions.md"
INTRODUCTION = """# Reproductions

Each method is checked against its source. `python benchmarks/reproduce.py [SYSTEM...]` reruns the
checks and rewrites this page, and the tests run small versions. Times are CPU seconds on one
thread of an AMD EPYC virtual machine."""


def results_file(system: str) -> Path:
    return HERE / "results" / f"{system}.json"


def measure(system: str) -> bool:
    start = time.process_time()
    figures = list(importlib.import_module(f"reproductions.{system}").run(small=False))
    print(table(figures), f"{system}: {time.process_time() - start:.0f} CPU s", sep="\n")
    rows = [[*each[:3], None if each.holds is None else bool(each.holds)] for each in figures]
    results_file(system).parent.mkdir(exist_ok=True)
    results_file(system).write_text(json.dumps(rows, indent=1) + "\n", encoding="utf-8")
    return all(row[3] is not False for row in rows)


def table(figures: list[Figure]) -> str:
    rows = [(*each[:3], {True: "yes", False: "**no**", None: ""}[each.holds]) for each in figures]
    return tabulate(rows, ["Figure", "Ours", "Source", "Holds"], "github", disable_numparse=True)


def page() -> str:
    parts = [INTRODUCTION]
    for system in filter(lambda name: results_file(name).exists(), SYSTEMS):
        title, _, text = importlib.import_module(f"reproductions.{system}").__doc__.partition("\n")
        rows = json.loads(results_file(system).read_text(encoding="utf-8"))
        parts += [f"## {title.rstrip('.')}", table([Figure(*row) for row in rows]), text.strip()]
    return "\n\n".join(parts) + "\n"


def main() -> None:
    import torch

    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("systems", nargs="*", default=SYSTEMS, help=", ".join(SYSTEMS))
    parser.add_argument("--page-only", action="store_true", help="use the saved figures")
    options = parser.parse_args()
    for system in options.systems:
        check_choice("system", system, SYSTEMS)
    torch.set_num_threads(1)
    held = [] if options.page_only else [measure(system) for system in options.systems]
    PAGE.write_text(page(), encoding="utf-8")
    sys.exit(not all(held))


if __name__ == "__main__":
    main()
