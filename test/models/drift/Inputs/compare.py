"""Compares a library's stand-in with its own headers. See ../libraries.txt."""

import argparse
import fnmatch
import json
import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

from facts import DEDUCED, OTHER, REST, UNKNOWN, Facts, is_number
from libclang import Clang

COUNT = re.compile(r"n|n_\w+|num_\w+|\w*count|\w*size|len|length|rows|cols")
WITHOUT_TOOLKIT = os.environ | {"ALLOCLINT_CUDA_PATH": "none"}


def agrees(ours, real):
    """Whether the overload `ours` may stand for `real`."""
    for index, mine in enumerate(ours):
        if mine.kind == REST:
            # In C++ a model has no widths. Those of C are checked by widths_of_models().
            hidden = [p for p in real[index:] if is_number(p.kind) and COUNT.fullmatch(p.name)]
            return is_c or not hidden
        if index == len(real):
            return all(p.optional or not is_number(p.kind) for p in ours[index:])
        if real[index].kind == REST:
            return True
        if is_c and mine.written == real[index].written:
            continue  # A typedef is compared once, by itself.
        if mine.written.endswith("__anything") and not COUNT.fullmatch(real[index].name):
            continue  # It takes any argument, as `...` does.
        kinds = {mine.kind, real[index].kind}
        if len(kinds) > 1 and UNKNOWN not in kinds and any(map(is_number, kinds)):
            return False
    return not any(is_number(p.kind) and not p.optional for p in real[len(ours) :])


def show(overload):
    return "(" + ", ".join(p.kind for p in overload) + ")"


def differences(fact, ours, real):
    if not fact.startswith("function:"):
        settled = not {UNKNOWN, DEDUCED} & (ours | real)
        if settled and not ours <= real and (ours | real) != {OTHER}:
            yield f"{sorted(ours)}, but really {sorted(real)}"
        return
    for overload in sorted(ours):
        # One that takes anything stands for all the real ones.
        enough = all if overload and overload[-1].kind == REST and len(ours) == 1 else any
        if not enough(agrees(overload, other) for other in real):
            yield f"{show(overload)}, but really {' or '.join(sorted(set(map(show, real))))}"


def widths_of_models(ours, real, scratch):
    """Where a C stand-in has `...`, a 64-bit count must be reported just if the real parameter cuts it."""
    lines = [*includes, "struct Any { template <class T> operator T() const; } any;"]
    asked = {}
    for fact in sorted(f for f in ours if f.startswith("function:") and f in real):
        mine, theirs = min(ours[fact], key=len), max(real[fact], key=len)
        counts = [i for i, p in enumerate(theirs) if p.kind.endswith(("int", "long"))]
        if [p.kind for p in mine] != [REST] or not counts:
            continue
        for given in ("int", "long"):
            lines.append(f"void f{len(lines)}({given} a, {given} b, {given} c) {{ {fact.split(':')[1]}(")
            for index, parameter in enumerate(theirs):
                lines.append(("a * b * c" if index in counts else "any") + ("," if index + 1 < len(theirs) else "); }"))
                asked.setdefault((fact, index, parameter.kind), []).append(len(lines))
    if not asked:
        return
    Path(scratch, ".git").mkdir()
    Path(scratch, "calls.cu").write_text("\n".join(lines))
    command = ["alloclint", "--format=json", "calls.cu", "--", *stand_ins]
    run = subprocess.run(command, cwd=scratch, env=WITHOUT_TOOLKIT, capture_output=True, check=False)
    report = json.loads(run.stdout)
    assert not any(file.get("problems") for file in report["files"]), report["files"]
    reported = {finding["line"] for finding in report["findings"]}
    # A parameter has a model if an overflowing int is reported there.
    modelled = {key: wide for key, (narrow, wide) in asked.items() if narrow in reported}
    print(f"{len(modelled)} parameters have their width from a model")
    for (fact, index, kind), wide in modelled.items():
        if (wide in reported) == ("long" in kind):
            yield fact, f"the model has the wrong width for parameter {index}, which is {kind}"


def parse(source, flags, environment):
    ask = [f"{args.build}/test/commands-driver", "flags", source, "-x", args.language]
    given = subprocess.check_output(ask, env=environment, text=True).splitlines()
    return clang.parse([*flags, *given, "-w", "-D__HIP_PLATFORM_AMD__", source])


parser = argparse.ArgumentParser()
for option in ("--build", "--libclang", "--name", "--language"):
    parser.add_argument(option, required=True)
parser.add_argument("--least", type=int, required=True)
parser.add_argument("--include", action="append")
parser.add_argument("headers", nargs="+")
args = parser.parse_args()

clang = Clang(args.libclang)
bundled = f"{Path(args.build).resolve()}/share/alloclint/headers"
stand_ins = [f"-isystem{bundled}/fallback"]
includes = [f"#include <{header}>" for header in args.headers]
is_c = args.language == "c"

with tempfile.TemporaryDirectory() as scratch:
    source = f"{scratch}/library.h"
    Path(source).write_text("\n".join(includes))
    root, errors = parse(source, stand_ins, WITHOUT_TOOLKIT)
    assert not errors, errors
    ours = Facts(clang, root, is_c, lambda c, name: name != "std" and clang.file_of(c).startswith(bundled)).found
    namespaces = {re.split(":+", fact)[1] for fact in ours}

    folders = [f"-I{folder}" for folder in args.include]
    root, errors = parse(source, folders, os.environ)
    print(f"{len(errors)} errors in the real headers: {errors[:3]}")
    real = Facts(
        clang, root, is_c, lambda c, name: (is_c or name in namespaces) and not clang.file_of(c).startswith(bundled)
    ).found

    shared = sorted(ours.keys() & real.keys())
    faults = [(fact, text) for fact in shared for text in differences(fact, ours[fact], real[fact])]
    if is_c:
        faults += widths_of_models(ours, real, scratch)

rows = [line.split() for line in Path(__file__).parents[1].joinpath("known.txt").read_text().splitlines()]
known = [row[1] for row in rows if row[0] == args.name]
faults = [f"{fact}: {text}" for fact, text in faults if not any(fnmatch.fnmatchcase(fact, k) for k in known)]
print(f"compared {len(shared)} facts")
if len(shared) < args.least:
    faults.append(f"expected at least {args.least}")
sys.exit("\n".join(faults) or 0)
