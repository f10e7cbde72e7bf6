# shellcheck shell=bash
# Installs what packages.txt lists and the machine lacks. Sourced by dev.sh and
# .ci/run, which set $root. Nothing here writes to standard output.
: "${root:?}"

llvm_major=${ALLOCLINT_LLVM:-22}
deps=$root/.deps
conda_llvm=$deps/llvm-$llvm_major
package_environment=$deps/package
llvm=/usr/lib/llvm-$llvm_major
[[ ! -d $conda_llvm/conda-meta ]] || llvm=$conda_llvm
# Last on PATH, so that the Python that conda brings along hides nothing.
export PATH=$PATH:$deps/tools/bin:$deps/npm/node_modules/.bin

say() { printf '%s: %s\n' "$0" "$*" >&2; }
have() { command -v "$1" >/dev/null; }

is_present() {
  local probe
  for probe in ${1//|/ }; do
    case $probe in
      llvm/*) [[ -e $llvm/${probe#llvm/} ]] ;;
      conda/*) [[ -e $deps/tools/${probe#conda/} ]] ;;
      /*) [[ -e $probe ]] ;;
      *) have "$probe" ;;
    esac && return
  done
  return 1
}

# Prints "PROBE FROM..." for each absent tool of the given groups.
missing_tools() {
  local group probe from
  while read -r group probe from; do
    if [[ -n $group && " $* " == *" $group "* ]] && ! is_present "$probe"; then
      echo "$probe $from"
    fi
  done < <(sed "s/@\([-, |]\|$\)/$llvm_major\1/g" "$root/.ci/packages.txt")
}

# Prints the packages that source $1 offers for the tools on standard input.
packages_from() {
  tr ' ' '\n' | sed -n "s/^$1://p" | tr ',' '\n' | sort -u | xargs -r
}

llvm_tools() { sed -n '/^llvm\//p'; }
other_tools() { sed '/^llvm\//d'; }

install_from_apt() {
  local as_root=() available=() package
  if (($# == 0)) || ! have apt-get; then return; fi
  if ((EUID != 0)); then
    have sudo || return 0
    as_root=(sudo)
  fi
  say "installing with ${as_root[*]:+sudo }apt-get: $*"
  # One unreachable repository fails the update, yet the others may suffice.
  "${as_root[@]}" apt-get update -qq >&2 || say "apt-get update failed"
  for package; do
    if [[ $(LC_ALL=C apt-cache policy "$package") == *Candidate:\ [0-9]* ]]; then
      available+=("$package")
    else
      say "apt has no $package"
    fi
  done
  ((${#available[@]} == 0)) ||
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq \
      -o DPkg::Lock::Timeout=300 --no-install-recommends "${available[@]}" >&2 ||
    say "apt-get install failed"
}

install_from_conda() {
  local prefix=$1 verb=create
  shift
  if (($# == 0)) || ! have micromamba; then return; fi
  [[ ! -d $prefix/conda-meta ]] || verb=install
  say "installing from conda-forge into $prefix: $*"
  micromamba "$verb" -q -y -p "$prefix" --override-channels -c conda-forge "$@" >&2 ||
    say "micromamba $verb failed"
}

install_from_npm() {
  if (($# == 0)) || ! have npm; then return; fi
  say "installing with npm into $deps/npm: $*"
  mkdir -p "$deps/npm"
  npm install --silent --no-audit --no-fund --prefix "$deps/npm" "$@" >&2 ||
    say "npm install failed"
}

# Installs the given groups and points $llvm at LLVM's prefix. Fails, naming
# the packages, if something is still missing.
# shellcheck disable=SC2046 # Package lists are split into words on purpose.
install_groups() {
  local tools probe from
  tools=$(missing_tools "$@")
  [[ -n $tools ]] || return 0

  [[ $llvm != "$conda_llvm" ]] || tools=$(other_tools <<<"$tools")
  install_from_apt $(packages_from apt <<<"$tools")

  # LLVM's parts only work together if all come from one source.
  if [[ -n $(missing_tools "$@" | llvm_tools) ]] && have micromamba; then
    llvm=$conda_llvm
    install_from_conda "$llvm" $(missing_tools "$@" | llvm_tools | packages_from conda)
  fi
  install_from_conda "$deps/tools" $(missing_tools "$@" | other_tools | packages_from conda)
  install_from_npm $(missing_tools "$@" | packages_from npm)

  tools=$(missing_tools "$@")
  [[ -n $tools ]] || return 0
  say "could not install these (apt needs root or sudo, conda needs micromamba):"
  while read -r probe from; do
    printf '  %-40s %s\n' "${probe%%|*}" "$from" >&2
  done <<<"$tools"
  return 1
}

# Creates the conda environment that the self-contained packages are built in,
# and again whenever its description changes.
install_package_environment() {
  local wanted=$root/.ci/package-environment.yml installed=$package_environment/environment.yml
  if cmp -s "$wanted" "$installed"; then return; fi
  if ! have micromamba; then
    say "packaging needs micromamba on PATH, to install LLVM's static libraries from conda-forge"
    return 1
  fi
  say "installing from conda-forge into $package_environment: what ${wanted#"$root"/} lists"
  rm -rf "$package_environment"
  micromamba create -q -y -p "$package_environment" --override-channels -c conda-forge \
    -f "$wanted" >&2 && cp "$wanted" "$installed"
}
