#!/usr/bin/env python3
"""Measures alloclint against clang-tidy, and prints the tables of docs/performance.md.

  audit    each DIR: time from an empty cache, again, and after an edit; memory
  answers  each DIR: the same report whatever the cache, the jobs and the precompiling
  plugin   each DIR and a Thrust file: the plugin's share of a clang-tidy run,
           and how many of the plugin's findings the audit has
  editor   each DIR: the time to a first diagnostic, beside stock clangd's
  scaling  generated code: one program with ten times the files, with linking
           shown apart; and ten times the size calls in one function

DIR is copied first. Exits 1 if any answer differs; a missed target is only shown.
"""

import argparse
import json
import os
import re
import shutil
import sys
import tempfile
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from statistics import fmean

import editor
import workloads
from measure import Cost, Run, median, run, run_all

PEER_CHECK = "bugprone-implicit-widening-of-multiplication-result"
PARTS = ("audit", "answers", "plugin", "editor", "scaling")
#: No source is this large, and repositories hold data that is.
MAX_COPIED_BYTES = 8 << 20
EDITOR_FILES = 5
#: It has a size, so that the file's program has to be linked again.
EDIT = b"\nchar *benchmark_edit(int n) { return new char[n * n + %d]; }\n"

Column = dict[str, str]


@dataclass
class Bench:
    build: Path
    tidy: str
    clangd: str
    files: int
    jobs: int
    repeats: int
    sample: int | None
    scratch: Path
    faults: list[str] = field(default_factory=list)

    def audit(self, tree: Path, *options: str) -> Run:
        command = [str(self.build / "bin/alloclint"), ".", "--format=json", f"-j{self.jobs}"]
        result = run([*command, f"--cache-dir={self.scratch}/cache", *options], tree)
        if result.status not in (0, 1):
            sys.exit(f"alloclint failed on {tree.name}:\n{result.errors}")
        return result

    def cold(self, tree: Path, *options: str) -> Run:
        runs = []
        for _ in range(self.repeats):
            shutil.rmtree(self.scratch / "cache", ignore_errors=True)
            runs.append(self.audit(tree, *options))
        return median(runs)

    def sources(self, tree: Path) -> list[Path]:
        """The files that the audit parses, longest first. Their flags go to a database."""
        self.audit(tree, f"--export-compile-commands={self.scratch}/database")
        entries = json.loads((self.scratch / "database/compile_commands.json").read_text())
        files = [Path(entry["directory"], entry["file"]) for entry in entries]
        return sorted(files, key=lambda file: -file.stat().st_size)

    def clang_tidy(
        self, tree: Path, files: Sequence[Path], *options: str
    ) -> tuple[Cost, list[Run]]:
        command = [self.tidy, "--quiet", f"-p={self.scratch}/database", "--config={}", *options]
        return run_all([[*command, str(file)] for file in files], tree, self.jobs)

    def expect(self, holds: bool, fault: str) -> str:
        if not holds:
            self.faults.append(fault)
        return "yes" if holds else "NO"


def against(peer: Cost, ours: Cost) -> str:
    return (
        f"{ours.seconds:.2f} s, {peer.seconds / ours.seconds:.1f}x "
        f"({ours.cpu_seconds:.2f} s, {peer.cpu_seconds / ours.cpu_seconds:.1f}x)"
    )


