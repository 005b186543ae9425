#!/usr/bin/env bash
# check-reference.sh MAZEIMG DATA: holds the program to its figures on the reference data.
set -euo pipefail
mazeimg=$1 data=$2

tools/install-packages.sh python3-opencv python3-skimage python3-scipy python3-pil time gifsicle

# Of the $4 pictures of the set $5, at least $1 are right, at most $2 wrong and $3 silently so.
score() {
    local right=$1 wrong=$2 silent=$3 total=$4 set=$5
    shift 5
    "$data/tools/score_pictures.py" "$mazeimg" --labels "$data/$set" "$@" \
        --min-right "$(awk "BEGIN { print ($right - 0.5) / $total }")" \
        --max-wrong "$(awk "BEGIN { print ($wrong + 0.5) / $total }")" \
        --max-silent "$(awk "BEGIN { print ($silent + 0.5) / $total }")"
}

# A large picture takes exactly these steps with each exact solver, in under 64 MiB.
steps() {
    local solver report
    for solver in bfs astar dijkstra; do
        report=$(/usr/bin/time -f '%M' "$mazeimg" solve "$data/large/$1" /dev/null --solver $solver 2>&1)
        echo "$1 $solver: ${report//$'\n'/; } KiB"
        [[ $report == *"solved: $2 steps"* && ${report##*$'\n'} -lt 65536 ]]
    done
}

score 69 0 0 70 pictures
score 85 3 1 92 wild
score 18 0 0 18 wild --tiers none
score 15 0 0 16 cases
"$data/tools/check_faults.sh" "$mazeimg"
for group in faults reading line; do
    "$data/tools/check_jobs.py" "$mazeimg" $group
done
"$data/tools/stress_pictures.py" "$mazeimg"
"$data/tools/check_mazes.py" "$mazeimg"
steps perfect2k.png 24668
steps braid2k.png 4572
steps combo6k.png 19194
steps long-100001x201.png 34904
