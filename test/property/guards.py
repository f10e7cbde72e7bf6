"""A guard never silences a product that some input gets past it and overflows.

usage: guards.py PLUGIN SCRATCH SEED
"""

import itertools
import random
import re
import subprocess
import sys
from pathlib import Path

CASES = 1000
INT_MAX = 2**31 - 1
INPUTS = [0, 1, 2, 3, 1024, 1025, 46340, 46341, 2**20, 2**30, INT_MAX]
PRELUDE = """\
extern "C" int cudaMalloc(void **, unsigned long);
extern "C" [[noreturn]] void stop();
struct Shape { int a, b, c; };
"""
# Each way to apply the condition %c before the size %s, on one line of its own.
FORMS = [
    "void f%n(void **p, int a, int b, int c) { if (%c) cudaMalloc(p, %s); }",
    "void f%n(void **p, int a, int b, int c) { if (!(%c)) return; cudaMalloc(p, %s); }",
    "bool ok%n(int c, int a, int b) { return %c; }"
    " void f%n(void **p, int a, int b, int c) { if (ok%n(c, a, b)) cudaMalloc(p, %s); }",
    "int bad%n(int a, int b, int c) { if (%c) return 0; return -1; }"
    " void f%n(void **p, int a, int b, int c) { if (bad%n(a, b, c) != 0) return;"
    " cudaMalloc(p, %s); }",
    "void need%n(int a, int b, int c) { if (!(%c)) stop(); }"
    " void both%n(const Shape &s) { need%n(s.a, s.b, s.c); }"
    " void f%n(void **p, Shape s) { both%n(s); int a = s.a, b = s.b, c = s.c;"
    " cudaMalloc(p, %s); }",
]


def wrapped(value):
    return (value + 2**31) % 2**32 - 2**31


def product(x, y):
    """Shapes are taken not to be empty, so a limit on a product also limits its factors."""
    if x * y == 0:
        raise ZeroDivisionError
    return x * y


def comparison(rng):
    """One test, in C++ and in Python."""
    x, y, z = rng.sample(rng.choice(["abc", "abc", "aabbc"]), 3)
    op = rng.choice(["<", "<=", "<=", "<=", "==", "!=", ">", ">="])
    small = rng.choice([0, 0, 1, 2, 1024, 46340, 46341])
    limit = rng.choice([INT_MAX, INT_MAX, 2**20, 2**40])
    return rng.choice(
        [
            (x, x),
            (f"!{x}", f"(not {x})"),
            (f"{x} {op} {small}",) * 2,
            (f"{x} {op} {limit} / {y}", f"{x} {op} {limit} // {y}"),
            (f"{x} {op} {limit} / 2 / {y}", f"product({x}, 1) {op} {limit} // 2 // {y}"),
            (f"2 {op} {limit} / {y}", f"2 {op} {limit} // {y}"),
            (
                f"{x} {op} {limit} / ({y} * {z})",
                f"product({x}, 1) {op} {limit} // max(wrapped(product({y}, {z})), 0)",
            ),
            (f"(long){x} * {y} {op} {limit}", f"product({x}, {y}) {op} {limit}"),
            (f"{x} * {y} {op} {limit} / {z}", f"wrapped(product({x}, {y})) {op} {limit} // {z}"),
        ]
    )


def condition(rng, depth):
    if depth == 0 or rng.random() < 0.2:
        return comparison(rng)
    (left, left_py), (right, right_py) = condition(rng, depth - 1), condition(rng, depth - 1)
    op, op_py = rng.choice([("&&", "and"), ("&&", "and"), ("||", "or")])
    return f"({left} {op} {right})", f"({left_py} {op_py} {right_py})"


def counterexample(guard, size):
    overflows = eval(f"lambda a, b, c: {guard} and {size} > INT_MAX")
    for inputs in itertools.product(INPUTS, repeat=3):
        try:
            if overflows(*inputs):
                return inputs
        except ZeroDivisionError:
            continue
    return None


def main():
    plugin, scratch, seed = sys.argv[1:]
    rng = random.Random(int(seed))
    cases = []
    for number in range(CASES):
        guard, guard_py = condition(rng, rng.randint(1, 3))
        size = rng.choice(
            ["a * b", "a * b", "b * a", "a * a", "a * b * c", "a * b * 2", "2 * a * b"]
        )
        text = rng.choice(FORMS).replace("%n", str(number)).replace("%c", guard)
        cases.append((text.replace("%s", size), guard_py, size))
    source = Path(f"{scratch}.cpp")
    source.write_text(PRELUDE + "".join(f"{text}\n" for text, _, _ in cases))
    output = subprocess.check_output(
        ["clang-tidy", f"--load={plugin}", "--config={Checks: '-*,cuda-*'}", source, "--", "-w"],
        text=True,
        stderr=subprocess.DEVNULL,
    )
    warned = {int(line) for line in re.findall(r"\.cpp:(\d+):\d+: warning", output)}
    first = PRELUDE.count("\n") + 1
    safe = silent = 0
    for line, (text, guard, size) in enumerate(cases, first):
        inputs = counterexample(guard, size)
        assert line in warned or inputs is None, f"a, b, c = {inputs} overflow in:\n{text}"
        safe += inputs is None
        silent += line not in warned
    # Reporting every product would pass the test above.
    assert silent > safe / 5, f"only {silent} of {safe} safe products are silent"


main()
