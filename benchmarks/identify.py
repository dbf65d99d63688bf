"""Time `igibench identify` as a whole command, on made-up molecules or on a file of them.

    python benchmarks/identify.py [--molecules N] [--keep FOLDER]
    python benchmarks/identify.py FILE [--label COLUMN] [--shuffle] [--keep FOLDER]

A made-up molecule is three rings with linkers and substituents. It is active if it has an aromatic
nitro group, but one label in twenty is drawn at random. Memory is the peak sum of the resident
sizes of the command and its workers, and CPU time their sum, both sampled five times a second.
"""

import argparse
import contextlib
import json
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import pandas as pd
import psutil

from igibench.data.readers import read

NITRO = "[N+](=O)[O-]"
AROMATIC = ["c1cc({})ccc1", "c1c({})cccc1", "c1cc({})ncc1", "c1nc({})ncc1", "c1sc({})cc1"]
AROMATIC += ["c1oc({})cc1", "c1sc({})nc1", "c1cc2cc({})ccc2cc1", "c1cc2nc({})ccc2cc1"]
SATURATED = ["C1CC({})CCC1", "N1CC({})CCC1", "C1C({})CCC1", "C1OC({})CC1", "N1CC({})OCC1"]
LINKERS = ["", "C", "CC", "O", "N", "C(=O)N", "NC(=O)", "S(=O)(=O)N", "OC", "C=C", "C(=O)"]
GROUPS = ["C", "CC", "F", "Cl", "Br", "O", "OC", "N", "C#N", "C(F)(F)F", "C(=O)O", NITRO]


def made_up(count: int) -> pd.DataFrame:
    draw, rows = random.Random(0), []
    for _ in range(count):
        parts = [(draw.choice(AROMATIC + SATURATED), draw.choice(GROUPS)) for _ in range(3)]
        rings = [ring.format(group) for ring, group in parts]
        smiles = rings[0] + "".join(draw.choice(LINKERS) + ring for ring in rings[1:])
        active = any(ring in AROMATIC and group == NITRO for ring, group in parts)
        rows.append((smiles, int(draw.random() < 0.5 if draw.random() < 0.05 else active)))
    return pd.DataFrame(rows, columns=["smiles", "active"])


def shuffled(path: Path, label: str | None) -> pd.DataFrame:
    reading = read(path, label=label)
    frame = pd.DataFrame({"smiles": reading.smiles, "active": reading.graphs.y})
    frame = frame[reading.graphs.labelled]
    return frame.assign(active=frame["active"].sample(frac=1, random_state=0).to_numpy())


def measure(arguments: list[object], folder: Path) -> dict[str, object]:
    command = [sys.executable, "-m", "igibench", "identify", *map(str, arguments), "--json"]
    command += ["--out", str(folder / "scores.csv"), "--report", str(folder / "report.html")]
    start, seconds, peak = time.monotonic(), {}, 0
    with (folder / "record.json").open("wb") as record:
        process = psutil.Popen(command, stdout=record)
        while process.poll() is None:
            with contextlib.suppress(psutil.NoSuchProcess):
                tree = [process, *process.children(recursive=True)]
                seconds |= {each.pid: sum(each.cpu_times()[:2]) for each in tree}
                peak = max(peak, sum(each.memory_info().rss for each in tree))
            time.sleep(0.2)
    if process.returncode:
        raise subprocess.CalledProcessError(process.returncode, command)
    found = json.loads((folder / "record.json").read_text(encoding="utf-8"))
    return {
        "wall seconds": round(time.monotonic() - start),
        "CPU seconds": round(sum(seconds.values())),
        "peak GB": round(peak / 1e9, 2),
        **{key: found[key] for key in ("graphs", "nodes", "headline", "trust")},
        "unusable rows": len(found["unusable"]),
        "first motifs": [each["motif"] for each in found["motifs"][:3]],
    }


def main() -> None:
    parser = argparse.ArgumentParser(description="Time igibench identify.")
    parser.add_argument("file", nargs="?", type=Path)
    parser.add_argument("--label")
    parser.add_argument("--shuffle", action="store_true", help="shuffle the file's labels")
    parser.add_argument("--molecules", type=int, default=100_000)
    parser.add_argument("--keep", type=Path, help="a folder in which to keep the outputs")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as temporary:
        folder = options.keep or Path(temporary)
        folder.mkdir(parents=True, exist_ok=True)
        if options.file and not options.shuffle:
            arguments = [options.file, *(["--label", options.label] if options.label else [])]
        else:
            arguments = [folder / "molecules.csv"]
            frame = (
                shuffled(options.file, options.label)
                if options.file
                else made_up(options.molecules)
            )
            frame.to_csv(arguments[0], index=False)
        print(json.dumps(measure(arguments, folder), indent=2))


if __name__ == "__main__":
    main()
