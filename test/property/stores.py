"""Whatever overflows when the program runs was reported.

Each function guards a number, stores to it or to something else through random aliases, and then
squares it. UBSan says which squares overflow.

usage: stores.py PLUGIN CLANG SCRATCH SEED
"""

import random
import re
import subprocess
import sys
from pathlib import Path

CASES = 400
PRELUDE = """\
extern "C" int cudaMalloc(void **, unsigned long);
extern "C" void *memcpy(void *, const void *, unsigned long);
struct Shape { int n, m; void set(int to) { n = to; } int get() const { return n; } };
struct Restore { int *where, to; ~Restore() { *where = to; } };
struct Keeper { int &kept; };
static void by_pointer(int *where, int to) { *where = to; }
static void by_index(int *where, int to) { where[0] = to; }
static void by_reference(int &where, int to) { where = to; }
static int &same(int &given) { return given; }
static int *saved;
static void save(int &given) { saved = &given; }
static void through_saved(int to) { saved[0] = to; }
"""
# Clang's run-time library for UBSan is a package of its own, and these few lines do instead.
RUNTIME = """\
int cudaMalloc(void **, unsigned long) { return 0; }
struct Where { const char *file; unsigned line; };
extern "C" {
int printf(const char *, ...);
void __ubsan_handle_mul_overflow(Where *where, long, long) { printf("%u\\n", where->line); }
void __ubsan_handle_add_overflow() {}
void __ubsan_handle_sub_overflow() {}
void __ubsan_handle_divrem_overflow() {}
}
"""
# @ is the number of the case, so that no two cases share a global.
OBJECTS = ["a", "b", "s.n", "s.m", "v[0]", "v[1]", "g@", "outer->n", "out[0]"]
# A declaration for the object X, and how to name it afterwards. # numbers the alias.
ALIASES = [
    ("int &r# = X;", "r#"),
    ("int *q# = &X;", "*q#"),
    ("int *q# = &X;", "q#[0]"),
    ("int *q# = &X;", "q#[zero]"),
    ("int &r# = same(X);", "r#"),
    ("int &r# = zero ? b : X;", "r#"),
    ("Keeper k#{X};", "k#.kept"),
    ("int *q# = &X, **qq# = &q#;", "**qq#"),
    ("Shape *t# = &s;", "t#->n"),
    ("Shape *t# = &s;", "t#[0].m"),
    ("Shape &t# = s;", "t#.n"),
    ("int *q# = v;", "q#[1]"),
]
READERS = [("const int &c# = X;", "c#"), ("const int *c# = &X;", "*c#")]
STORES = [
    "X = Y;",
    "X = Y;",
    "if (!zero) X = Y;",
    "X = 0; X += Y;",
    "by_pointer(&X, Y);",
    "by_index(&X, Y);",
    "by_reference(X, Y);",
    "same(X) = Y;",
    "{ int from = Y; memcpy(&X, &from, sizeof from); }",
    "[&] { X = Y; }();",
    "for (int i = 0; i < 2; ++i) X = Y;",
    "switch (zero) { case 0: X = Y; case 1: break; }",
    "{ Restore later{&X, Y}; if (Z > 100) return; }",
    "save(X); if (Z > 100) return; through_saved(Y);",
    "s.set(Y);",
    "s = Shape{Y, 1};",
    "{ Shape *t = &s; if (Z > 100) return; t[zero] = Shape{Y, Y}; }",
]
GUARDS = [
    "if (Z > 100) return;",
    "if (Z > 100) Z = 100;",
    "Z = 7;",
    "if (Z + (zero - big) > 100) return;",
    "if ((long)Z * Z > 10000) return;",
    "if (Z > 100 && zero) return;",
    "while (Z > 100) Z /= 2;",
]


def case(rng, number):
    lines = []
    target = rng.choice(OBJECTS)
    writable = [target, target, rng.choice(OBJECTS)]
    readable = [target]
    for alias in range(rng.randint(0, 3)):
        form = rng.choice(ALIASES + READERS)
        source = rng.choice(writable)
        lines.append(form[0].replace("X", source).replace("#", str(alias)))
        name = f"({form[1].replace('#', str(alias))})"
        readable.append(name)
        if form not in READERS:
            writable.append(name)
    read = rng.choice(readable)

    def fill(form):
        guarded = read if read in writable or not re.search(r"Z /?= ", form) else target
        form = form.replace("X", rng.choice(writable)).replace("Z", guarded)
        return form.replace("Y", rng.choice(["big", "big", "3"]))

    steps = [fill(rng.choice(STORES)) for _ in range(rng.randint(0, 1))]
    steps.append(fill(rng.choice(GUARDS)))
    later = [fill(rng.choice(STORES)) for _ in range(rng.randint(0, 2))]
    size = f"cudaMalloc(p, {read} * {read});"
    if rng.random() < 0.25:
        steps.append(f"for (int round = 0; round < 2; ++round) {{ {size} {' '.join(later)} }}")
    else:
        steps += [*later, size]
    return (
        "static int g@; void f@(void **p, int big, int zero, Shape *outer, int *out) {"
        " int a = 1, b = 2, v[2] = {3, 4}; Shape s = {5, 6}; " + " ".join(lines + steps) + " }"
    ).replace("@", str(number))


def main():
    plugin, clang, scratch, seed = sys.argv[1:]
    rng = random.Random(int(seed))
    cases = [case(rng, number) for number in range(CASES)]
    source, runner = Path(f"{scratch}.cpp"), Path(f"{scratch}-main.cpp")
    source.write_text(PRELUDE + "".join(f"{text}\n" for text in cases))
    calls = "".join(
        f"{{ Shape outer = {{1, 2}}; int out = 3; f{n}(0, 50000, 0, &outer, &out); }}\n"
        for n in range(CASES)
    )
    runner.write_text(f'#include "{source.name}"\n{RUNTIME}int main() {{\n{calls}}}\n')
    sanitize = ["-fsanitize=signed-integer-overflow", "-fno-sanitize-link-runtime"]
    subprocess.check_call([clang, "-w", *sanitize, runner, "-o", f"{scratch}.exe"])
    overflowed = set(map(int, subprocess.check_output([f"{scratch}.exe"]).split()))
    output = subprocess.check_output(
        ["clang-tidy", f"--load={plugin}", "--config={Checks: '-*,cuda-*'}", source, "--", "-w"],
        text=True,
        stderr=subprocess.DEVNULL,
    )
    warned = {int(line) for line in re.findall(r"\.cpp:(\d+):\d+: warning", output)}
    first = PRELUDE.count("\n") + 1
    missed = [cases[line - first] for line in sorted(overflowed - warned)]
    assert not missed, "these overflow in silence:\n" + "\n".join(missed)
    assert len(overflowed) > CASES / 10, f"only {len(overflowed)} cases overflow"
    # Reporting every square would pass the first test.
    safe, silent = CASES - len(overflowed), CASES - len(warned)
    assert silent > safe / 4, f"only {silent} of {safe} safe squares are silent"
    print(f"{len(overflowed)} overflow; {silent} of the other {safe} are silent")


main()
