"""Time a cached `igibench.load` against PyG's collated file, each as a whole process.

    python benchmarks/loading.py [NAME...] [--repeats N]

Both sides end with the three splits' features in memory. Times are the least CPU time of the
repeats, which alternate between the sides. PyG's file holds only what a method sees.
"""

import argparse
import resource
import subprocess
import sys
import tempfile
from pathlib import Path

import torch
from tabulate import tabulate
from torch_geometric.data import InMemoryDataset

import igibench

OURS = """
import sys, igibench
data = igibench.load(sys.argv[1])
assert len(data.train.x) + len(data.valid.x) + len(data.test.x) == int(sys.argv[3])
assert "torch" not in sys.modules
"""
PYG = """
import sys
from torch_geometric.data import InMemoryDataset
data = InMemoryDataset()
data.load(sys.argv[2])
assert len(data._data.x) == int(sys.argv[3])
"""


def cpu_seconds(code: str, *arguments: object) -> float:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run([sys.executable, "-c", code, *map(str, arguments)], check=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def compare(name: str, repeats: int, folder: Path) -> dict[str, object]:
    data, path = igibench.load(name), folder / "collated.pt"
    graphs = list(data.to_pyg())
    for graph in graphs:
        graph.x_codes = graph.edge_codes = None
    InMemoryDataset.save(graphs, str(path))
    nodes = data.content.graphs.num_nodes
    runs = [[cpu_seconds(code, name, path, nodes) for code in (OURS, PYG)] for _ in range(repeats)]
    ours, pyg = map(min, zip(*runs, strict=True))
    return {"dataset": name, "nodes": nodes, "igibench s": ours, "PyG s": pyg, "ratio": pyg / ours}


def main() -> None:
    parser = argparse.ArgumentParser(description="Time a cached load against PyG's.")
    parser.add_argument("names", nargs="*", default=["pheme-germanwings-crash", "mol-benzene"])
    parser.add_argument("--repeats", type=int, default=3)
    options = parser.parse_args()
    torch.set_num_threads(1)
    with tempfile.TemporaryDirectory() as folder:
        rows = [compare(name, options.repeats, Path(folder)) for name in options.names]
    print(tabulate(rows, "keys", floatfmt=".2f"))


if __name__ == "__main__":
    main()
