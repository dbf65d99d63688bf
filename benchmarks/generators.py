"""CPU seconds to build generated datasets, without the cache, and the process's peak memory.

Run it as `python benchmarks/generators.py [NAME...]`. A name may have options.
"""

import resource
import sys
import time

import igibench
from igibench.data.recipe import Recipe
from igibench.data.registry import manifest
from igibench.names import parse_name


def main() -> None:
    generated = [name for name in igibench.list_datasets() if name.startswith(("sbm-", "roles-"))]
    for name in sys.argv[1:] or generated:
        recipe, start = Recipe(manifest(name), parse_name(name)[1]), time.process_time()
        graphs = recipe.build().graphs
        seconds = time.process_time() - start
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 2**20
        print(f"{name}: {seconds:.2f} s, {peak:.2f} GiB, {graphs}")


if __name__ == "__main__":
    main()
