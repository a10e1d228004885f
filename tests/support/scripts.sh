# shellcheck shell=bash
# Sourced by the tests that are scripts, after third_party/environment.sh.

# Goes into a fresh folder that is removed at the end.
enter_scratch() {
  scratch=$(mktemp --directory)
  trap 'rm -rf "$scratch"' EXIT
  cd "$scratch" || return
}

# with_compiler ROOT COMMAND…: the machine's own compiler and CMake, as a user has them, or else the
# pinned ones.
with_compiler() {
  local root=$1
  shift
  if command -v c++ >/dev/null && command -v make >/dev/null; then
    PATH=$PATH:$root/build/env/bin "$@"
  else
    PATH=$root/build/env/bin:$PATH CMAKE_GENERATOR=Ninja "$@"
  fi
}

# install_tree ROOT PREFIX
install_tree() {
  CCACHE_BASEDIR=$1 flock "$1/build/lock" "$1/build/env/bin/cmake" --install "$1/build/pinned" \
    --prefix "$(realpath --canonicalize-missing "$2")" >/dev/null
}

# make_venv ROOT FOLDER: of the machine's own Python where that can build extensions, since it brings
# the machine's older libraries into the process.
make_venv() {
  local python=python3
  if ! python3 -c 'import ensurepip, os, sys, sysconfig
assert sys.version_info >= (3, 10) and os.path.exists(sysconfig.get_path("include") + "/Python.h")' 2>/dev/null; then
    python=$(reference_python "$1")
  fi
  "$python" -m venv "$2"
}

# install_wheel ROOT VENV [ARGUMENT OF PIP…]: builds the checkout's wheel, and installs it.
install_wheel() {
  local root=$1 venv=$2
  shift 2
  (
    flock 9
    rm -rf "$root/build/wheel"
    CMAKE_EXECUTABLE=$root/build/env/bin/cmake "$venv/bin/pip" --disable-pip-version-check wheel \
      --quiet --no-deps --wheel-dir "$venv/wheels" "$root"
  ) 9>"$root/build/wheel.lock"
  "$venv/bin/pip" --disable-pip-version-check install --quiet "$venv"/wheels/rimando-*.whl "$@"
}
