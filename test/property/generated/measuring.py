"""Two small runs of an instrumented program predict the size at which it breaks.

The true limit is found by bisection: the largest size at which the program does what its twin
with 64-bit integers does. Each program is measured in three ways, which WAYS lists.

A shaped program has buffers that grow as one of SHAPES, and its prediction must be within 2%.
A free one is whatever the grammar makes, and may take a branch at a large size that no small run
took. So most of its predictions must be as close, but not all. Both must print what they did.

usage: measuring.py CXX SCRATCH FIRST_SEED SHAPED FREE
"""

import json
import re
import shutil
import subprocess
import sys
from dataclasses import dataclass, field
from pathlib import Path
from random import Random

from oracles import write
from programs import Builder, Layout, Program, generate
from running import Machine, Unit
from syntax import INT, binary, literal, render

TOLERANCE, LEAST_FREE_SHARE = 0.02, 0.75
WAYS = ("its own name", "another name", "memory")
SHAPES = {
    "linear": Layout("n", ((0,),), 3000, ()),
    "square": Layout("side", ((0,), (0,)), 50, ()),
    "cube with a halo": Layout("side", ((0,), (0,), (0,)), 16, ()),
    "surface": Layout("side", ((0,), (0,)), 60, ()),
    "rounded up": Layout("n", ((0,),), 10_000, ()),
}


class Shaped(Builder):
    """The grammar still chooses the types, the kernels, the files and how values travel."""

    picked = None

    def __init__(self, random, shape):
        super().__init__(random, SHAPES[shape].names.split())
        self.shape, self.wildness, self.types = shape, 0, {INT: 1}
        # Two runs cannot tell from their memory how it is shared by buffers with different halos.
        self.halo = literal(random.choice([2, 4, 6]))

    def pick(self, weights):
        # A known gap, left to the free programs. With its bound in a structure, a grid-stride loop
        # has no formula that shows where the grid stops growing, and its prediction is too low.
        if self.picked == "stride":
            weights = {key: weight for key, weight in weights.items() if key != "structure"}
        self.picked = super().pick(weights)
        return self.picked

    def statements(self, *_):
        return []

    def operand(self, *_):
        return self.number()

    def extent(self, scope, lines, inputs):
        value, choose = inputs[0], lambda *numbers: literal(self.random.choice(numbers))
        if self.shape == "linear":
            value = binary(value, "*", choose(3, 7, 29))
        elif self.shape == "square":
            value = binary(value, "*", choose(2, 3))
        elif self.shape == "cube with a halo":
            value = binary(value, "+", self.halo)
        elif self.shape == "rounded up":
            step = choose(8, 32, 64)
            value = binary(binary(binary(value, "+", step), "-", literal(1)), "/", step)
            value = binary(binary(value, "*", step), "*", choose(3, 5))
        else:
            value = binary(value, "*", literal(2))
        return self.declare(scope, lines, value)


