"""No damage to a source crashes the plugin or the command.

The project's own test inputs get their functions turned into templates that nothing instantiates,
lose declarations, and are cut short.

usage: robustness.py PLUGIN SCRATCH SEED
"""

import json
import random
import re
import shutil
import subprocess
import sys
from pathlib import Path

TESTS = Path(__file__).parent.parent
FILES = 12
FLAGS = ["-x", "cuda", "--cuda-host-only", "-nocudalib", "-nocudainc", "-std=c++17", "-w"]
FLAGS += ["-ferror-limit=0", "-isystem", str(TESTS / "Inputs/include"), "-include", "gpu.h"]
# Expressions that have no type in a template.
TYPELESS = """
template <class T> struct Grid { size_t cells() const; };
template <class T> struct Buffer {
  int count; T *host; dim3 grid;
  Buffer(const Grid<T> &all, T n) : count(all.cells()), host(), grid(n, n) {
    host = new T[count]();
    T *one = new T(n), several(n, n), *more = new T[n * n]{n};
    int size(n * count), &same(size);
    cudaMalloc(&host, size * sizeof(T));
  }
};
"""
DEFINITION = re.compile(r"^(?:(?:static|inline|__\w+__) )*\w[\w:<> ]*[ *&]+\w+\(.*\) (?:const )?\{")
CLASS = re.compile(r"^(?:struct|class) \w+ ")


def as_templates(rng, lines):
    """Gives each function and class a parameter T, which some of its types become."""
    share = rng.choice([0.3, 1])
    result, inside = [], False
    for line in lines:
        if line[:1] not in ("", " ", "}"):
            inside = bool(DEFINITION.match(line) or (CLASS.match(line) and rng.random() < 0.3))
            line = f"template <class T> {line}" if inside else line
        if inside:
            line = re.sub(
                r"\b(int|size_t|float|dim3)\b",
                lambda found: "T" if rng.random() < share else found[0],
                line,
            )
            if rng.random() < 0.3:
                line = re.sub(r"^(  \w+ \w+) = ([^;,{]+);", r"\1(\2);", line)
        result.append(line)
    return result


def without_declarations(rng, lines):
    return [line for line in lines if not (line.rstrip().endswith(";") and rng.random() < 0.25)]


def cut_short(rng, lines):
    text = "\n".join(lines)
    return text[: rng.randint(len(text) // 2, len(text))].splitlines()


def main():
    plugin, scratch, seed = sys.argv[1:]
    rng = random.Random(int(seed))
    # Those without an #include parse in a moment.
    inputs = [
        re.sub(r" *//.*", "", text).splitlines()
        for folder in ("checks", "extract", "fix")
        for file in sorted((TESTS / folder).glob("*.cu"))
        if "#include" not in (text := file.read_text())
    ]
    shutil.rmtree(scratch, ignore_errors=True)
    Path(scratch).mkdir(parents=True)
    sources = []
    for number in range(FILES):
        lines = rng.choice(inputs)
        for damage, chance in ((as_templates, 0.8), (without_declarations, 0.5), (cut_short, 0.4)):
            if rng.random() < chance:
                lines = damage(rng, lines)
        sources.append(Path(scratch, f"{number}.cu"))
        sources[-1].write_text(TYPELESS + "\n".join(lines) + "\n")

    tidy = subprocess.run(
        [
            "clang-tidy",
            f"--load={plugin}",
            "--config={Checks: '-*,cuda-*'}",
            *sources,
            "--",
            *FLAGS,
        ],
        capture_output=True,
        text=True,
        check=False,
    )
    assert tidy.returncode in (0, 1), f"clang-tidy crashed:\n{tidy.stderr}"
    assert "[cuda-" in tidy.stdout, f"the plugin found nothing:\n{tidy.stderr}"

    audit = subprocess.run(
        ["alloclint", "--no-cache", "--format=json", scratch],
        capture_output=True,
        text=True,
        check=False,
    )
    assert audit.returncode in (0, 1), f"alloclint failed:\n{audit.stderr}"
    files = json.loads(audit.stdout)["files"]
    assert len(files) == FILES
    failed = [file for file in files if file["status"] == "failed"]
    assert not failed, failed


main()
