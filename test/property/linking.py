"""How a program is laid out does not change what is found in it.

Splitting it over files changes no finding, and naming a subexpression no risk.

usage: linking.py SCRATCH SEED
"""

import json
import random
import shutil
import subprocess
import sys
from pathlib import Path

PROGRAMS, EXPRESSIONS = 8, 60
RISKS = ["low", "medium", "high", "certain"]
HEADER = """\
#include <stdlib.h>
struct Shape { int w, h; };
extern int scale;
int side(int n);
void fill(Shape *s, int a, int b);
float *reserve(int a, int b);
void run(const Shape &s, int depth);
__global__ void touch(float *cells, int w, int n);
"""


def audit(root):
    (root / ".git").mkdir()
    (root / ".clang-tidy").write_text("CheckOptions: {MinimumRisk: low}\n")
    command = ["alloclint", "--no-cache", "--cuda-path=none", "--format=json", "."]
    report = json.loads(subprocess.run(command, cwd=root, capture_output=True, check=False).stdout)
    assert all(file["status"] == "complete" for file in report["files"]), report["files"]
    return report


def definitions(rng):
    """One program, a definition to a line."""

    def number():
        return rng.choice(["8", "300", "50000", "atoi(argv[1])", "atoi(argv[2])"])

    side = rng.choice(
        ["n", "n + 2", "n < 1000 ? n : 1000", "(n + 31) / 32 * 32", "n * scale", "n / 16"]
    )
    size = rng.choice(["a * b * sizeof(float)", "sizeof(float) * a * b", "a * b * scale * 4"])
    guard = rng.choice(["", "", "if (a > 4096 || b > 4096) return nullptr;"])
    index = rng.choice(["blockIdx.x * w + threadIdx.x", "blockIdx.x * blockDim.x + threadIdx.x"])
    return [
        f"int scale = {rng.choice([1, 3, 100])};",
        f"int side(int n) {{ return {side}; }}",
        f"void fill(Shape *s, int a, int b) {{ s->w = side(a); s->h = {rng.choice('ab')}; }}",
        f"float *reserve(int a, int b) {{ {guard} float *p; cudaMalloc(&p, {size}); return p; }}",
        f"__global__ void touch(float *cells, int w, int n) {{ int i = {index};"
        " if (i < n) cells[i] = 0; }",
        "void run(const Shape &s, int depth) { float *p = reserve(s.w, s.h * depth);"
        " touch<<<s.h, 256>>>(p, s.w, s.w * s.h);"
        " for (int i = 0; i < depth; ++i) p[i] = 0; }",
        f"int main(int, char **argv) {{ int a = {number()}, b = {number()}, depth = {number()};"
        f" Shape s; fill(&s, a, b); run(s, depth); reserve({rng.choice(['a', '16'])}, 16); }}",
    ]


def described(report):
    """The findings, without their files and their remedies, which may differ."""
    return sorted(
        (
            f["file"].split("/")[0],
            f["function"],
            f["column"],
            f["check"],
            f["risk"],
            f["message"].split(";")[0],
        )
        for f in report["findings"]
    )


def check_splitting(scratch, rng):
    for number in range(PROGRAMS):
        lines = definitions(rng)
        parts = [[], [], []]
        for line in lines:
            rng.choice(parts).append(line)
        for layout, files in (("whole", [lines]), ("split", parts)):
            folder = scratch / layout / f"program{number}"
            folder.mkdir(parents=True)
            (folder / "program.h").write_text(HEADER)
            for index, own in enumerate(files):
                (folder / f"part{index}.cu").write_text("\n".join(['#include "program.h"', *own]))
    reports = [audit(scratch / layout) for layout in ("whole", "split")]
    headlines = [
        {(each["program"], each["breaks_above"]) for each in report["limits"] if each["proved"]}
        for report in reports
    ]
    whole, split = map(described, reports)
    assert {size for _, size in headlines[0]} == {size for _, size in headlines[1]}, headlines
    assert len(whole) > PROGRAMS, whole
    assert whole == split, "\n".join(map(str, sorted(set(whole) ^ set(split))))


def check_naming(scratch, rng):
    folder = scratch / "naming"
    folder.mkdir()
    functions, calls = [], []
    for number in range(EXPRESSIONS):
        factors = rng.choices(["a", "b", "c", "3", "64", "2048", "(a + 1)"], k=rng.randint(3, 4))
        factors[0] = rng.choice("abc")
        cut = rng.randint(2, len(factors) - 1)
        part, rest = " * ".join(factors[:cut]), " * ".join(factors[cut:])
        head = "(void **p, int a, int b, int c) {"
        functions += [
            f"void inline{number}{head} cudaMalloc(p, {part} * {rest} * sizeof(float)); }}",
            f"void named{number}{head} int part = {part};"
            f" cudaMalloc(p, part * {rest} * sizeof(float)); }}",
        ]
        calls.append(
            f"void call{number}(void **p, char **v) {{"
            " int a = atoi(v[1]), b = atoi(v[2]), c = atoi(v[3]);"
            f" inline{number}(p, a, b, c); named{number}(p, a, b, c); }}"
        )
    every = "".join(f"call{number}(&p, v);" for number in range(EXPRESSIONS))
    main = ["#include <stdlib.h>", *functions, *calls]
    (folder / "library.cu").write_text("\n".join(functions))
    (folder / "program.cu").write_text(
        "\n".join([*main, f"int main(int, char **v) {{ void *p; {every} }}"])
    )
    worst = {}
    for f in audit(folder)["findings"]:
        key = (f["file"], f["function"])
        worst[key] = max(worst.get(key, 0), RISKS.index(f["risk"]))
    assert len(set(worst.values())) > 1, worst
    for file in ("library.cu", "program.cu"):
        for number in range(EXPRESSIONS):
            risks = worst[file, f"inline{number}"], worst[file, f"named{number}"]
            assert risks[0] == risks[1], f"{file}: {risks}: {functions[2 * number + 1]}"


def main():
    scratch, rng = Path(sys.argv[1]), random.Random(int(sys.argv[2]))
    shutil.rmtree(scratch, ignore_errors=True)
    check_splitting(scratch, rng)
    check_naming(scratch, rng)


main()
