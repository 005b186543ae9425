#!/usr/bin/env bash
# check-reference.sh MAZEIMG DATA: holds the program to its figures on the reference data.
set -euo pipefail
mazeimg=$1 data=$2

tools/install-packages.sh python3-opencv python3-skimage python3-scipy python3-pil time gifsicle

# Of the $4 pictures in the folder $5, at least $1 are right, at most $2 wrong and $3 silently so.
score() {
    local right=$1 wrong=$2 silent=$3 total=$4 set=$5
    shift 5
    "$data/tools/score_pictures.py" "$mazeimg" --labels "$set" "$@" \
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

score 69 0 0 70 "$data/pictures"
score 89 0 0 92 "$data/wild"
score 19 0 0 24 "$data/hard"
score 16 0 0 16 "$data/cases"
score 3 0 0 3 "$data/reports"
score 18 0 0 18 "$data/wild" --tiers none
score 7 0 0 7 "$data/hard" --tiers none
# The scores were not fitted to these, and no picture of them is ever named.
score 91 4 0 103 "$data/trial" --totals
score 95 4 1 103 "$data/trial" --totals --given
score 15 0 0 15 "$data/trial" --totals --tiers none

own=$(mktemp -d)
trap 'rm -rf "$own"' EXIT
"$data/tools/draw_own.py" "$mazeimg" "$own" 300 2028
score 298 0 0 300 "$own"
"$data/tools/shake_pictures.py" "$mazeimg" --seed 7 --min-right 0.97 --max-wrong 0.005
"$data/tools/check_faults.sh" "$mazeimg"
for group in faults reading line typed maps grade book; do
    "$data/tools/check_jobs.py" "$mazeimg" $group
done
# The data's rounded-answer.png answers another maze than its rounded.png, so the check that compares
# the two cannot pass. Every other check of the group must.
report=$("$data/tools/check_jobs.py" "$mazeimg" weave) || true
echo "$report"
[[ $report == *" 0 failed" || $report == "weave_by_another_program: "*" 1 failed" ]]
"$data/tools/stress_pictures.py" "$mazeimg"
"$data/tools/check_mazes.py" "$mazeimg"
steps perfect2k.png 24668
steps braid2k.png 4572
steps combo6k.png 19194
steps long-100001x201.png 34904
