#!/bin/sh
# refit.sh BUILD REFERENCE: fits the vision's scores, and rewrites their weights in the source.
set -eu
build=$1 reference=$2

if [ ! -d "$reference/wild" ]; then
    echo "The reference pictures are missing, and scores fitted to scenes alone are much worse." >&2
    echo "Set REFERENCE to the folder that holds them." >&2
    exit 1
fi
tools/install-packages.sh python3-numpy python3-pil python3-opencv python3-skimage openclipart-png

# The first stage comes twice, because its weights decide which ends are tried, and so which
# examples there are.
for stage in proposal proposal agreement; do
    make BUILD="$build" "$build/mazeimg" "$build/fit/examples"
    PYTHONDONTWRITEBYTECODE=1 tools/fit/fit.py $stage "$build" "$reference" > "$build/fit/weights.c"
    cp "$build/fit/weights.c" "src/vision/score/${stage}_weights.c"
done
