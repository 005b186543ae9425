#!/bin/sh
# Fails if a folder of src/ or a stage of vision includes one that comes after it, if the program
# or the page's bridge reaches into the library, if modules include each other in a circle, if a
# message outside the program spells a flag, or if a folder is crowded.
set -eu
most_sources=16

wrong_way() {
    allowed=mazeimg.h
    for folder in base core line image search maze vision advice render movie grade contract options bare viewer; do
        allowed="$allowed|$folder/"
        grep -rn '^#include "' "src/$folder" | grep -vE "\"($allowed)" || true
    done
    # The boxed and exact readers are short cuts through the stages.
    allowed='vision/(shapes'
    for stage in canvas locate colors readers outline ends score loop weave; do
        allowed="$allowed|$stage"
        grep -n '^#include "vision/' "src/vision/$stage"/* | grep -vE 'readers/(boxed|exact)' | grep -vE "\"$allowed)/" || true
    done
    grep -rn '^#include "' src/cli | grep -vE '"(mazeimg.h|base/|cli/|viewer/play.h)' || true
    grep -rn '^#include "' src/web/bridge | grep -vE '"(mazeimg.h|base/|web/|viewer/)' || true
}

# A module is a source and its header.
circles() {
    grep -r --exclude-dir=node_modules --include='*.[ch]' '^#include "' src | sed 's|^src/\(.*\)\.[ch]:#include "\(.*\)\.h"|\1 \2|' |
        { tsort >/dev/null; } 2>&1 || true
}

# A message names an option as {name}, which each shell spells in its own way.
flags() {
    grep -rnE --include='*.c' '"(.*[ (])?--[a-z%]' src | grep -vE '^src/(cli|web/node_modules)/' || true
}

crowded() {
    find src -name node_modules -prune -o -name '*.c' -print | sed 's|/[^/]*$||' | sort | uniq -c | awk "\$1 > $most_sources"
}

refuse() {
    [ -z "$2" ] || { printf '%s\n%s\n' "$1" "$2" >&2 && exit 1; }
}

refuse "These includes point the wrong way:" "$(wrong_way)"
refuse "These modules include each other:" "$(circles)"
refuse "These messages spell an option as the command does:" "$(flags)"
refuse "These folders have over $most_sources sources:" "$(crowded)"
