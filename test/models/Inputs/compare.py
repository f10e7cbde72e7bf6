"""Compares the declarations that two sets of C headers have in common."""

import argparse
import json
import re
import subprocess
from pathlib import Path

NUMBERS = re.compile(r"((un)?signed |long |short )*(char|short|int|long|float|double)")


def constant(node):
    if node["kind"] == "ConstantExpr":
        return int(node["value"])
    return next((v for v in map(constant, node.get("inner", [])) if v is not None), None)


def kind_of(node):
    """A number's exact type, or just that it is none."""
    written = node["type"].get("desugaredQualType", node["type"]["qualType"])
    return written if NUMBERS.fullmatch(written) else "other"


def declarations(directories, headers):
    flags = ["-x", "c", "-w", "-D__HIP_PLATFORM_AMD__", *(f"-I{d}" for d in directories)]
    command = ["clang", *flags, "-fsyntax-only", "-Xclang", "-ast-dump=json", "-"]
    source = "".join(f"#include <{header}>\n" for header in headers)
    nodes = json.loads(subprocess.check_output(command, input=source, text=True))["inner"]
    typedefs = {n["name"]: kind_of(n) for n in nodes if n["kind"] == "TypedefDecl"}
    found = {("type", name): kind for name, kind in typedefs.items()}
    for node in nodes:
        name, inner = node.get("name"), node.get("inner", [])
        if node["kind"] == "FunctionDecl":
            name = re.sub(r"_v\d$", "", name)
            result = node["type"].get("desugaredQualType", node["type"]["qualType"])
            result = result.split("(")[0].strip()
            default = result if NUMBERS.fullmatch(result) else "other"
            found["result", name] = typedefs.get(result, default)
            parameters = [p for p in inner if p["kind"] == "ParmVarDecl"]
            found |= {("parameter", name, i): kind_of(p) for i, p in enumerate(parameters)}
        elif node["kind"] == "RecordDecl" and name:
            fields = [f for f in inner if f["kind"] == "FieldDecl" and "name" in f]
            found |= {("field", name, f["name"]): kind_of(f) for f in fields}
        elif node["kind"] == "EnumDecl":
            value = -1
            for item in (i for i in inner if i["kind"] == "EnumConstantDecl"):
                value = value + 1 if (stated := constant(item)) is None else stated
                found["value", item["name"]] = value
    return {key: fact for key, fact in found.items() if re.match("(?i)cu|hip|nccl|nv", key[1])}


parser = argparse.ArgumentParser()
parser.add_argument("--ours", action="append")
parser.add_argument("--real", action="append")
parser.add_argument("--values", action="store_true")
parser.add_argument("--at-least", type=int)
parser.add_argument("headers", nargs="+")
args = parser.parse_args()

installed = [h for h in args.headers if any(Path(d, h).exists() for d in args.real)]
ours, real = declarations(args.ours, installed), declarations(args.real, installed)
shared = [key for key in ours if key in real and (args.values or key[0] != "value")]
different = {key: (ours[key], real[key]) for key in shared if ours[key] != real[key]}
print(f"compared {len(shared)} facts in {' '.join(installed)}")
assert len(shared) >= args.at_least
assert not different, different
