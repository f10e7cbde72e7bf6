"""Checks that the #include lines under a checker/ folder follow the project's layers.

usage: includes.py CHECKER-FOLDER
"""

import re
import sys
from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

#: A folder may include itself and those on earlier rows.
LAYERS = [
    ["support"],
    ["models"],
    ["ir"],
    ["extract"],
    ["solve"],
    ["guard", "checks"],
    ["fix", "measure"],
    ["report"],
    ["driver"],
    ["tidy", "clangd"],
]
RANK = {folder: rank for rank, row in enumerate(LAYERS) for folder in row}
MAY_SEE_THE_AST = (
    "extract/",
    "guard/",
    "fix/survey/",
    "measure/survey/",
    "driver/parse/",
    "driver/pipeline/",
    "tidy/",
    "clangd/",
)
#: Clang's headers that declare the AST, or that cannot be used without it.
AST_HEADER = re.compile(r"clang/(AST|ASTMatchers|Analysis|Frontend|Sema|Serialization)/")
INCLUDE = re.compile(r'^\s*#\s*include\s*["<](.*?)[">]', re.MULTILINE)

Includes = dict[str, list[str]]


def read_includes(root: Path) -> Includes:
    """Leaves out the bundled CUDA declarations, which are data."""
    return {
        str(file.relative_to(root)): INCLUDE.findall(file.read_text())
        for file in sorted(root.rglob("*"))
        if file.suffix in (".h", ".cpp") and root / "models/headers" not in file.parents
    }


def layer(file: str) -> str:
    return file.split("/")[0]


def upward_includes(includes: Includes) -> Iterator[str]:
    for file, headers in includes.items():
        if layer(file) not in RANK:
            yield f"{file} is in no layer"
            continue
        for header in headers:
            if ".." in header.split("/"):
                yield f"{file} includes {header}; name it from the top of checker/"
            elif layer(header) != layer(file) and RANK.get(layer(header), -1) >= RANK[layer(file)]:
                yield f"{file} includes {header}, which is not in an earlier layer"


def driver_cycles(includes: Includes) -> Iterator[str]:
    uses: dict[str, set[str]] = {}
    for file, headers in includes.items():
        if layer(file) == "driver":
            folder = str(Path(file).parent)
            others = {str(Path(header).parent) for header in headers if layer(header) == "driver"}
            uses.setdefault(folder, set()).update(others - {folder})
    try:
        TopologicalSorter(uses).prepare()
    except CycleError as error:
        yield "these folders include each other: " + ", ".join(sorted(set(error.args[1])))


def way_to_ast(file: str, includes: Includes, seen: set[str]) -> list[str]:
    """The chain of includes from a file to one of Clang's AST headers, or an empty list."""
    for header in includes.get(file, []):
        if AST_HEADER.match(header):
            return [header]
        if header not in seen:
            seen.add(header)
            if rest := way_to_ast(header, includes, seen):
                return [header, *rest]
    return []


def stray_ast_users(includes: Includes) -> Iterator[str]:
    for file in includes:
        if not file.startswith(MAY_SEE_THE_AST) and (way := way_to_ast(file, includes, set())):
            yield f"{file} includes Clang's AST: {' -> '.join(way)}"


def main() -> int:
    includes = read_includes(Path(sys.argv[1]))
    if not includes:
        sys.exit(f"no source under {sys.argv[1]}")
    faults = [*upward_includes(includes), *driver_cycles(includes), *stray_ast_users(includes)]
    print(*faults, sep="\n")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
