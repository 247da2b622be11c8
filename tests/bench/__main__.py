"""`make bench`: every speed target, measured in a sealed home."""

import argparse
import importlib
import os
import sys
import tempfile
from pathlib import Path

from tabulate import tabulate

from tests.support.sandbox import furnish, sealed_environment

SUITES = ("pr", "mai", "grade")
HEADERS = ("case", "ms", "floor ms", "× floor", "target", "MB", "target", "")


def parse_options():
    def path(text):
        return Path(text).resolve(strict=True)

    parser = argparse.ArgumentParser(prog="make bench", description=__doc__)
    parser.add_argument("--only", choices=SUITES, action="append")
    parser.add_argument("--clones", type=path, help="a folder of clones named OWNER+NAME")
    parser.add_argument("--mai", type=path, help="maitake's mai, to time alongside")
    return parser.parse_args()


def row(found):
    return (
        found.name,
        f"{found.seconds * 1000:.0f}",
        f"{found.floor * 1000:.0f}",
        f"{found.multiple:.1f}",
        f"{found.target:.3g}" if found.target else "",
        f"{found.megabytes:.0f}",
        found.memory_target or "",
        "" if found.holds else "MISSED",
    )


def main():
    options = parse_options()
    results = []
    with tempfile.TemporaryDirectory() as folder:
        home = Path(folder) / "home"
        furnish(home)
        sealed = sealed_environment(home)
        os.environ.clear()
        os.environ.update(sealed)
        for name in options.only or SUITES:
            scratch = Path(folder) / name
            scratch.mkdir()
            suite = importlib.import_module(f"tests.bench.{name}")
            for found in suite.measurements(scratch, options):
                print(f"timed {found.name}", file=sys.stderr)
                results.append(found)
    print(tabulate(map(row, results), HEADERS, tablefmt="github", disable_numparse=True))
    return 0 if all(found.holds for found in results) else 1


if __name__ == "__main__":
    sys.exit(main())
