"""Fails on a size_t parameter or field that is neither modelled nor excluded.

For each one in the headers, this writes a function that passes it a product of
three ints, and asks the plugin whether that is reported.
"""

import argparse
import fnmatch
import json
import re
import subprocess
from pathlib import Path

parser = argparse.ArgumentParser()
parser.add_argument("--plugin", required=True)
parser.add_argument("--include", required=True)
parser.add_argument("--prefix", required=True, help="how the library's names start")
parser.add_argument("--excluded", type=Path, required=True)
parser.add_argument("--source", type=Path, required=True, help="the file to write")
parser.add_argument("--at-least", type=int, required=True)
parser.add_argument("headers", nargs="+")
args = parser.parse_args()

flags = ["-w", "-D__HIP_PLATFORM_AMD__"]
includes = [f'#include "{args.include}/{header}"' for header in args.headers]
dump = ["clang", "-xc", *flags, f"-I{args.include}", "-fsyntax-only", "-Xclang", "-ast-dump=json"]
nodes = json.loads(subprocess.check_output([*dump, "-"], input="\n".join(includes), text=True))
nodes = [n for n in nodes["inner"] if n.get("name", "").lower().startswith(args.prefix)]
records = {n["name"]: n for n in nodes if n["kind"] == "RecordDecl" and "inner" in n}
typedefs = {n["name"]: n["type"]["qualType"] for n in nodes if n["kind"] == "TypedefDecl"}


def bare(written):
    return re.sub(r"\b(const|struct|union) | ?\*", "", written)


def record_named(written):
    name = bare(written)
    while name not in records and name in typedefs and "*" not in typedefs[name]:
        name, before = bare(typedefs[name]), name
        if name == before:
            break
    return name if name in records else None


def size_fields(name, node=None):
    """Yields the name of each size_t field in a record, and the way to it."""
    unnamed = None
    for child in (node or records[name]).get("inner", []):
        if child["kind"] == "RecordDecl":
            unnamed = child
        if child["kind"] != "FieldDecl":
            continue
        written, step = child["type"]["qualType"], f".{child['name']}" if "name" in child else ""
        if written == "size_t":
            yield name + step, step
        elif "(unnamed" in written or "(anonymous" in written:
            yield from ((field, step + way) for field, way in size_fields(name, unnamed))
        elif "*" not in written and (inner := record_named(written)):
            yield from ((field, step + way) for field, way in size_fields(inner))


wanted = {field for name in records for field, _ in size_fields(name)}
lines = [*includes, "struct Any { template <class T> operator T() const; };"]
tested = {}


def any_value(parameter):
    """A template beside the function must not deduce Any for a kernel."""
    return "(const void *)0" if parameter["type"]["qualType"] == "const void *" else "Any()"


def add_test(subject, body):
    lines.append(f"void test{len(lines)}(int w, int h, int d) {{ {body} }}")
    tested[len(lines)] = subject


for function in (n for n in nodes if n["kind"] == "FunctionDecl"):
    parameters = [p for p in function.get("inner", []) if p["kind"] == "ParmVarDecl"]
    for parameter in parameters:
        written = parameter["type"]["qualType"]
        arguments = ", ".join("@" if p is parameter else any_value(p) for p in parameters)
        call = f"{function['name']}({arguments});"
        if written in ("size_t", "const size_t"):
            wanted.add(subject := f"{function['name']}({parameter.get('name')})")
            add_test(subject, call.replace("@", "w * h * d"))
        elif written.count("*") < 2 and (record := record_named(written)):
            passed = call.replace("@", "&s" if "*" in written else "s")
            for field, way in size_fields(record):
                add_test(field, f"{bare(written)} s = {{}}; s{way} = w * h * d; {passed}")

args.source.write_text("\n".join(lines) + "\n")
tidy = ["clang-tidy", f"--load={args.plugin}", "--config={Checks: '-*,cuda-*'}", args.source]
output = subprocess.check_output([*tidy, "--", *flags, f"-isystem{args.include}"], text=True)
modelled = {tested[int(line)] for line in re.findall(r":(\d+):\d+: warning: ", output)}

patterns = []
for line in args.excluded.read_text().splitlines():
    if line and not line.startswith("#"):
        names, _, reason = line.partition(": ")
        assert reason, f"no reason in: {line}"
        patterns += names.split()
excluded = {name for name in wanted if any(fnmatch.fnmatchcase(name, p) for p in patterns)}

print(f"{len(wanted)} in all: {len(modelled)} modelled, {len(excluded - modelled)} excluded")
assert len(wanted) >= args.at_least
assert not wanted - modelled - excluded, f"not modelled: {sorted(wanted - modelled - excluded)}"
assert not modelled & excluded, f"modelled, yet excluded: {sorted(modelled & excluded)}"
