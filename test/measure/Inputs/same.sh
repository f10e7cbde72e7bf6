#!/usr/bin/env bash
# Builds this folder and ../copy with one command, and runs both programs.
# They must print the same. The copy leaves its run in ../runs, and nothing on standard error.
# usage: same.sh 'ARGUMENTS' COMPILER FLAG...
set -euo pipefail
read -ra arguments <<<"$1"
shift
rm -rf ../runs
for folder in tree copy; do
  cd ../$folder
  "$@" -Wall -Wextra -Werror -I"$(dirname "$0")" -o ../$folder.exe
  ALLOCLINT_RUNS=../runs ../$folder.exe "${arguments[@]}" >../$folder.out 2>&1
done
diff ../tree.out ../copy.out
