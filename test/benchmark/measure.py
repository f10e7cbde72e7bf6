"""Runs commands and reports what they cost."""

import os
import subprocess
import tempfile
import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

Command = Sequence[str | Path]


@dataclass(frozen=True)
class Cost:
    seconds: float
    cpu_seconds: float
    #: Of the largest single process, be it the command or a child of it.
    peak_mib: float


@dataclass(frozen=True)
class Run:
    cost: Cost
    status: int
    output: str
    errors: str


def run(command: Command, directory: Path) -> Run:
    with tempfile.TemporaryFile() as output, tempfile.TemporaryFile() as errors:
        start = time.perf_counter()
        process = subprocess.Popen(command, cwd=directory, stdout=output, stderr=errors)
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
        process.returncode = os.waitstatus_to_exitcode(status)
        output.seek(0)
        errors.seek(0)
        return Run(
            Cost(seconds, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024),
            process.returncode,
            output.read().decode(errors="replace"),
            errors.read().decode(errors="replace"),
        )


def run_all(commands: Sequence[Command], directory: Path, jobs: int) -> tuple[Cost, list[Run]]:
    """Keeps `jobs` commands going at a time, as run-clang-tidy does."""
    start = time.perf_counter()
    with ThreadPoolExecutor(jobs) as pool:
        runs = list(pool.map(lambda command: run(command, directory), commands))
    total = Cost(
        time.perf_counter() - start,
        sum(each.cost.cpu_seconds for each in runs),
        max(each.cost.peak_mib for each in runs),
    )
    return total, runs


def median(runs: Sequence[Run]) -> Run:
    return sorted(runs, key=lambda each: each.cost.seconds)[len(runs) // 2]
