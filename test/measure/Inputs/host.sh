#!/usr/bin/env bash
# Builds a .cu file for the host, with cuda_runtime.h beside this script.
# usage: host.sh SOURCE PROGRAM
set -euo pipefail
sed -E 's/(\w+)<<<(.*)>>>(\(.*\));/launch(\2, [\&] { \1\3; });/' "$1" |
  clang++ -xc++ - -I"$(dirname "$1")" -I"$(dirname "$0")" -o "$2"
