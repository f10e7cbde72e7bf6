"""Times whole runs of overhead/main.cu on a GPU, as written and instrumented."""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

MAX_RATIO = 3
ROUNDS = 3
# The program's arguments: a workload, its size and its steps.
WORKLOADS = ["stencil 8192 2500", "naive 4096 20", "tiled 4096 30", "gather 1000000 4000"]
# Its loop is little but index arithmetic, and probes keep it from being unrolled.
KNOWN_TO_BE_SLOWER = {"naive 4096 20"}


def build(nvcc: str, source: Path, program: Path) -> None:
    command = [nvcc, "-O3", "-arch=native", str(source / "main.cu"), "-o", str(program)]
    subprocess.run(command, check=True, timeout=300)


def run(program: Path, workload: str) -> tuple[float, str]:
    """Returns the seconds that the run took, and what it printed."""
    start = time.perf_counter()
    result = subprocess.run(
        [str(program), *workload.split()],
        env={**os.environ, "ALLOCLINT_RUNS": str(program.parent / "runs")},
        stdout=subprocess.PIPE,
        text=True,
        timeout=60,
        check=True,
    )
    return time.perf_counter() - start, result.stdout


def compare(original: Path, copy: Path, workload: str) -> bool:
    """Prints a row of the table, and returns whether the workload passed."""
    try:
        rounds = [(run(original, workload), run(copy, workload)) for _ in range(ROUNDS)]
    except subprocess.CalledProcessError as error:
        print(f"| {workload} | | | FAILED: {error} {error.stdout.strip()} |", flush=True)
        return False
    except subprocess.TimeoutExpired as error:
        print(f"| {workload} | | | FAILED: {error} |", flush=True)
        return False
    before, expected = min(first for first, _ in rounds)
    after, printed = min(second for _, second in rounds)
    problem = ""
    if printed != expected:
        problem = f" FAILED: printed {printed!r}, not {expected!r}"
    elif after > MAX_RATIO * before:
        verdict = "expected failure" if workload in KNOWN_TO_BE_SLOWER else "FAILED"
        problem = f" {verdict}: above {MAX_RATIO}"
    times = f"{before:.2f} s | {after:.2f} s | {after / before:.2f}"
    print(f"| {workload} | {times}{problem} |", flush=True)
    return "FAILED" not in problem


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("copy", type=Path, help="the instrumented copy, FIXED/overhead")
    parser.add_argument("--nvcc", default="nvcc")
    args = parser.parse_args()
    if not (args.copy / "alloclint_sites.h").exists():
        parser.error(f"{args.copy} is no instrumented copy; run './dev.sh integration fix'")
    with tempfile.TemporaryDirectory() as folder:
        original, copy = Path(folder, "original"), Path(folder, "instrumented")
        build(args.nvcc, Path(__file__).parent / "overhead", original)
        build(args.nvcc, args.copy, copy)
        print("| Workload | As written | Instrumented | Ratio |\n|---|---|---|---|")
        results = [compare(original, copy, workload) for workload in WORKLOADS]
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