def sample(files: list[Path], count: int | None) -> list[Path]:
    """About `count` files, spread evenly over the sizes."""
    step = -(-len(files) // (count or len(files)))
    return files[step // 2 :: step]


def measure_audit(bench: Bench, tree: Path) -> Column:
    files = bench.sources(tree)
    sampled = sample(files, bench.sample)
    peer, runs = bench.clang_tidy(tree, sampled, f"--checks=-*,{PEER_CHECK}")
    scale = len(files) / len(sampled)
    peer = Cost(peer.seconds * scale, peer.cpu_seconds * scale, peer.peak_mib)
    cold = bench.cold(tree).cost
    warm = median([bench.audit(tree) for _ in range(bench.repeats)]).cost

    gpu_files = [file for file in files if file.suffix in (".cu", ".hip")] or files
    edited = gpu_files[len(gpu_files) // 2]
    original = edited.read_bytes()
    edits = []
    for attempt in range(bench.repeats):
        edited.write_bytes(original + EDIT % attempt)
        edits.append(bench.audit(tree))
    edited.write_bytes(original)
    parsed = sum(each.status == 0 for each in runs)
    return {
        "Files; given to clang-tidy; parsed by it with no error": (
            f"{len(files)}; {len(sampled)}; {parsed}"
        ),
        "clang-tidy (processor time)": f"{peer.seconds:.1f} s ({peer.cpu_seconds:.1f} s)",
        "Empty cache (target 15x)": against(peer, cold),
        "Nothing changed (target 100x)": against(peer, warm),
        "One file edited (target 50x)": against(peer, median(edits).cost),
        "Peak memory of a process, against clang-tidy's": (
            f"{cold.peak_mib:.0f} of {peer.peak_mib:.0f} MiB"
        ),
    }


def measure_answers(bench: Bench, tree: Path) -> Column:
    shutil.rmtree(bench.scratch / "cache", ignore_errors=True)
    first = bench.audit(tree).output
    others: dict[str, list[str]] = {
        "from a warm cache": [],
        "with --no-cache at another -j": ["--no-cache", f"-j{bench.jobs + 1}"],
        "with --no-precompile": ["--no-cache", "--no-precompile"],
    }
    return {
        f"Same report {how}": bench.expect(
            bench.audit(tree, *options).output == first, f"{tree.name}: another report {how}"
        )
        for how, options in others.items()
    }


def plugin_seconds(profile: Path) -> float:
    times = json.loads(profile.read_text())["profile"]
    return float(sum(value for name, value in times.items() if name.endswith(".wall")))


def measure_plugin(bench: Bench, tree: Path) -> Column:
    files = sample(bench.sources(tree), bench.sample)
    profiles = Path(tempfile.mkdtemp(dir=bench.scratch))
    _, runs = bench.clang_tidy(
        tree,
        files,
        f"--load={bench.build}/lib/liballoclint.so",
        "--checks=-*,cuda-*",
        "--header-filter=.*",
        "--enable-check-profile",
        f"--store-check-profile={profiles}",
    )
    share = sum(map(plugin_seconds, profiles.iterdir())) / sum(each.cost.seconds for each in runs)
    warning = re.compile(r"^(.+?):(\d+):(\d+): warning: .*\[cuda-", re.MULTILINE)
    of_plugin = {
        ((tree / file).resolve(), int(line), int(column))
        for each in runs
        for file, line, column in warning.findall(each.output)
    }
    of_audit = {
        ((tree / finding["file"]).resolve(), finding["line"], finding["column"])
        for finding in json.loads(bench.audit(tree).output)["findings"]
    }
    # No fault: the callers in other files may prove that a value fits.
    for file, line, column in sorted(of_plugin - of_audit):
        print(f"only the plugin finds {file.relative_to(tree)}:{line}:{column}", file=sys.stderr)
    return {
        "The plugin's share of clang-tidy's time (target under 2%)": f"{share:.2%}",
        "The plugin's findings that the audit has": (
            f"{len(of_plugin & of_audit)} of {len(of_plugin)}"
        ),
    }


def measure_editor(bench: Bench, tree: Path) -> Column:
    """Both servers get the exported commands, since stock clangd cannot read nvcc's."""
    if not shutil.which(bench.clangd):
        sys.exit(f"'{bench.clangd}' is not installed; name stock clangd with --clangd")
    sources = bench.sources(tree)
    files = sample([file for file in sources if file.suffix == ".cu"] or sources, EDITOR_FILES)
    database = f"--compile-commands-dir={bench.scratch}/database"
    stock, ours = (
        [editor.first_diagnostics([server, database], file, tree) for file in files]
        for server in (bench.clangd, str(bench.build / "bin/alloclint-clangd"))
    )

    def mean(costs: list[Cost]) -> str:
        return (
            f"{fmean(cost.seconds for cost in costs):.2f} s "
            f"({fmean(cost.cpu_seconds for cost in costs):.2f} s)"
        )

    return {
        "First diagnostics, stock clangd (processor time)": mean(stock),
        "First diagnostics, alloclint-clangd (processor time)": mean(ours),
    }


def growth(small: float, large: float, unit: str) -> str:
    ratio = f", {large / small:.1f}x" if small else ""
    digits = 2 if unit == "s" else 0
    return f"{small:.{digits}f} to {large:.{digits}f} {unit}{ratio}"


def cost_at_scale(bench: Bench, tree: Path) -> dict[str, float]:
    first = bench.cold(tree, "--verbose")
    cold = first.cost
    warm = bench.audit(tree, "--verbose")
    links = re.findall(r"linked \d+ units in (\d+) ms .* (\d+) MiB", first.errors)
    if not links or "alloclint: parsed" in warm.errors:
        sys.exit(f"the first audit must link, and the second parse nothing:\n{warm.errors}")
    return {
        "Empty cache, processor time (target at most 10x)": cold.cpu_seconds,
        "Nothing changed, processor time": warm.cost.cpu_seconds,
        "Linking and checking alone, processor time": sum(int(ms) for ms, _ in links) / 1000,
        "Peak memory of a process": cold.peak_mib,
        "The memory that linking adds": max(int(mib) for _, mib in links),
    }


def measure_scaling(bench: Bench) -> Iterator[tuple[str, Column]]:
    many = bench.files
    for name, sizes in {
        f"{many // 10:,} to {many:,} files": [(many // 10, 4), (many, 4)],
        f"{many // 10:,} to {many:,} size calls in a function": [(1, many // 10), (1, many)],
    }.items():
        small, large = (
            cost_at_scale(
                bench, workloads.write_program(bench.scratch / f"{files}x{calls}", files, calls)
            )
            for files, calls in sizes
        )
        units = {row: "MiB" if "memory" in row else "s" for row in small}
        yield name, {row: growth(small[row], large[row], unit) for row, unit in units.items()}


def print_table(columns: dict[str, Column]) -> None:
    rows = dict.fromkeys(row for column in columns.values() for row in column)
    print("| | " + " | ".join(columns) + " |")
    print("|---" * (len(columns) + 1) + "|")
    for row in rows:
        print(f"| {row} | " + " | ".join(c.get(row, "") for c in columns.values()) + " |")
    print(flush=True)


def copy_sources(directory: Path, target: Path) -> Path:
    def unwanted(parent: str, names: list[str]) -> list[str]:
        return [
            name
            for name in names
            if name == ".git" or Path(parent, name).lstat().st_size > MAX_COPIED_BYTES
        ]

    shutil.copytree(directory, target, symlinks=True, ignore=unwanted)
    # Marks the top of the project, as in the original.
    (target / ".git").mkdir()
    return target


def describe_machine(bench: Bench) -> str:
    model = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    version = re.search(r"version (\S+)", run([bench.tidy, "--version"], bench.scratch).output)
    return (
        f"{model[1] if model else os.uname().machine}, {bench.jobs} jobs, "
        f"clang-tidy {version[1] if version else bench.tidy}, median of {bench.repeats}"
    )


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("directories", metavar="DIR", nargs="*", type=Path)
    parser.add_argument("--only", choices=PARTS, action="append", help="repeatable")
    parser.add_argument("--build", type=Path, default=Path(__file__).parents[2] / "build")
    parser.add_argument("--clang-tidy", default="clang-tidy-22")
    parser.add_argument("--clangd", default="clangd-22")
    parser.add_argument("--files", type=int, default=3000, help="in the large generated program")
    parser.add_argument("-j", "--jobs", type=int, default=len(os.sched_getaffinity(0)))
    parser.add_argument("--repeats", type=int, default=3, help="of each audit; default 3")
    parser.add_argument(
        "--sample", type=int, help="run clang-tidy on about this many files, and scale its time"
    )
    return parser.parse_args()


def main() -> int:
    args = parse_arguments()
    parts = args.only or PARTS
    measures = {
        "audit": measure_audit,
        "answers": measure_answers,
        "plugin": measure_plugin,
        "editor": measure_editor,
    }
    with tempfile.TemporaryDirectory() as temporary:
        scratch = Path(temporary).resolve()
        bench = Bench(
            args.build.resolve(),
            args.clang_tidy,
            args.clangd,
            args.files,
            args.jobs,
            args.repeats,
            args.sample,
            scratch,
        )
        print(describe_machine(bench), end="\n\n")
        columns: dict[str, Column] = {}
        for directory in args.directories:
            name = directory.resolve().name
            tree = copy_sources(directory, scratch / "trees" / name)
            for part in (part for part in measures if part in parts):
                print(f"{name}: {part}", file=sys.stderr)
                columns.setdefault(name, {}).update(measures[part](bench, tree))
        if "plugin" in parts:
            thrust = workloads.write_thrust(scratch / "thrust")
            columns["a Thrust file"] = measure_plugin(bench, thrust)
        if columns:
            print_table(columns)
        if "scaling" in parts:
            print_table(dict(measure_scaling(bench)))
    for fault in bench.faults:
        print(fault, file=sys.stderr)
    return 1 if bench.faults else 0


if __name__ == "__main__":
    sys.exit(main())
