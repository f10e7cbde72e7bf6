#!/usr/bin/env bash
# make-origin.sh ROOT FOLDER: makes a Git repository of the working tree at
# ROOT, so that uncommitted work is tested too.
set -euo pipefail
git init -q -b main "$2"
cp -r "$1"/{CMakeLists.txt,README.md,pyproject.toml,checker,docs,integration,test} "$2"
git -C "$2" add .
git -C "$2" -c user.name=test -c user.email=test@localhost commit -qm test
