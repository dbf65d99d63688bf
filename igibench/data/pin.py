"""For maintainers: `python -m igibench.data.pin NAME...` rebuilds datasets and pins the result."""

import argparse
import re

from igibench.data import store
from igibench.data.recipe import Recipe
from igibench.data.registry import SUITES, cache_file, list_datasets, manifest, manifest_files
from igibench.errors import IgibenchError
from igibench.paths import atomic

UNPINNED = "0" * 32


def pin(name: str, *, keep_version: bool = False) -> str:
    """Write what the builder now makes into the manifest. Changed content is a new version."""
    old = manifest(name)
    content = Recipe(old, {}).build()
    store.write(content, cache_file(old.name, content.fingerprint))
    if content.fingerprint == old.fingerprint:
        return f"{old.name}: unchanged"
    version = old.version + (not keep_version and old.fingerprint != UNPINNED)
    path = manifest_files()[old.name]
    text = path.read_text(encoding="utf-8")
    for key, value in (("version", version), ("fingerprint", f'"{content.fingerprint}"')):
        text = re.sub(rf"(?m)^{key}:.*$", f"{key}: {value}", text)
    with atomic(path) as draft:
        draft.write_text(text, encoding="utf-8")
    return f"{old.name}: version {version}, fingerprint {content.fingerprint}"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m igibench.data.pin", description=pin.__doc__)
    parser.add_argument("names", nargs="+", metavar="NAME", help="datasets or suites")
    parser.add_argument("--keep-version", action="store_true", help="for an unreleased version")
    arguments = parser.parse_args()
    try:
        for given in arguments.names:
            for name in list_datasets(given) if given in SUITES else [given]:
                print(pin(name, keep_version=arguments.keep_version))
    except IgibenchError as error:
        parser.exit(1, f"{error}\n")


if __name__ == "__main__":
    main()