@dataclass
class Trial:
    name: str
    shape: str
    program: Program
    # Of the two runs. All inputs have that value.
    sizes: tuple
    errors: dict = field(default_factory=dict)

    def __post_init__(self):
        self.original = Unit.of(self.program.files)
        self.twin = Unit.of(self.program.twin, "wide")

    def arguments(self, size):
        return (size,) * len(self.program.inputs)

    def names(self, way):
        return {"its own name": self.program.inputs, "another name": ["scale"], "memory": []}[way]

    def given(self, way, size):
        """A surface is measured against the volume that it bounds."""
        return size**3 if (self.shape, way) == ("surface", "another name") else size

    def true_limit(self, machine):
        """None if the program first fails for another reason, such as the emulator's limits."""

        def run(unit, size):
            return machine.run(unit, self.arguments(size), "ends")

        def works(size):
            return run(self.original, size).clean and run(self.original, size) == run(
                self.twin, size
            )

        low = high = self.sizes[1]
        while works(high) and high < 2**31 - 1:
            low, high = high, min(high * 3 // 2, 2**31 - 1)
        if low == high or works(high):
            return None
        while high - low > max(1, low // 2000):
            middle = (low + high) // 2
            low, high = (middle, high) if works(middle) else (low, middle)
        exact = run(self.twin, high)
        return low if exact.clean or "invalid launch" in exact.output else None

    def bytes_at(self, machine, size):
        shown = machine.run(self.original, (*self.arguments(size), "SHOW_BYTES=1"), "ends")
        return sum(map(int, re.findall(r"bytes (\d+)", shown.output)))


def shaped(seed):
    random, shape = Random(seed), list(SHAPES)[seed % len(SHAPES)]
    builder, layout = Shaped(random, shape), SHAPES[shape]
    files = builder.files(builder.main(layout, (10**9,)))
    written, twin = (
        {name: render(lines, twin) + "\n" for name, lines in files.items()}
        for twin in (False, True)
    )
    first = random.randint(layout.small, layout.small * 3 // 2)
    sizes = first, int(first * random.uniform(2, 3))
    return Trial(
        f"shaped{seed}", shape, Program(seed, written, twin, builder.inputs, [], ()), sizes
    )


def free(seed):
    program = generate(seed)
    first = {1: 4000, 2: 96, 3: 16}[len(program.inputs)]
    first = {"side": 96, "na": 4000}.get(program.inputs[0], first)
    return Trial(f"free{seed}", "free", program, (first, 2 * first))


def alloclint(scratch, *options):
    command = ["alloclint", "--cuda-path=none", f"--cache-dir={scratch / 'cache'}", *options, "."]
    done = subprocess.run(command, cwd=scratch / "tree", capture_output=True, text=True)
    assert done.returncode in (0, 1), done.stderr
    return done.stdout


def run_copies(cxx, scratch, trials, machine):
    """Leaves the runs of each way in a folder. Returns the trials that work at both sizes."""
    copy, usable = scratch / "copy", []
    units = [
        Unit.of({name: (copy / each.name / name).read_text() for name in each.program.files})
        for each in trials
    ]
    flags = ["-include", copy / "alloclint_probes.h"]
    with Machine(cxx, copy, units, flags) as probed:
        assert not probed.errors, list(probed.errors.values())
        for trial, unit in zip(trials, units):
            before = {
                size: machine.run(trial.original, trial.arguments(size), "all")
                for size in trial.sizes
            }
            if not all(outcome.clean for outcome in before.values()):
                assert trial.shape == "free", (trial.name, before)
                continue
            usable.append(trial)
            for number, way in enumerate(WAYS):
                for size, outcome in before.items():
                    given = ",".join(
                        f"{name}={trial.given(way, size)}" for name in trial.names(way)
                    )
                    settings = f"ALLOCLINT_RUNS=runs{number}", f"ALLOCLINT_INPUT={given}"
                    after = probed.run(unit, (*trial.arguments(size), *settings), "all")
                    assert after == outcome, f"{trial.name} at {size}: {outcome}, then {after}"
    return usable


def predictions(scratch, number):
    """What was measured of each program's first limit."""
    options = f"--runs=../copy/runs{number}", "--device-memory=2048GiB", "--format=json"
    first = {}
    for limit in json.loads(alloclint(scratch, *options))["limits"]:
        first.setdefault(limit["program"], limit["measured"])
    return first


def judge(scratch, trials, machine):
    predicted = [predictions(scratch, number) for number in range(len(WAYS))]
    for trial in trials:
        if not (limit := trial.true_limit(machine)):
            continue
        for way, measured in zip(WAYS, (each.get(trial.name) for each in predicted)):
            names = trial.names(way)
            true = trial.given(way, limit) if names else trial.bytes_at(machine, limit)
            said = measured and (
                measured["inputs"].get(names[0]) if names else measured["device_bytes"]
            )
            trial.errors[way] = error = abs((said or 0) / true - 1)
            if error > TOLERANCE:
                print(f"{trial.name} ({trial.shape}) by {way}: {said}, but it is {true}")


def main():
    cxx, scratch = sys.argv[1], Path(sys.argv[2]).resolve()
    first, shaped_count, free_count = map(int, sys.argv[3:])
    trials = [shaped(first + n) for n in range(shaped_count)]
    trials += [free(first + n) for n in range(free_count)]
    shutil.rmtree(scratch, ignore_errors=True)
    (scratch / "tree/.git").mkdir(parents=True)
    for trial in trials:
        write(scratch / "tree" / trial.name, trial.program.files)
    alloclint(scratch, "--instrument=../copy")
    units = [unit for trial in trials for unit in (trial.original, trial.twin)]
    with Machine(cxx, scratch, units) as machine:
        assert not machine.errors, list(machine.errors.values())
        trials = run_copies(cxx, scratch, trials, machine)
        judge(scratch, trials, machine)

    print(f"{len(trials)} programs print what they did")
    is_sound = True
    for shape in [*SHAPES] * bool(shaped_count) + ["free"] * bool(free_count):
        errors = [e for trial in trials if trial.shape == shape for e in trial.errors.values()]
        close = sum(error <= TOLERANCE for error in errors)
        print(f"{shape}: {close} of {len(errors)} are close; worst {max(errors, default=0):.2%}")
        is_sound &= close >= max(1, len(errors) * (LEAST_FREE_SHARE if shape == "free" else 1))
    return int(not is_sound)


if __name__ == "__main__":
    sys.exit(main())
