#!/usr/bin/env bash
# use-target.sh FOLDER CMAKE-OPTION...: copies the user's project to FOLDER, then
# finds and fixes its bug through the alloclint targets.
set -euo pipefail
cp -r "$(dirname "$0")/project" "$1"
cd "$1"
shift
jobs=${ALLOCLINT_JOBS:-$(nproc)}

cmake -B build "$@"
cmake --build build >build.log
FileCheck "$0" --check-prefix=BUILD --implicit-check-not=alloclint <build.log
# BUILD: libsolver.a

not cmake --build build -j "$jobs" --target alloclint | tee audit.log
FileCheck "$0" --check-prefix=AUDIT --implicit-check-not=cuda-alloc <audit.log
# AUDIT: {{^}}solver.cpp:7:{{.*}}'nx * ny * nz * 29'{{.*}}[cuda-alloc-size-overflow]

cmake --build build --target alloclint-fix
grep -F 'sizeof(float) * nx * ny * nz * 29' solver.cpp
cmake --build build --target alloclint
