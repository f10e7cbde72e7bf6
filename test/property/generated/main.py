"""Holds alloclint to its promises on random programs, by running them.

A fault is one of these. "Wrong" means unlike a twin whose integers all have 64 bits.

  changed      a fix changed a small run, or the program no longer compiles
  false works  the verdict is "works", and the large run is wrong
  half repair  a fix made edits and exited 0, and the large run is wrong
  false limit  the program is wrong at the size that its first limit says still works,
               or the verdicts are not "works" there and "overflows" at the next
  false stop   a guard stops a run in which no step overflows

The fixes are those of --fix, alone and with --whole-program, --guard or --only. A run that a guard
stops with its message is not wrong.

A program depends on its seed alone. One with a fault is left in SCRATCH/SEED.
"""

import argparse
import shutil
import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from oracles import FAULTS, judge

# Programs to an executable: enough to share the cost of starting the compiler and the linker.
BATCH = 20
USEFUL = ("failing", "repaired", "guarded")


def parse_arguments():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("compiler")
    parser.add_argument("scratch", type=Path)
    parser.add_argument("first", type=int, help="the first seed")
    parser.add_argument("count", type=int)
    parser.add_argument("jobs", type=int, nargs="?", default=1)
    parser.add_argument("--command", default="alloclint", help="default: alloclint, from PATH")
    for name in USEFUL:
        parser.add_argument(
            f"--min-{name}", type=int, default=0, metavar="N", help=f"fail with fewer {name}"
        )
    options = parser.parse_args()
    if not shutil.which(options.command):
        parser.error(f"cannot find {options.command}")
    return options


def main():
    options = parse_arguments()
    scratch, command = options.scratch.resolve(), [Path(shutil.which(options.command)).absolute()]
    scratch.mkdir(parents=True, exist_ok=True)
    seeds = range(options.first, options.first + options.count)
    batches = [seeds[start : start + BATCH] for start in range(0, len(seeds), BATCH)]
    count = Counter()
    with ThreadPoolExecutor(options.jobs) as pool:
        for batch in pool.map(
            lambda each: judge(each, command, options.compiler, scratch), batches
        ):
            for seed, seen in batch.items():
                count.update(seen.keys())
                for kind in FAULTS:
                    if kind in seen:
                        print(f"{kind}: seed {seed}: {seen[kind]}", flush=True)
    vacuous = any(count[name] < getattr(options, f"min_{name}") for name in USEFUL)
    if vacuous:
        print("Too few programs fail, are repaired or are guarded for this run to show anything.")
    print(
        f"{len(seeds)} programs: {', '.join(f'{kind} {count[kind]}' for kind in FAULTS)}; "
        f"{count['compared']} compared at a large size, {count['failing']} failing, "
        f"{count['repaired']} repaired, {count['said to work']} then said to work, "
        f"{count['guarded']} stopped by a guard, "
        f"{count['cannot tell']} cannot tell, {count['true limit']} with a true limit"
    )
    return int(vacuous or any(count[kind] for kind in FAULTS))


if __name__ == "__main__":
    sys.exit(main())
