#!/usr/bin/env bash
# Builds, runs and tests alloclint, installing what is missing first.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd -P)
# shellcheck source=.ci/install.sh
source "$root/.ci/install.sh"

build=$root/build
[[ $llvm_major == 22 ]] || build=$root/build-$llvm_major
package_build=$root/build/package
dist=$root/build/dist
jobs=${ALLOCLINT_JOBS:-$(getconf _NPROCESSORS_ONLN)}

usage() {
  cat <<'END'
usage: ./dev.sh COMMAND

  run [OPTION...] [PATH...]  audit the paths; with no argument, a bundled example
  build                      build the plugin, alloclint and alloclint-clangd
  test [LIT-OPTION...]       build and run the tests, such as: test --filter=fix
  package                    write an archive and a Python wheel that need no
                             LLVM to build/dist; needs micromamba
  test-packages [LIT-OPTION...]
                             write them, then install and test them
  integration [fix|run|predict]
                             fix or instrument CUDA programs, run them on a GPU,
                             and check the limits that their runs predict; "run"
                             needs only the CUDA toolkit and CMake
  integration overhead       after "fix": time an instrumented copy on a GPU

environment:
  ALLOCLINT_LLVM             LLVM's major version, 19 to 22 (default 22); any
                             but 22 builds in build-VERSION
  ALLOCLINT_JOBS             parallel jobs (default: one per core)
  ALLOCLINT_CMAKE_FLAGS      more options for CMake
END
}

# Builds the given Ninja targets, or everything. Progress goes to standard
# error, which leaves standard output to alloclint's report.
compile() {
  local flags=()
  read -ra flags <<<"${ALLOCLINT_CMAKE_FLAGS:-}"
  if [[ ! -f $build/build.ninja ]]; then
    say "building against LLVM $llvm_major in $build; this takes a few minutes, once"
    flags+=(-G Ninja "-DLLVM_DIR=$llvm/lib/cmake/llvm"
      "-DCMAKE_C_COMPILER=$llvm/bin/clang" "-DCMAKE_CXX_COMPILER=$llvm/bin/clang++")
    [[ ! -x $llvm/bin/ld.lld ]] || flags+=(-DCMAKE_EXE_LINKER_FLAGS=-fuse-ld=lld)
  fi
  ((${#flags[@]} == 0)) ||
    cmake -S "$root" -B "$build" --log-level=WARNING "${flags[@]}" >&2
  (cd "$build" && ninja -j "$jobs" "$@") |
    sed -u '/Re-checking globbed/d; /^ninja: no work to do/d' >&2
}

run_audit() {
  install_groups run
  compile bin/alloclint
  if (($# == 0)); then
    say "no path given; auditing the example in docs/example"
    cd "$root"
    set -- --fail-on=never docs/example
  fi
  exec "$build/bin/alloclint" "$@"
}

run_tests() {
  install_groups run build lit
  install_groups tools || say "the tests that need them will be skipped"
  compile
  local lit=("$llvm/bin/lit")
  # Debian's LLVM 19 has lit only as a source tree.
  [[ -x ${lit[0]} ]] || lit=(python3 "$llvm/build/utils/lit/lit.py")
  "${lit[@]}" -sv --show-unsupported -j "$jobs" "$@" "$build/test"
}

# The wheel and the archive are two wrappings of one build.
make_packages() {
  local work=$package_build
  if [[ $(uname -sm) != "Linux x86_64" ]]; then
    say "the packages are for Linux on x86-64; here, use ./dev.sh build"
    exit 2
  fi
  install_package_environment
  # A new environment's files keep their old dates, so Ninja would miss them.
  [[ $work/cmake/CMakeCache.txt -nt $package_environment/environment.yml ]] || rm -rf "$work"
  export PATH=$package_environment/bin:$PATH
  # Flags meant for this machine, such as -march=native, must not be shipped.
  unset CFLAGS CXXFLAGS CPPFLAGS LDFLAGS CMAKE_ARGS CONDA_BUILD_SYSROOT
  rm -rf "$work/wheel" "$work/archive"
  CC=clang CXX=clang++ CMAKE_BUILD_PARALLEL_LEVEL=$jobs \
    pyproject-build --wheel --no-isolation --outdir "$work/wheel" "-Cbuild-dir=$work/cmake" \
    -Ccmake.define.ALLOCLINT_SELF_CONTAINED=ON -Ccmake.define.CMAKE_INSTALL_MESSAGE=NEVER \
    "-Ccmake.define.LLVM_DIR=$package_environment/lib/cmake/llvm" "$root" >&2
  cpack --config "$work/cmake/CPackConfig.cmake" -B "$work/archive" >&2
  # Fails if a program needs more than glibc 2.28, and otherwise says so in the name.
  auditwheel repair --only-plat --plat manylinux_2_28_x86_64 \
    --wheel-dir "$work/archive" "$work"/wheel/*.whl >&2
  rm -rf "$dist" && mkdir "$dist"
  mv "$work"/archive/*.{tar.gz,whl} "$dist"
  ls "$dist"/*
}

test_packages() {
  install_groups run build packages || say "the tests that need them will be skipped"
  make_packages >&2
  lit -sv --show-unsupported -j "$jobs" --param "dist=$dist" "$@" \
    "$package_build/cmake/test/package/dist"
}

integration_fix() {
  install_groups run build
  compile bin/alloclint lib/liballoclint.so
  cmake "-DCLANG_TIDY=$llvm/bin/clang-tidy" "-DPLUGIN=$build/lib/liballoclint.so" \
    "-DALLOCLINT=$build/bin/alloclint" \
    "-DFIXED=$build/integration/fixed" -P "$root/integration/Fix.cmake"
}

integration_run() {
  cmake "-DFIXED=$build/integration/fixed" "-DBUILD=$build/integration/programs" \
    "-DJOBS=$jobs" -P "$root/integration/Run.cmake"
}

integration_predict() {
  install_groups run
  compile bin/alloclint
  cmake "-DALLOCLINT=$build/bin/alloclint" "-DRUNS=$build/integration/programs/runs" \
    -P "$root/integration/Predict.cmake"
}

command=${1:-}
shift || true
case $command in
  run) run_audit "$@" ;;
  test) run_tests "$@" ;;
  package)
    (($# == 0)) || { usage >&2 && exit 2; }
    make_packages
    ;;
  test-packages) test_packages "$@" ;;
  build)
    install_groups run build
    compile
    ;;
  integration)
    case $* in
      fix) integration_fix ;;
      run) integration_run ;;
      predict) integration_predict ;;
      overhead) python3 "$root/integration/overhead.py" "$build/integration/fixed/overhead" ;;
      '')
        integration_fix
        integration_run
        integration_predict
        ;;
      *) usage >&2 && exit 2 ;;
    esac
    ;;
  help | -h | --help) usage ;;
  *) usage >&2 && exit 2 ;;
esac
