"""Fixes random programs of several files, and runs them past 2^31 and 2^32 elements.

They run on the host under UBSan, in sparse memory, and only the last block of each
launch. After --fix --whole-program each must allocate the exact size and write its last
element. After a plain --fix, one that does not must still be reported.
"""

import json
import random
import re
import shutil
import subprocess
import sys
from pathlib import Path

PROGRAMS = 24
SMALL, LARGE = (4096, 4096, 1), [(4096, 4096, 136), (8192, 4096, 136)]
SHIM = """#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#define __global__
#define __device__
struct dim3 {
  unsigned x, y, z;
  dim3(unsigned x = 1, unsigned y = 1, unsigned z = 1) : x(x), y(y), z(z) {}
} threadIdx, blockIdx, blockDim, gridDim;
static size_t asked;
static char *buffer;
template <class T> void cudaMalloc(T **p, size_t bytes) {
  asked = bytes;
  *p = (T *)(buffer = (char *)mmap(0, bytes, 3, MAP_PRIVATE | MAP_ANON | MAP_NORESERVE, -1, 0));
}
template <class F> void last_block(F kernel, dim3 grid, dim3 block) {
  gridDim = grid, blockDim = block, blockIdx = dim3(grid.x - 1, grid.y - 1, grid.z - 1);
  for (unsigned t = 0; t < block.x; ++t) threadIdx = dim3(t, 0, 0), kernel();
}
"""
THREAD = ["blockIdx.x * blockDim.x + threadIdx.x", "threadIdx.x + blockDim.x * blockIdx.x"]
ROW = "$I x = $T; int y = blockIdx.y, z = blockIdx.z;"
VOLUME = "dim3(nx / 256, ny, nz)"
# Each has a helper, the body of the kernel and its grid.
KERNELS = [
    ("", "$I i = $T; if (i < n) out[i] = 1;", "(n + 255) / 256"),
    ("", "$I i = $T; if (i >= n) return; *(out + i) = 1;", "up(n, ($I)256)"),
    ("", "for ($I i = $T; i < n; i += blockDim.x * gridDim.x) out[i] = 1;", "65536"),
    ("", "$I i = $T; while (i < n) { out[i] = 1; i += gridDim.x * blockDim.x; }", "65536"),
    ("", ROW + " out[(z * ny + y) * nx + x] = 1;", VOLUME),
    ("", ROW + " $I at = z * ny * nx + y * nx; out[at + x] = 1;", VOLUME),
    ("", ROW + " out[AT(x, y, z)] = 1;", VOLUME),
    ("", ROW + " $E *slice = out + z * nx * ny; slice[y * nx + x] = 1;", VOLUME),
    (
        "__device__ $I at$N(int x, int y, int z, int w, int h) { return (z * h + y) * w + x; }",
        ROW + " out[at$N(x, y, z, nx, ny)] = 1;",
        VOLUME,
    ),
]
# Each has what the header declares, what the host file defines, and how $C gets the count.
COUNTS = [
    ("", "", "$I count = nx * ny * nz;", "count"),
    ("", "", "$I count = nx * ny; count *= nz;", "count"),
    ("", "", "", "nx * ny * nz"),
    ("extern $I total$N;", "$I total$N;", "total$N = nx * ny * nz;", "total$N"),
    ("struct S$N { $I tag, n; };", "", "S$N s; s.n = nx * ny * nz;", "s.n"),
    (
        "struct S$N { $I n; S$N($I); $I size() const { return n; } };",
        "S$N::S$N($I cells) : n(cells) {}",
        "S$N s(nx * ny * nz);",
        "s.size()",
    ),
    (
        "$I cells$N(int, int, int);",
        "$I cells$N(int a, int b, int c) { return a * b * c; }",
        "const $I count = cells$N(nx, ny, nz);",
        "count",
    ),
    (
        "void cells$N(int, int, int, $I *);",
        "void cells$N(int a, int b, int c, $I *out) { *out = a * b * c; }",
        "$I count; cells$N(nx, ny, nz, &count);",
        "count",
    ),
]
SIZES = [
    "cudaMalloc(&out, $C * sizeof($E));",
    "cudaMalloc(&out, sizeof($E) * ($C));",
    "unsigned bytes = $C * sizeof($E); cudaMalloc(&out, bytes);",
]
# Every file has two lines of its own, and then one line for each program.
FILES = {
    "api.h": "#define AT(x, y, z) (((z) * ny + (y)) * nx + (x))\n"
    "template <class T> T up(T a, T b) { return (a + b - 1) / b; }\n",
    "kernels.cu": '#include "api.h"\n\n',
    "host.cu": '#include "api.h"\n#include <stdlib.h>\n',
}
FIRST_LINE = 3


