"""Time each command on a small and a large input, and update docs/speed.md.

Run it in a checkout, after `igibench download core`. The slow part of `run`, `submit`, `sweep`,
`audit` and `identify` is training, so they get a method that does not train, or their own page.
"""

import shlex
import tempfile

from timing import HERE, figure, process, record

ENTRIES = HERE.parent / "submissions"
OWN = "--authors A --description B --name"
COMMANDS = (
    "methods",
    "datasets",
    "datasets pheme",
    "download core",
    "export sbm-presence --format tu --to small",
    "export mol-amine-ether-benzene --format ogb --to large",
    "export mol-amine-ether-benzene --format huggingface --to hub",
    "check gin-cam",
    "run degree --on sbm-presence --seeds 1 --no-cache",
    "run degree --on core --no-cache",
    "sweep degree --on sbm-presence --option delta --values 1 2 --no-ceiling --plot curve.svg",
    f"submit degree {OWN} small --on sbm-presence",
    f"submit degree {OWN} large",
    "verify submissions/small",
    "verify submissions/large",
    "compare auto gin-cam",
    "leaderboard --submissions ENTRIES --to board",
    "leaderboard --submissions ENTRIES --to board --site site",
)


def main():
    with tempfile.TemporaryDirectory() as folder:
        for command in COMMANDS:
            arguments = [ENTRIES if each == "ENTRIES" else each for each in shlex.split(command)]
            used = process("-m", "igibench", *arguments, cwd=folder)
            row = {"Command": f"`{command.replace(OWN, '--name')}`", "CPU s": figure(used.seconds)}
            record("commands", row | {"GiB": f"{used.gib:.2f}"})


if __name__ == "__main__":
    main()
