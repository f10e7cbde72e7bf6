#!/usr/bin/env bash
# use-slim.sh PREFIX FOLDER: runs the command and the editor server from a
# read-only PREFIX on the slim machine, on a copy of mixed/ in FOLDER.
set -euo pipefail
inputs=$(dirname "$0")
slim=("$inputs/slim.sh" --ro-bind "$1" "$1")
bin=$1/bin
cp -r "$inputs/mixed" "$2"
cd "$2"

not "${slim[@]}" "$bin/alloclint" --cache-dir=cache --format=json . >slim.json
python3 - <<'END'
import json

report = json.load(open("slim.json"))
found = {(f["file"], f["line"]) for f in report["findings"]}
assert found == {("grid.cu", 12), ("host.cpp", 11), ("plain.c", 9), ("rocm.hip", 6)}, found
assert {file["status"] for file in report["files"]} == {"complete"}, report["files"]
END

# The report is the same from the cache, and with this machine's own headers.
not "${slim[@]}" "$bin/alloclint" --cache-dir=cache --format=json . | diff slim.json -
not "$bin/alloclint" --no-cache --format=json . | diff slim.json -

# clangd's --check prints only errors, among them any header that it misses.
echo "WarningsAsErrors: 'cuda-*'" >.clang-tidy
for file in grid.cu host.cpp plain.c rocm.hip; do
  not "${slim[@]}" "$bin/alloclint-clangd" --check=$file --check-locations=false 2>&1 |
    FileCheck "$0"
done
# CHECK: [cuda-alloc-size-overflow] Line
# CHECK: All checks completed, 1 error

"${slim[@]}" "$bin/alloclint" --fix .
grep -F 'sizeof(float) * nx * ny * nz' grid.cu
