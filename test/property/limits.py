"""The numbers in limits and messages are what the compiled program does.

A program works at its first limit's `largest_equal`, and overflows one above.
A call that is said to be asked for some number of rows is asked for that many.

usage: limits.py CXX SCRATCH SEED
"""

import json
import random
import re
import shutil
import subprocess
import sys
from pathlib import Path

PROGRAMS, CALLS = 24, 80
DECLARATIONS = """\
#include <stdlib.h>
extern "C" int printf(const char *, ...);
extern "C" int cudaMalloc(void **, unsigned long);
extern "C" int cudaMallocPitch(void **, unsigned long *, unsigned long, unsigned long);
"""
STUBS = """\
int cudaMalloc(void **, unsigned long) { return 0; }
int cudaMallocPitch(void **, unsigned long *, unsigned long, unsigned long rows) {
  return printf("%lu\\n", rows);
}
"""
CHECKED = "signed-integer-overflow,unsigned-integer-overflow,implicit-conversion"


def audit(root):
    (root / ".git").mkdir()
    command = ["alloclint", "--no-cache", "--cuda-path=none", "--format=json", "."]
    return json.loads(subprocess.run(command, cwd=root, capture_output=True, check=False).stdout)


def build(cxx, source, text, *flags):
    source.write_text(DECLARATIONS + STUBS + text)
    subprocess.run([cxx, "-w", *flags, source, "-o", source.with_suffix("")], check=True)
    return source.with_suffix("")


def program(rng):
    def size():
        sides = ["a", "b", "c", "(a + 2)", "(b - 1)", "(c / 2)", "((a + 31) / 32)", "padded(b)"]
        factors = rng.choices(sides, k=rng.randint(2, 3)) + rng.sample(["1", "3", "29"], 1)
        product = " * ".join(factors)
        return rng.choice(
            [
                f"cudaMalloc(&p, {product} * sizeof(float));",
                f"{{ int bytes = {product} * sizeof(double); cudaMalloc(&p, bytes); }}",
                f"reserve({factors[0]}, {factors[1]});",
            ]
        )

    kind = rng.choice(["int", "int", "unsigned"])
    return (
        "static void *p;\n"
        f"static {kind} padded({kind} n) {{ return (n + 7) / 8 * 8; }}\n"
        f"static void reserve({kind} w, {kind} h) {{ cudaMalloc(&p, w * h); }}\n"
        "int main(int, char **v) {\n"
        f"  {kind} a = atoi(v[1]), b = atoi(v[1]), c = atoi(v[1]);\n"
        f"  {size()}\n  return 0;\n}}\n"
    )


def check_limits(cxx, scratch, rng):
    texts = [program(rng) for _ in range(PROGRAMS)]
    tree = scratch / "limits"
    tree.mkdir(parents=True)
    for number, text in enumerate(texts):
        (tree / f"p{number}.cpp").write_text(DECLARATIONS + text)
    limits = audit(tree)["limits"]
    together = "".join(f"namespace p{n} {{\n{text}}}\n" for n, text in enumerate(texts))
    cases = "".join(f"case {n}: return p{n}::main(2, v + 1);" for n in range(PROGRAMS))
    together += f"int main(int, char **v) {{ switch (atoi(v[1])) {{ {cases} }} }}"
    binary = build(
        cxx, scratch / "all.cpp", together, f"-fsanitize={CHECKED}", f"-fsanitize-trap={CHECKED}"
    )
    for number, text in enumerate(texts):
        first = next(limit for limit in limits if limit["program"] == f"p{number}")
        for side in (first["largest_equal"], first["largest_equal"] + 1):
            works = subprocess.run([binary, str(number), str(side)], check=False).returncode == 0
            assert works == (side == first["largest_equal"]), f"at {side}: {first}\n{text}"


def check_messages(cxx, scratch, rng):
    lines = []
    for _ in range(CALLS):
        kind, holder = rng.choice(["int", "unsigned"]), rng.choice(["int", "unsigned", "long"])
        a, b = rng.randint(40000, 200000), rng.randint(40000, 200000)
        rows = rng.choice(["n", "n * 2L", "(unsigned long)n * 3", "n / 2", "(unsigned)n"])
        lines.append(
            f"{{ {kind} a = {a}, b = {b}; {holder} n = a * b; cudaMallocPitch(0, 0, 1, {rows}); }}"
        )
    text = "int main() {\n" + "\n".join(lines) + "\n}\n"
    tree = scratch / "messages"
    tree.mkdir()
    (tree / "main.cpp").write_text(DECLARATIONS + text)
    binary = build(cxx, scratch / "calls.cpp", text, "-fwrapv")
    printed = subprocess.check_output([binary], text=True).split()
    first, said = DECLARATIONS.count("\n") + 2, 0
    for f in audit(tree)["findings"]:
        if asked := re.search(r"asked for (\d+) rows", f["message"]):
            said += 1
            assert asked[1] == printed[f["line"] - first], (f["message"], lines[f["line"] - first])
    assert said > CALLS / 3, said


def main():
    cxx, scratch, rng = sys.argv[1], Path(sys.argv[2]), random.Random(int(sys.argv[3]))
    shutil.rmtree(scratch, ignore_errors=True)
    check_limits(cxx, scratch, rng)
    check_messages(cxx, scratch, rng)


main()
