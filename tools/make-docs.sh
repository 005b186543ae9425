#!/bin/sh
# make-docs.sh MAZEIMG: remakes the samples and every picture in the docs.
set -eu
program=$1
pictures=docs/pictures
rm -rf $pictures
mkdir $pictures

mazeimg() {
    "$program" "$@" --quiet
}

mazeimg generate --config samples/config.txt samples/maze.txt
mazeimg generate samples/square.png --size 16x16 --seed 11 --cell 22
mazeimg generate samples/hexagons.jpg --grid hexagon --size 13x15 --seed 4 --cell 28 --theme blueprint
mazeimg generate samples/pixels.png --size 50x30 --seed 2 --generator kruskal --blocks

# The README's photo and worksheet, solved with no options. Drawing them needs Pillow and DejaVu.
bare=$pictures/bare.png
mazeimg generate $bare --size 15x19 --seed 3 --cell 58 --wall-width 7 --margin 4
tools/draw_examples.py photo $bare samples/photo.jpg
mazeimg generate $bare --grid hexagon --size 13x14 --seed 2 --cell 72 --wall-width 9 --margin 6 \
    --wall-color '#8a5a14'
tools/draw_examples.py worksheet $bare samples/worksheet.png
rm $bare
mazeimg solve samples/photo.jpg $pictures/photo-solved.jpg
mazeimg solve samples/worksheet.png $pictures/worksheet-solved.png

mazeimg generate $pictures/marked.png --mask samples/heart.pbm --grid hexagon --size 17x18 --cell 26 \
    --seed 3 --start 4,4 --end 11,9 --theme dark
mazeimg solve $pictures/marked.png $pictures/marked-solved.png --explain $pictures/marked-seen.png
# This crop takes away an outer wall, which leaves more openings than a route needs.
mazeimg solve samples/square.png --crop 0,0,382,270 --explain $pictures/cropped-seen.png 2>/dev/null || [ $? = 1 ]

for theme in light dark blueprint contrast; do
    set -- --theme $theme --seed 6 --solved
    mazeimg generate $pictures/square-$theme.png --size 13x11 --cell 20 --pattern 42 "$@"
    mazeimg generate $pictures/hexagon-$theme.png --grid hexagon --size 11x11 --cell 23 "$@"
    mazeimg generate $pictures/triangle-$theme.png --grid triangle --size 17x9 --cell 29 "$@"
    mazeimg generate $pictures/circle-$theme.png --grid circle --size 7 --cell 16 "$@"
done

for generator in dfs prim kruskal wilson aldous-broder hunt-and-kill growing-tree eller \
    sidewinder binary-tree division; do
    mazeimg generate $pictures/$generator.png --generator $generator --size 20x20 --cell 10 --seed 1 --heat
done

mazeimg animate $pictures/carve-and-solve.gif --size 28x12 --cell 22 --seed 5
for generator in prim wilson division; do
    mazeimg animate $pictures/$generator.gif --generator $generator --show generate --duration 8 \
        --size 13x13 --cell 18 --seed 4
done
mazeimg animate $pictures/generators.gif --generator dfs,prim,wilson --theme dark --size 12 --cell 20 --seed 4
mazeimg animate $pictures/flood.gif --from samples/square.png --duration 6

mazeimg generate $pictures/mask.png --mask samples/heart.pbm --size 27x24 --cell 11 --seed 3 --solved
mazeimg generate $pictures/pacman.png --pacman --pattern 42 --size 15x13 --cell 20 --seed 2 \
    --theme dark --wall-color '#4060ff' --start 7,6 --end 12,10
mazeimg generate $pictures/blocks.png --blocks --size 15x13 --cell 9 --braid 0.5 --seed 1 --solved

mazeimg generate $pictures/weave.png --weave 0.6 --size 14x10 --cell 26 --seed 5 --answer

mazeimg generate $pictures/heart.png --shape heart --size 24 --cell 12 --seed 1 --marks arrows --title 'For you'
mazeimg generate $pictures/name.png --text Ada --size 52 --cell 9 --seed 1 --marks dots --solved
# docs/animation.md shows these two commands, and quotes the first one's counts.
set -- --size 25x19 --cell 11 --generator kruskal --braid 1 --duration 8
mazeimg animate $pictures/race.gif "$@" --seed 35 --start 4,9 --end 21,9 --solver bfs,astar,greedy
mazeimg animate $pictures/weights.gif "$@" --seed 57 --start 2,9 --end 22,9 --solver bfs,dijkstra,astar \
    --weights samples/pond.pgm
mazeimg book $pictures/book.pdf --count 4 --difficulty 3..6 --grid square,hexagon,triangle,circle --per-page 4 \
    --title Mazes --seed 1
pdftoppm -png -r 56 $pictures/book.pdf $pictures/book
tools/draw_examples.py bee samples/bee.png
tools/draw_examples.py flower samples/flower.png
mazeimg generate $pictures/birthday.pdf --text Olivia --title 'Happy birthday!' --seed 1 \
    --caption 'Help the bee to find the flower.' --start-image samples/bee.png --end-image samples/flower.png
pdftoppm -png -r 64 -singlefile $pictures/birthday.pdf $pictures/birthday
rm $pictures/*.pdf

# The viewer, paused some steps before the end of a search. This needs Pillow and DejaVu Sans Mono.
socket=$(mktemp -u)
viewer() {
    tmux -u -f /dev/null -S "$socket" "$@"
}
await() {
    until viewer capture-pane -p | grep -q "$1"; do sleep 0.1; done
}
viewer new-session -d -x 96 -y 30 env LC_ALL=C.UTF-8 TERM=tmux-256color \
    "$program" play --size 23x12 --seed 12 --generator kruskal --braid 0.4
await Ready
viewer send-keys -N 16 Right \; send-keys -N 14 Down \; send-keys 1 + + + q w e r - - - \; \
    send-keys -N 150 , \; send-keys Left Left
await 'at 15,15'
viewer capture-pane -e -N -p | tools/screenshot.py $pictures/viewer.png
viewer kill-server
