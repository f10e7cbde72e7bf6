"""Gives a retyped variable random other uses, and compares all that a program prints.

No size overflows in these runs, so a fix must change nothing: not a hash, not a
comparison with -1, and not the bytes of a structure.
"""

import random
import subprocess
import sys
from pathlib import Path

CASES = 260
INPUTS = [(0, 5, -1), (1, 1, 0), (301, 500, -1), (301, 500, 7), (8191, 8191, 2000000000)]
PRELUDE = """#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
extern "C" int cudaMalloc(void **, size_t bytes) { return printf("[%zu] ", bytes); }
static void show(double value) { printf("%.0f ", value); }
static void narrow(unsigned value) { show(value); }
static void overloaded(int) { show(1); }
static void overloaded(unsigned) { show(2); }
static void overloaded(size_t) { show(3); }
template <class T> void deduced(T) { show(sizeof(T)); }
"""
# The variable is n, and k is an int.
USES = [
    "show(n);",
    "show(n / 7);",
    "show(n - 1);",
    "show(n % 13);",
    "show(-n);",
    "show(~n);",
    "show(n > k);",
    "show(n == k);",
    "show(n != -1);",
    "show(n - 2 < 100u);",
    "show(n - 1 == UINT_MAX);",
    "show((unsigned)(n - 9) < 100u);",
    "show(n * 2654435761u >> 24);",
    "show(n + 0x9e3779b9u ^ 5);",
    "show((n + 0u) << 20);",
    "show(n * (unsigned)k);",
    "show(n * 40503u % 1021);",
    "show(n & ~255u);",
    "show((unsigned char)n);",
    "show(sizeof n);",
    "{ unsigned h = 17; h = h * 31 + n; h *= 16777619u; show(h); }",
    "{ unsigned sum = UINT_MAX; sum += n; show(sum); }",
    "{ unsigned rest = n - 9u; show(rest); }",
    "{ int less = n - 9u; show(less); show(less < 100u); }",
    "{ auto copy = n; show(copy / 3); }",
    "{ int r = 0; while (--n != UINT_MAX && r < 9) ++r; show(r); }",
    "{ int r = 0; for (int i = 0; i < n && i < 9; ++i) r += i; show(r); }",
    "{ struct { int a; unsigned b; } s; s.a = 1; s.b = n; fwrite(&s, 1, sizeof s, stdout); }",
    "narrow(n);",
    "narrow(n - 9);",
    "overloaded(n);",
    "overloaded(n / 256);",
    "deduced(n);",
    'printf("%d %x ", n, n % 256);',
]


def write_case(rng, number):
    kind = rng.choice(["int", "unsigned"])
    uses = " ".join(rng.sample(USES, rng.choice([1, 1, 2])))
    factors = rng.choice(["int w, int h", "unsigned w, unsigned h"])
    return f"void f{number}({factors}, int k) {{ {kind} n = w * h; cudaMalloc(0, n); {uses} }}"


def outputs(compiler, source):
    program = source.with_suffix("")
    subprocess.run([compiler, "-w", source, "-o", program], check=True)
    return subprocess.run([program], capture_output=True, check=True).stdout.split(b"<end>")


def main(plugin, compiler, directory, seed):
    rng = random.Random(int(seed))
    cases = [write_case(rng, number) for number in range(CASES)]
    rows = ", ".join("{" + ", ".join(map(str, row)) + "}" for row in INPUTS)
    calls = [
        f'for (volatile int *r : rows) f{number}(r[0], r[1], r[2]); printf("<end>");'
        for number in range(CASES)
    ]
    main_part = [f"int main() {{ volatile int rows[][3] = {{{rows}}};", *calls, "}"]
    Path(directory).mkdir(exist_ok=True)
    source = Path(directory, "uses.cpp")
    source.write_text(PRELUDE + "\n".join(cases + main_part))
    before = outputs(compiler, source)

    # Without main(), nothing is known of the arguments.
    source.write_text(PRELUDE + "\n".join(cases))
    command = ["clang-tidy", f"--load={plugin}", "--config={}", "--checks=-*,cuda-*"]
    subprocess.run([*command, "--fix", source, "--", "-w"], capture_output=True, check=True)
    fixed = source.read_text().splitlines()[PRELUDE.count("\n") :]
    source.write_text(PRELUDE + "\n".join(fixed + main_part))
    faults = [
        f"{case}\n  printed {old!r}\n  and now {new!r}"
        for case, old, new in zip(fixed, before, outputs(compiler, source))
        if old != new
    ]
    assert not faults, "\n".join(faults)
    changed = sum(old != new for old, new in zip(cases, fixed))
    assert CASES / 4 < changed < CASES, f"{changed} of {CASES} were fixed"


if __name__ == "__main__":
    main(*sys.argv[1:])
