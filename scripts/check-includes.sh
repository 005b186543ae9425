#!/bin/sh
# Fails if a folder of src/ or a stage of vision includes one that comes after it, or the program
# reaches into the library. The boxed reader is a short cut through the stages.
set -eu
faults=$(
    allowed=mazeimg.h
    for folder in base core image search maze vision render movie viewer; do
        allowed="$allowed|$folder/"
        grep -rn '^#include "' "src/$folder" | grep -vE "\"($allowed)" || true
    done
    allowed='vision/(shapes'
    for stage in canvas locate colors readers outline ends judge; do
        allowed="$allowed|$stage"
        grep -n '^#include "vision/' "src/vision/$stage"/* | grep -v readers/boxed | grep -vE "\"$allowed)/" || true
    done
    grep -rn '^#include "' src/cli | grep -vE '"(mazeimg.h|base/|cli/|viewer/play.h)' || true
)
[ -z "$faults" ] || { echo "These includes point the wrong way:" && echo "$faults" && exit 1; } >&2
