#!/bin/sh
# Fails if a folder of src/ includes one that comes after it, or the program reaches into the library.
set -eu
faults=$(
    allowed=mazeimg.h
    for folder in base core image search maze vision render movie viewer; do
        allowed="$allowed|$folder/"
        grep -rn '^#include "' "src/$folder" | grep -vE "\"($allowed)" || true
    done
    grep -rn '^#include "' src/cli | grep -vE '"(mazeimg.h|base/|cli/|viewer/play.h)' || true
)
[ -z "$faults" ] || { echo "These includes point the wrong way:" && echo "$faults" && exit 1; } >&2