def write_program(rng, number):
    helper, body, grid = KERNELS[number % len(KERNELS)]
    declared, defined, counting, count = rng.choice(COUNTS)
    signature = "($E *out, $I n, int nx, int ny, int nz)"
    lines = [
        f"{declared} void launch$N{signature};",
        f"{helper} __global__ void kernel$N{signature} {{ {body} }} "
        f"void launch$N{signature} {{ kernel$N<<<{grid}, 256>>>(out, n, nx, ny, nz); }}",
        f"{defined} void run$N(char **argv) {{ int nx = atoi(argv[2]), ny = atoi(argv[3]), "
        f"nz = atoi(argv[4]); {counting} $E *out; {rng.choice(SIZES)} "
        f"launch$N(out, {0 if grid == VOLUME else count}, nx, ny, nz); }}",
    ]
    element = rng.choice(["char", "short"])
    words = {"C": count, "T": rng.choice(THREAD), "E": element, "N": str(number)}
    words["I"] = rng.choice(["int", "int", "unsigned"])
    for key, word in words.items():
        lines = [line.replace(f"${key}", word) for line in lines]
    return lines, 1 if element == "char" else 2


def write_tree(folder, programs):
    shutil.rmtree(folder, ignore_errors=True)
    (folder / ".git").mkdir(parents=True)
    (folder / ".clang-tidy").write_text("{}\n")
    for index, (name, head) in enumerate(FILES.items()):
        (folder / name).write_text(head + "".join(f"{lines[index]}\n" for lines, _ in programs))
    cases = "".join(f"if (which == {n}) run{n}(argv); " for n in range(len(programs)))
    with (folder / "host.cu").open("a") as host:
        host.write(
            f"int main(int, char **argv) {{ int which = atoi(argv[1]); {cases}return 0; }}\n"
        )


def fix(folder, *options):
    """Returns the numbers of the programs that still have a finding."""
    command = ["alloclint", "--no-cache", "--format=json", "--fix", *options, "."]
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)
    assert done.returncode in (0, 1), done.stderr
    left = [each for each in json.loads(done.stdout)["findings"] if not each["fixed"]]
    assert done.returncode == bool(left), "the exit status does not say what is left"
    places = [place for each in left for place in [each, *each["notes"]]]
    return {place["line"] - FIRST_LINE for place in places}


def build(compiler, folder):
    text = "".join((folder / name).read_text() for name in FILES).replace('#include "api.h"', "")
    text = re.sub(r"(\w+)<<<(.*?)>>>(\(.*?\));", r"last_block([&] { \1\3; }, \2);", text)
    report = 'printf("%zu %d", asked, buffer[asked - atoi(argv[5])]); return 0; }'
    source = folder.with_suffix(".cpp")
    source.write_text(SHIM + text.replace("return 0; }", report))
    checks = [
        "-fsanitize=signed-integer-overflow,pointer-overflow",
        "-fsanitize-undefined-trap-on-error",
    ]
    subprocess.run([compiler, "-w", *checks, source, "-o", folder.with_suffix(".exe")], check=True)
    return folder.with_suffix(".exe")


def works(program, number, dimensions, element):
    arguments = [str(each) for each in (number, *dimensions, element)]
    try:
        done = subprocess.run(
            [program, *arguments], capture_output=True, text=True, timeout=20, check=False
        )
    except subprocess.TimeoutExpired:
        return False
    return done.stdout == f"{dimensions[0] * dimensions[1] * dimensions[2] * element} 1"


def main(compiler, directory, seed):
    rng = random.Random(int(seed))
    programs = [write_program(rng, number) for number in range(PROGRAMS)]
    faults = []
    for options in (["--whole-program"], []):
        folder = Path(directory, "whole" if options else "plain")
        write_tree(folder, programs)
        reported = fix(folder, *options)
        program = build(compiler, folder)
        texts = [(folder / name).read_text().splitlines() for name in FILES]
        for number, (_, element) in enumerate(programs):
            code = "\n".join(text[number + FIRST_LINE - 1] for text in texts)
            if not works(program, number, SMALL, element):
                faults.append(f"{options} broke it at a small size:\n{code}")
            if options and number in reported:
                faults.append(f"{options} left a finding:\n{code}")
            elif number not in reported and not all(
                works(program, number, each, element) for each in LARGE
            ):
                faults.append(f"after {options} it fails, and is not reported:\n{code}")
        assert options or reported, "a plain fix repaired them all, so nothing was tested"
    assert not faults, "\n\n".join(faults)


if __name__ == "__main__":
    main(*sys.argv[1:])
