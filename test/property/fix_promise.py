"""Checks what a fix promises, on random expressions, by running both versions.

Where the old code did not overflow, the size must stay the same. Where it did,
the size must become the exact value.
"""

import random
import re
import subprocess
import sys
from collections import Counter
from pathlib import Path

import expressions
from expressions import LIMITS, VARIABLES, Node, Run, Unpromised, combine

CASES, INPUTS = 330, 60
PARAMETERS = ", ".join(f"{kind} {name}" for name, kind in VARIABLES.items())
ARGUMENTS = ", ".join(VARIABLES)
PRELUDE = """#include <stddef.h>
#include <stdio.h>
namespace std {
template <class T> const T &min(const T &x, const T &y) { return y < x ? y : x; }
template <class T> const T &max(const T &x, const T &y) { return x < y ? y : x; }
}
static size_t asked;
extern "C" int cudaMalloc(void **, size_t bytes) { asked = bytes; return 0; }
#define CHECK(call) if (call) puts(#call)
#define ALLOC(n) cudaMalloc(0, (n) * sizeof(float))
static void wrapper(size_t n) { cudaMalloc(0, n * sizeof(float)); }
"""
# Each is the definitions that a route needs, and the body that uses them. In
# all of them, $E elements of type $T become floats.
ROUTES = [
    ("", "CHECK(cudaMalloc(0, $F * sizeof(float)));"),
    ("", "cudaMalloc(0, sizeof(float) * ($E));"),
    ("", "ALLOC($E);"),
    ("", "wrapper((size_t)($E));"),
    ("", "size_t bytes = $F * sizeof(float); cudaMalloc(0, bytes);"),
    ("", "$T n = $E, spare = 1; wrapper(n * spare);"),
    ("", "$T n; n = $E; $T bytes = n * sizeof(float); cudaMalloc(0, bytes);"),
    ("struct S$N { size_t n; S$N($P) : n($E) {} };", "wrapper(S$N($A).n);"),
    ("namespace { struct S$N { $T n; }; }", "S$N s; s.n = $E; wrapper(s.n);"),
    ("static $T h$N($P) { return $E; }", "wrapper(h$N($A));"),
    ("static void h$N($T n) { wrapper(n); }", "h$N($E);"),
]


def write_case(number, count):
    definitions, body = ROUTES[number % len(ROUTES)]
    text = f"{definitions} void f$N($P) {{ {body} }}"
    words = {"E": count.text(), "F": count.text(3), "T": count.type}
    for key, word in {**words, "N": number, "P": PARAMETERS, "A": ARGUMENTS}.items():
        text = text.replace(f"${key}", str(word))
    return text


def write_program(counts):
    table = ", ".join(f"f{number}" for number in range(len(counts)))
    return (
        PRELUDE
        + "".join(f"{write_case(*case)}\n" for case in enumerate(counts))
        + f"void (*cases[])({PARAMETERS}) = {{{table}}};\n"
        + "int main() { int n, a, b, c; unsigned u, v;\n"
        + '  while (scanf("%d %d %d %d %u %u", &n, &a, &b, &c, &u, &v) == 6)\n'
        + f'    cases[n]({ARGUMENTS}), printf("%zu\\n", asked); }}\n'
    )


def sizes(compiler, source, rows):
    program = source.with_suffix("")
    subprocess.run([compiler, "-w", "-fwrapv", source, "-o", program], check=True)
    lines = "".join(f"{n} {' '.join(map(str, run.inputs.values()))}\n" for n, run, _ in rows)
    done = subprocess.run([program], input=lines, capture_output=True, text=True, check=True)
    return [int(line) for line in done.stdout.split()]


def fix(plugin, source):
    command = ["clang-tidy", f"--load={plugin}", "--config={}", "--checks=-*,cuda-*"]
    command += ["--quiet", "--fix", source, "--", "-w"]
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout


def promised_rows(rng, counts):
    for number, count in enumerate(counts):
        size = combine("*", count, Node("sizeof(float)", type="size_t"))
        for _ in range(INPUTS):
            run = Run(expressions.inputs(rng))
            try:
                exact = size.value(run)
            except Unpromised:
                continue
            # One route holds the byte count in 32 bits too.
            held = "bytes = n" in ROUTES[number % len(ROUTES)][1]
            run.overflowed |= held and exact > LIMITS[count.type][1]
            yield number, run, exact


def cases_with(output, kind):
    lines = re.findall(rf":(\d+):\d+: {kind}", output)
    return {int(line) - 1 - PRELUDE.count("\n") for line in lines}


def main(plugin, compiler, directory, seed):
    rng = random.Random(int(seed))
    counts = [expressions.count(rng) for _ in range(CASES)]
    Path(directory).mkdir(exist_ok=True)
    old, new = Path(directory, "old.cpp"), Path(directory, "new.cpp")
    old.write_text(write_program(counts))
    new.write_text(write_program(counts))
    fix(plugin, new)
    fixed = new.read_text()
    remaining = fix(plugin, new)
    assert new.read_text() == fixed, "a second round of fixes changed the file"
    # An unsigned difference that may go below zero has no safe fix.
    unsafe = cases_with(remaining, "note: unsafe fix")
    assert cases_with(remaining, "warning") == unsafe, f"not everything was fixed:\n{remaining}"
    assert len(unsafe) < CASES / 4, f"{len(unsafe)} fixes are unsafe"

    rows = [
        row for row in promised_rows(rng, counts) if row[0] not in unsafe or not row[1].overflowed
    ]
    # The old program may divide by a product that wrapped to zero.
    sound = [row for row in rows if not row[1].overflowed]
    for (number, run, exact), got in zip(sound, sizes(compiler, old, sound)):
        assert got == exact, f"the oracle is wrong on {write_case(number, counts[number])} {run}"
    seen = Counter()
    faults = {}
    for (number, run, exact), got in zip(rows, sizes(compiler, new, rows)):
        seen[run.overflowed, run.went_negative] += 1
        if got != exact:
            line = fixed.splitlines()[PRELUDE.count("\n") + number]
            faults[number] = f"{line}\n  gives {got}, not {exact}, for {run}"
    assert not faults, "\n".join(faults.values())
    assert len(seen) == 4 and min(seen.values()) >= 100, f"too few of some kind: {seen}"


if __name__ == "__main__":
    main(*sys.argv[1:])
