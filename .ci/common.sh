# shellcheck shell=bash
# What the scripts of this folder share. They run on Debian 12, from any folder, as root or with sudo.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

root=$PWD
cores=$(nproc)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
export root cores scratch CMAKE_BUILD_PARALLEL_LEVEL=$cores PLAYMATH_FORBID_SKIPS=ON
# Compilers run about 7% faster on huge pages.
export GLIBC_TUNABLES=glibc.malloc.hugetlb=1
export sanitized="-O1 -gline-tables-only -D_GLIBCXX_ASSERTIONS -fsanitize=address,undefined -fno-sanitize-recover=all"

step() { printf '\n== %s (at %d s)\n' "$*" "$SECONDS"; }

fail() {
  echo "FAILED: $*" >&2
  exit 1
}

# Runs a command, and shows its output only if it fails.
quietly() {
  local output
  output=$("$@" 2>&1) || fail "$*"$'\n'"$output"
}

# Runs a command once for each line of input, on all cores, with {} standing for the line.
for_each() { xargs -P "$cores" -I {} "$@"; }

# The parts of .ci/run go side by side, so they take turns at each package manager.
mkdir -p build/tools

install_debian() {
  local states apt=(flock build/tools/apt.lock env DEBIAN_FRONTEND=noninteractive apt-get)
  if states=$(dpkg-query -W -f '${db:Status-Status}\n' "$@" 2>&1) && [[ $(sort -u <<<"$states") == installed ]]; then
    return
  fi
  ((EUID == 0)) || apt=(sudo "${apt[@]}")
  quietly "${apt[@]}" update
  quietly "${apt[@]}" install -y --no-install-recommends "$@"
}

# install_conda_forge NAME PACKAGE...: puts the packages in build/tools/NAME.
install_conda_forge() {
  [[ -d build/tools/$1 ]] ||
    quietly flock build/tools/conda.lock micromamba create -y -p "$root/build/tools/$1" --override-channels -c conda-forge "${@:2}"
}

# Copies GLM's headers alone to $scratch/glm_folder, as an engine that vendors GLM has them.
copy_glm() {
  mkdir -p "$scratch/glm_folder"
  cp -r /usr/include/glm "$scratch/glm_folder"
}
