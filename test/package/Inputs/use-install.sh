#!/usr/bin/env bash
# use-install.sh PREFIX FOLDER BUILD: runs all three programs from PREFIX on a
# copy of the example in FOLDER. None may lean on the BUILD they came from.
set -euo pipefail
prefix=$1 build=$3
cp -r "$prefix/share/doc/alloclint/example" "$2"
cd "$2"

not "$prefix/bin/alloclint" . | FileCheck "$0"
# CHECK: solver.cu:8:{{.*}}[cuda-alloc-size-overflow]

"$prefix/bin/alloclint" --export-compile-commands=database .
not grep -F "$build" database/compile_commands.json
clang-tidy --load="$prefix/lib/liballoclint.so" -checks='-*,cuda-*' -p database solver.cu |
  FileCheck "$0"

# clangd's --check prints only errors.
echo "WarningsAsErrors: 'cuda-*'" >.clang-tidy
not "$prefix/bin/alloclint-clangd" --check=solver.cu --check-locations=false 2>&1 |
  FileCheck "$0" --check-prefix=EDITOR
# EDITOR: [cuda-alloc-size-overflow] Line 8

llvm-readelf -d "$prefix"/bin/alloclint{,-clangd} "$prefix/lib/liballoclint.so" >dynamic.txt
not grep -F "$build" dynamic.txt
