"""How to build one dataset: its manifest's builder, with a user's options checked and applied."""

import hashlib
import pkgutil
import sys
from collections.abc import Mapping
from importlib.metadata import version
from pathlib import Path

from pydantic import ValidationError

from igibench.data.builders import Builder
from igibench.data.content import Content
from igibench.data.download import fetch
from igibench.data.manifest import Manifest
from igibench.errors import IgibenchError, check_choice

LIBRARIES = ("numpy", "rdkit", "ogb")


class Recipe:
    """A configured builder.

    Attributes:
        standard: every option of the dataset, with its standard value.
        changed: the options whose values are not the standard ones.
    """

    def __init__(self, manifest: Manifest, options: Mapping[str, object]) -> None:
        self.manifest = manifest
        kind: type[Builder] = pkgutil.resolve_name(manifest.builder)
        usual = manifest.arguments | manifest.options
        self.standard = kind(**usual).model_dump(exclude=set(manifest.arguments))
        for option in options:
            check_choice(f"option of {manifest.name}", option, [*self.standard, "setting"])
        try:
            # As text, a keyword is read exactly like the same option inside a name.
            self.builder = kind(**usual | {key: str(value) for key, value in options.items()})
        except ValidationError as error:
            problem = error.errors()[0]
            where = "".join(f" {key}={options.get(str(key))!r}" for key in problem["loc"])
            reason = problem["msg"].removeprefix("Value error, ").replace("Input", "it", 1)
            raise IgibenchError(f"Bad option{where} for {manifest.name}: {reason}.") from None
        self.changed = {
            key: value
            for key, standard in self.standard.items()
            if (value := getattr(self.builder, key)) != standard
        }

    def key(self) -> str:
        """A digest of all that decides the content: manifest, options, code and libraries."""
        parts = [self.manifest.model_dump_json(), self.builder.model_dump_json()]
        digest = hashlib.sha256("\n".join([*parts, *map(version, LIBRARIES)]).encode())
        data = Path(__file__).parent
        own = Path(str(sys.modules[type(self.builder).__module__].__file__))
        for path in [own, data.parent / "graphs.py", *sorted(data.rglob("*.py"))]:
            digest.update(path.read_bytes())
        return digest.hexdigest()[:32]

    def build(self) -> Content:
        """Download the sources and run the builder."""
        files = {name: fetch(source) for name, source in self.manifest.sources.items()}
        return self.builder.build(files)

    def build_pinned(self) -> Content:
        """Build, and refuse any content but the released one."""
        content, manifest = self.build(), self.manifest
        if content.fingerprint != manifest.fingerprint:
            libraries = ", ".join(f"{name} {version(name)}" for name in LIBRARIES)
            raise IgibenchError(
                f"{manifest.name} was built with the fingerprint {content.fingerprint}, but "
                f"version {manifest.version} has {manifest.fingerprint}, so scores would not be "
                f"comparable: reinstall igibench, and if this persists report it with {libraries}."
            )
        return content
