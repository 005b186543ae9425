#!/bin/sh
# run.sh MAZEIMG WHEEL: installs the wheel, the sdist and the sdist's files as an editable package,
# each in a new environment away from the source, and tests them.
set -eu
MAZEIMG=$(realpath "$1") MAZEIMG_SOURCE=$PWD wheel=$(realpath "$2")
export MAZEIMG MAZEIMG_SOURCE PYTHONDONTWRITEBYTECODE=1
unset MAKEFLAGS MAKELEVEL
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
"$PYTHON" -m build --sdist --no-isolation --outdir "$work" >"$work/log" 2>&1 ||
    { cat "$work/log" && exit 1; }
cp -r tests/python pyproject.toml "$work"
cd "$work"

# The system's packages supply pip, pytest, numpy, Pillow and setuptools, so no index is needed.
install() {
    name=$1
    shift
    "$PYTHON" -m venv --system-site-packages --without-pip "$name"
    "$name/bin/python" -m pip install --quiet --no-index --no-build-isolation "$@"
}

# Also with an allocator other than the C library's, as servers often have.
try_briefly() {
    LD_PRELOAD=libjemalloc.so.2 "$1/bin/python" -c 'import mazeimg, mazegen, pathlib
assert "libjemalloc" in pathlib.Path("/proc/self/maps").read_text()
assert mazeimg.solve(mazegen.MazeGenerator(9, 7).maze.to_bytes("jpg")).steps'
    "$1/bin/mazeimg" generate --quiet --format png | "$1/bin/python" -m mazeimg solve - --quiet
}

install wheel "$wheel"
BUNDLE_CODECS=1 wheel/bin/python -m pytest -q -p no:cacheprovider python

# It needs nothing but Python.
"$PYTHON" -m venv --without-pip bare
"$PYTHON" -m pip --python bare/bin/python install --quiet --no-index "$wheel"
try_briefly bare

# These two share their objects, so that the C is compiled once.
export CFLAGS=-O1 BUILD="$work/objects"
tar xzf mazeimg-*.tar.gz
install editable --editable mazeimg-*/
try_briefly editable
install sdist mazeimg-*.tar.gz
sdist/bin/python -m pytest -q -p no:cacheprovider python
