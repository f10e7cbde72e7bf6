"""Holds what alloclint says and does to what a program does when it runs."""

import json
import math
import shutil
import subprocess
import tempfile
from bisect import bisect_left
from pathlib import Path

from programs import generate
from running import STRICT, Machine, Unit

ORACLES = ("changed", "false works", "half repair", "false limit", "false stop")
# The last two are a command that gave no answer, and a fault of the generator.
FAULTS = (*ORACLES, "no answer", "bad program")
LEVELS = {
    "fix": ["--fix"],
    "whole-program": ["--fix", "--whole-program"],
    "guard": ["--fix", "--guard"],
    # It gets the id of the first limit that has a finding.
    "only": ["--fix", "--whole-program", "--only"],
}


class NoAnswer(Exception):
    pass


def is_refused(outcome):
    return " is too large for " in outcome.output


def write(folder, files):
    folder.mkdir(parents=True, exist_ok=True)
    for name, text in files.items():
        (folder / name).write_text(text)


class Trial:
    """One program. `seen` gathers its faults and its useful answers, each with a detail."""

    def __init__(self, seed, command, folder):
        self.program, self.command, self.tree = generate(seed), command, folder / str(seed)
        self.seen, self.fixes, self.first = {}, {}, {"limits": []}
        self.original = Unit.of(self.program.files)
        self.checked = self.original.with_checked_casts()
        self.twins = [Unit.of(self.program.twin, name) for name in ("wide", "allSigned")]
        # The project ends here, wherever the scratch folder lies.
        (self.tree / ".git").mkdir(parents=True)

    def note(self, kind, detail=""):
        self.seen.setdefault(kind, detail)

    def lint(self, files, *options):
        write(self.tree, files)
        command, how = [*self.command, *options, "."], " ".join(options)
        try:
            done = subprocess.run(
                command, cwd=self.tree, capture_output=True, text=True, timeout=300
            )
        except subprocess.TimeoutExpired:
            raise NoAnswer(f"{how} timed out") from None
        if done.returncode not in (0, 1):
            raise NoAnswer(f"{how} exited {done.returncode}: {done.stderr.strip()[-200:]}")
        return done

    def report(self, files, *options):
        try:
            return json.loads(self.lint(files, "--format=json", *options).stdout)
        except json.JSONDecodeError as error:
            raise NoAnswer(f"the report is not JSON: {error}") from None

    def assumptions(self):
        return [
            f"--assume={name}={size}" for name, size in zip(self.program.inputs, self.program.large)
        ]

    def is_said_to_work(self, files):
        verdicts = [each["verdict"] for each in self.report(files, *self.assumptions())["verdicts"]]
        if "unknown" in verdicts:
            self.note("cannot tell")
        return verdicts == ["works"]

    def fix(self):
        self.first = self.report(self.program.files)
        named = {each["limit"] for each in self.first["findings"]}
        limits = [each["id"] for each in self.first["limits"] if each["id"] in named]
        for level, options in LEVELS.items():
            if level == "only" and not limits:
                continue
            options = [*options, limits[0]] if level == "only" else options
            status = self.lint(self.program.files, *options).returncode
            files = {name: (self.tree / name).read_text() for name in self.program.files}
            if files != self.program.files:
                self.fixes[level] = status, files
        if "guard" in self.fixes:
            again = self.lint(self.fixes["guard"][1], "--diff", "--guard").stdout
            if again:
                self.note("changed", f"a second --guard makes more edits: {again}")

    def units(self):
        return [self.original, *self.twins, *(Unit.of(files) for _, files in self.fixes.values())]

    def exact(self, machine, sizes):
        """What the program should do at a large size, or None if the twin cannot say.

        `long long - unsigned` is signed, but unsigned in the twin. Where that matters the twin
        is no reference, and a second twin with only signed integers then differs from it.
        """
        first = machine.run(self.twins[0], sizes, "ends")
        return first if first.clean and first == machine.run(self.twins[1], sizes, "ends") else None

    def judge(self, machine, strict):
        for unit in self.original, *self.twins:
            if unit in machine.errors:
                return self.note("bad program", machine.errors[unit])
        usual = {sizes: machine.run(self.original, sizes, "all") for sizes in self.program.small}
        self.check_changes(machine, usual)
        if not any(outcome.clean for outcome in usual.values()):
            return
        for sizes, outcome in usual.items():
            twin = machine.run(self.twins[0], sizes, "all")
            if (twin.clean or outcome.clean) and twin != outcome:
                return
        if exact := self.exact(machine, self.program.large):
            self.note("compared")
            self.check_original(machine, exact)
            self.check_limit(machine)
            self.check_repairs(machine, exact)
            self.check_guard(machine, strict)

    def check_changes(self, machine, usual):
        for level, (_, files) in self.fixes.items():
            unit, how = Unit.of(files), " ".join(LEVELS[level])
            if unit in machine.errors:
                self.note("changed", f"after {how} it does not compile: {machine.errors[unit]}")
                continue
            for sizes, before in usual.items():
                if before.clean and (after := machine.run(unit, sizes, "all")) != before:
                    self.note("changed", f"at {sizes} it gave {before}, and after {how} {after}")

    def check_original(self, machine, exact):
        got = machine.run(self.original, self.program.large, "ends")
        if got != exact:
            self.note("failing")
            if self.is_said_to_work(self.program.files):
                self.note("false works", f"as written it gives {got}, not {exact}")

    def check_limit(self, machine):
        first = next(iter(self.first["limits"]), None)
        if not first or not first["largest_equal"]:
            return
        sizes = (first["largest_equal"],) * len(first["inputs"])
        if len(sizes) != len(self.program.inputs) or not (exact := self.exact(machine, sizes)):
            return
        if (got := machine.run(self.original, sizes, "ends")) != exact:
            self.note("false limit", f"at {sizes} it gives {got}, not {exact}")
        # A tiny limit is true, but of no use.
        elif "failing" in self.seen and 100 * math.prod(sizes) >= math.prod(self.program.large):
            self.note("true limit")
        for step, wanted in enumerate(("works", "overflows")):
            options = [f"--assume={each}={sizes[0] + step}" for each in self.program.inputs]
            found = self.report(self.program.files, *options)["verdicts"]
            if (verdicts := [each["verdict"] for each in found]) != [wanted]:
                self.note("false limit", f"at {sizes[0] + step} the verdict is {verdicts}")

    def check_repairs(self, machine, exact):
        asked = {}
        for level, (status, files) in self.fixes.items():
            unit = Unit.of(files)
            if unit in machine.errors:
                continue
            got = machine.run(unit, self.program.large, "ends")
            repaired = got == exact and level == "whole-program" and "failing" in self.seen
            if (repaired or got != exact) and unit not in asked:
                asked[unit] = self.is_said_to_work(files)
            if repaired:
                self.note("repaired")
                if asked[unit]:
                    self.note("said to work")
            elif got != exact:
                detail = f"after {' '.join(LEVELS[level])} it gives {got}, not {exact}"
                # --only answers for one repair, and a guard may stop the run.
                if status == 0 and level != "only" and not is_refused(got):
                    self.note("half repair", detail)
                if asked[unit]:
                    self.note("false works", detail)

    def check_guard(self, machine, strict):
        """Looks at both sides of the size at which a guard first stops the program."""
        status, files = self.fixes.get("guard", (1, self.program.files))
        unit = Unit.of(files)

        def scaled(first):
            return tuple(
                max(1, each * first // self.program.large[0]) for each in self.program.large
            )

        def is_stopped(first):
            return is_refused(machine.run(unit, scaled(first), "ends"))

        if unit in machine.errors or not is_stopped(self.program.large[0]):
            return
        self.note("guarded")
        edge = bisect_left(range(self.program.large[0]), True, lo=1, key=is_stopped)
        last, first = scaled(edge - 1), scaled(edge)
        exact = self.exact(machine, last)
        if status == 0 and exact and (got := machine.run(unit, last, "ends")) != exact:
            self.note("half repair", f"at {last} the guards pass, and it gives {got}, not {exact}")
        # A step may overflow, and yet the output be right.
        if strict.run(self.checked, first, "ends").clean:
            self.note("false stop", f"at {first} all fits, and {machine.run(unit, first, 'ends')}")

    def keep(self, folder):
        shutil.rmtree(folder, ignore_errors=True)
        write(folder / "original", self.program.files)
        write(folder / "twin", self.program.twin)
        for level, (_, files) in self.fixes.items():
            write(folder / level, files)
        lines = [f"small: {self.program.small}", f"large: {' '.join(self.assumptions())}"]
        lines += [f"{kind}: {self.seen[kind]}" for kind in FAULTS if kind in self.seen]
        write(folder, {"faults.txt": "\n".join(lines) + "\n"})

    def attempt(self, step, *arguments):
        try:
            step(*arguments)
        except NoAnswer as error:
            self.note("no answer", str(error))


def judge(seeds, command, compiler, scratch):
    """What was seen of each seed. A program with a fault stays in `scratch`, under its seed."""
    command = [*command, "-j1", "--cuda-path=none", f"--cache-dir={scratch / 'cache'}"]
    with tempfile.TemporaryDirectory(dir=scratch) as folder:
        trials = [Trial(seed, command, Path(folder)) for seed in seeds]
        for trial in trials:
            trial.attempt(trial.fix)
        units = [unit for trial in trials for unit in trial.units()]
        checked = [trial.checked for trial in trials]
        with (
            Machine(compiler, Path(folder), units) as machine,
            Machine(compiler, Path(tempfile.mkdtemp(dir=folder)), checked, STRICT) as strict,
        ):
            for trial in trials:
                trial.attempt(trial.judge, machine, strict)
                if trial.seen.keys() & set(FAULTS):
                    trial.keep(scratch / str(trial.program.seed))
    return {trial.program.seed: trial.seen for trial in trials}
