"""Runs the benchmarks named on the command line, or all of them: python benchmarks/run.py [town book ...]"""

import compileall
import importlib
import sys
from pathlib import Path

import townforge


def main() -> int:
    known = sorted(path.stem.removeprefix("bench_") for path in Path(__file__).parent.glob("bench_*.py"))
    compileall.compile_dir(townforge.__path__[0], quiet=1)  # As installing does.
    missed = 0
    print("| Measure | Result | Target | Detail |\n|---|---|---|---|")
    for name in sys.argv[1:] or known:
        for result in importlib.import_module(f"bench_{name}").measure():
            miss = result.most is not None and result.value > result.most
            target = "" if result.most is None else f"{result.most:g}{result.unit}{' MISSED' if miss else ''}"
            print(f"| {result.what} | {result.value:.3g}{result.unit} | {target} | {result.detail} |", flush=True)
            missed += miss
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
