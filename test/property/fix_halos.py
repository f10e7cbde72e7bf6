"""Fixes random offsets that mix signed and unsigned numbers, as stencils do.

`(y - 1) * w + x` wraps and wraps back when y is an unsigned zero. Wherever such
an offset was exact before the fix, it must be exact afterwards.
"""

import itertools
import random
import subprocess
import sys
from pathlib import Path

CASES = 200
WIDTH = 40
PRELUDE = """#include <stdio.h>
#include <stdlib.h>
extern "C" int cudaMalloc(void **, size_t);
static float *cells;
static void show(float *at) { printf("%td ", at - cells); }
"""
MAIN = """int main(int, char **argv) {
  int w = atoi(argv[1]), h = atoi(argv[2]);
  cudaMalloc((void **)&cells, sizeof(float) * w * h);
"""
ALLOCATOR = """#include <stdlib.h>
extern "C" int cudaMalloc(void **p, size_t bytes) { return !(*p = malloc(bytes)); }
"""
# x, y and uw are unsigned; d and w are int.
ROWS = ["y", "(y - 1)", "(y + d)", "(d + y)", "(y - d)", "(y * 2 - 1)", "(y - 1 + d)", "(1 - y)"]
COLUMNS = ["x", "(x - 1)", "(x + d)", "x - 2", "d", "d * uw", "(x - 1) * 2", "uw", "(x + d * w)"]
SHAPES = [
    "show(cells + ({row} + {column}));",
    "show(&cells[{column} + {row} + 2 * w]);",
    "int at = {row} + {column}; show(cells + at);",
    "int at = {row} + {column}; if (at >= 0) show(cells + at); else show(cells - -at);",
    "int at = {column}; at += {row}; show(cells + at);",
    "unsigned at = {row} + {column}; at += 2 * w; show(cells + at);",
    "unsigned at = {column}; at += {row}; show(cells + at);",
    "unsigned at = {row}; show(&cells[at + {column} + 2 * w]);",
    "unsigned at = {row} + {column}; show(at < uw * h ? cells + at : cells - 1);",
    "int at = {row}; at += {column}; show(cells + at);",
    "unsigned at = {row}; at += {column}; at += 2 * w; show(cells + at);",
    "int base = {row}; show(cells + (base + (int)({column})));",
    "int at = {row}; show(&cells[at + {column} + 2 * w]);",
]
POINTS = list(itertools.product(range(2), range(2), (-1, 0, 1)))


def generate(rng):
    """A statement, and the offset that it means."""
    row = rng.choice(["{} * w", "w * {}", "{} * uw"]).format(rng.choice(ROWS))
    column, shape = rng.choice(COLUMNS), rng.choice(SHAPES)
    meant = f"{row} + {column}" + (" + 2 * w" if "2 * w" in shape else "")
    if "at < uw * h" in shape:
        meant = f"{meant} if 0 <= {meant} < 2 * w else -1"
    return shape.format(row=row, column=column), meant


def function(number, statement):
    return f"""static void case{number}(int w, int h) {{
  unsigned uw = w;
  for (unsigned y = 0; y < (unsigned)h; ++y)
    for (unsigned x = 0; x < uw; ++x)
      for (int d = -1; d <= 1; ++d)
        if (x / 2 == 0) {{
          {statement}
        }}
  puts("");
}}
"""


def offsets(compiler, folder):
    build = [compiler, "-w", "program/main.cpp", "allocator.cpp", "-o", "run"]
    subprocess.run(build, cwd=folder, check=True)
    lines = subprocess.check_output(["./run", str(WIDTH), "2"], cwd=folder, text=True)
    return [[int(word) for word in line.split()] for line in lines.splitlines()]


def main(compiler, scratch, seed):
    rng, folder = random.Random(int(seed)), Path(scratch)
    cases = [generate(rng) for _ in range(CASES)]
    source = folder / "program" / "main.cpp"
    source.parent.mkdir(parents=True, exist_ok=True)
    (folder / "allocator.cpp").write_text(ALLOCATOR)
    original = (
        PRELUDE
        + "".join(function(number, case[0]) for number, case in enumerate(cases))
        + MAIN
        + "".join(f"  case{number}(w, h);\n" for number in range(CASES))
        + "}\n"
    )
    source.write_text(original)
    before = offsets(compiler, folder)
    fix = ["alloclint", "--no-cache", "--fix", "--whole-program", "--fail-on=never", "."]
    subprocess.run(fix, cwd=source.parent, check=True, capture_output=True)
    after = offsets(compiler, folder)

    fixed = source.read_text()
    changed = sum(statement not in fixed for statement, _ in cases)
    assert changed > CASES * 0.8, f"only {changed} offsets were fixed"
    faults = []
    for number, ((statement, meant), old, new) in enumerate(zip(cases, before, after, strict=True)):
        for (y, x, d), was, now in zip(POINTS, old, new, strict=True):
            exact = eval(meant, {"x": x, "y": y, "d": d, "w": WIDTH, "uw": WIDTH})
            if was == exact != now:
                faults.append(f"case{number}: {statement} y={y} x={x} d={d}: {now}, not {exact}")
                break
    assert not faults, "\n".join(faults)


if __name__ == "__main__":
    main(*sys.argv[1:])
