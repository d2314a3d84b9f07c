"""`python -m benchmarks [name…]` runs the named benchmarks, or all of them.

One that has options, as `saga` and `telling` do, takes all that follows its name.
"""

import os
import pkgutil
import platform
import sys
from importlib import import_module

import benchmarks


def main(wanted: list[str]) -> None:
    modules = pkgutil.iter_modules(benchmarks.__path__)
    known = [each.name for each in modules if not each.name.startswith("_")]
    options: list[str] = []
    if with_options := next((each for each in wanted if each in ("saga", "telling")), None):
        after = wanted.index(with_options) + 1
        wanted, options = wanted[:after], wanted[after:]
    if unknown := set(wanted) - set(known):
        sys.exit(f"There is no benchmark {min(unknown)}. Choose from: {', '.join(known)}.")
    print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores")
    for name in wanted or known:
        print(f"\n{name}", flush=True)
        for line in import_module(f"benchmarks.{name}").run(
            *(options if name == with_options else ())
        ):
            print(f"  {line}")


if __name__ == "__main__":
    main(sys.argv[1:])
