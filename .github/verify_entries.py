"""Verify the entries that a pull request changes: python .github/verify_entries.py COMMIT

Run it in a throwaway checkout of the base branch. It takes the changed entries' folders from
COMMIT, as data, and nothing else. `--maintainer` lifts the rules on what may change.
"""

import argparse
import subprocess
import sys
from pathlib import Path, PurePosixPath

from igibench.cli import main as igibench
from igibench.text import printable


def git(*arguments: str) -> list[str]:
    done = subprocess.run(
        ["git", "--literal-pathspecs", *arguments], stdout=subprocess.PIPE, check=True
    )
    return done.stdout.decode(errors="surrogateescape").split("\0")[:-1]


def entry_of(path: str) -> str | None:
    parts = PurePosixPath(path).parts
    return f"submissions/{parts[1]}" if len(parts) > 2 and parts[0] == "submissions" else None


def refusal(path: str, *, has_entries: bool) -> str | None:
    """Why someone who cannot push to the repository may not change this file."""
    if entry_of(path):
        return "an entry has no hidden files" if "/." in path else None
    if path.casefold().startswith("submissions") and path != "submissions/README.md":
        return "only maintainers record checks, and each entry is a folder"
    return "a pull request with entries holds nothing else" if has_entries else None


def main(commit: str, *, maintainer: bool) -> None:
    changed = git("diff", "--name-only", "--no-renames", "-z", f"HEAD...{commit}", "--")
    folders = sorted({folder for path in changed if (folder := entry_of(path))})
    for path in [] if maintainer else changed:
        if reason := refusal(path, has_entries=bool(folders)):
            sys.exit(printable(f"Leave {path} as it was: {reason}."))
    kept = []
    for folder in folders:
        files = git("ls-tree", "-r", "--name-only", "-z", commit, "--", folder)
        if Path(folder).exists():
            print(printable(f"This {'changes' if files else 'removes'} {folder}: ask its authors."))
        if files:
            if f"{folder}/entry.yaml" not in files:
                sys.exit(printable(f"Add the entry.yaml of {folder}, as `submit` wrote it."))
            git("restore", f"--source={commit}", "--", folder)
            kept.append(folder)
    if kept:
        igibench(["verify", "--built-in" if maintainer else "--no-built-in", *kept])


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("commit")
    parser.add_argument("--maintainer", action="store_true")
    main(**vars(parser.parse_args()))
