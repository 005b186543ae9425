#!/bin/sh
# run.sh MAZEIMG WHEEL: installs the wheel, and then the last commit from its git URL, each in a new
# environment away from the source, and tests them.
set -eu
MAZEIMG=$(realpath "$1") MAZEIMG_SOURCE=$PWD wheel=$(realpath "$2")
export MAZEIMG MAZEIMG_SOURCE PYTHONDONTWRITEBYTECODE=1
unset MAKEFLAGS
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cp -r tests/python pyproject.toml "$work"
cd "$work"

# The system's packages supply pip, pytest, numpy, Pillow and setuptools, so no index is needed.
try() {
    name=$1
    shift
    "$PYTHON" -m venv --system-site-packages --without-pip "$name"
    "$name/bin/python" -m pip install --quiet --no-index "$@"
    "$name/bin/python" -m pytest -q -p no:cacheprovider python
}

BUNDLE_CODECS=1 try wheel "$wheel"

# It needs nothing but Python.
"$PYTHON" -m venv --without-pip bare
"$PYTHON" -m pip --python bare/bin/python install --quiet --no-index "$wheel"
bare/bin/python -c 'import mazeimg, mazegen
assert mazeimg.solve(mazegen.MazeGenerator(9, 7).maze.to_bytes("jpg")).steps'

CFLAGS=-O1 try git --no-build-isolation "git+file://$MAZEIMG_SOURCE"
