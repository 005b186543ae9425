#!/bin/sh
# seed.sh MAZEIMG FOLDER: makes each target's first inputs from the samples, the docs and new mazes.
set -eu
program=$1 corpus=$2
for target in tests/fuzz/*.c; do mkdir -p "$corpus/$(basename "$target" .c)"; done

generate() {
    "$program" generate --seed 1 --quiet "$@"
}

# art NAME WIDTH OPTIONS...: the rows of a BMP of that width, as vision.c reads them.
art() {
    name=$1 width=$2
    shift 2
    for scale in 0 2 5; do
        {
            printf '%s 200000' $scale
            generate --format bmp "$@" | od -An -v -tu1 -j54 -w$(((width * 3 + 3) / 4 * 4)) |
                awk -v width="$width" '{
                    for (i = 1; i < 3 * width; i += 3) {
                        green = $(i + 1); red = $(i + 2)
                        printf "%s", (red > green ? "r" : green > red ? "g" : red > 127 ? " " : "#")
                    }
                    print ""
                }'
        } >"$corpus/vision/$name-$scale"
    done
}

art gaps 13 --blocks --size 6x5
art margin 23 --blocks --size 8x6 --margin 3 --braid 0.5
art markers 15 --blocks --size 7x7 --start 1,1 --end 5,4
art lines 29 --size 6x5 --cell 4 --wall-width 1 --margin 2

cp samples/config.txt "$corpus/config"
iconv -t UTF-16 samples/config.txt >"$corpus/config/utf-16"
cp samples/maze.txt "$corpus/maze_file"
for grid in square hexagon triangle; do
    generate --grid $grid --size 4x3 >"$corpus/maze_file/$grid"
done
generate --weave 1 --size 5x4 --format hex >"$corpus/maze_file/weave"
generate --grid hexagon --size 3x2 --format json >"$corpus/maze_file/json"
generate --grid circle --size 3 >"$corpus/maze_file/circle"
generate --mask samples/heart.pbm --size 9x8 >"$corpus/maze_file/masked"

generate --size 4x3 --format text >"$corpus/typed_maze/lines"
printf '1,0,1\n1,0,1\n' >"$corpus/typed_maze/digits"
printf '#S###\n#   #\n###E#\n' >"$corpus/typed_maze/blocks"
printf 'm = [[1, 2, 1], # top\n ["1", 0.0, 3]]\n' >"$corpus/typed_maze/lists"
printf '["%%P%%",\n "%% .", "\\u2588%%%%"]' >"$corpus/typed_maze/strings"
printf 'Maze\n---\n   _ \n|_  |\n|  _|\n' >"$corpus/typed_maze/underscores"
printf ',0,1,2\n0,X,,X\n1,X,,X\n2,X,,X\n3,X,,X\n' >"$corpus/typed_maze/table"
printf 'type octile\nheight 2\nwidth 3\nmap\n.@.\n...\n' >"$corpus/typed_maze/map"
printf 'version 1\n0\ta.map\t9\t9\t1\t2\t3\t4\t2.8\n' >"$corpus/queries/scenario"
printf ',x1,y1,x2,y2\n0,1,2,3,4\n' >"$corpus/queries/table"

cp samples/heart.pbm samples/pixels.png "$corpus/picture"
for format in png jpg bmp gif; do
    generate --size 2x2 --cell 5 --solved --format $format >"$corpus/picture/$format"
done
for packing in none rle; do
    for kind in truecolor.psd grayscale.psd truecolor.tga palette.tga grayscale.tga; do
        convert "$corpus/picture/png" -type ${kind%.*} -depth 8 -compress $packing \
            "$corpus/psd_and_tga/$packing-$kind"
    done
done
printf 'P6 2 1 255\nabcdef' >"$corpus/picture/ppm"

printf 'Exif\0\0II*\0\10\0\0\0\1\0\22\1\3\0\1\0\0\0\6\0\0\0' >"$corpus/exif/little"
printf 'MM\0*\0\0\0\10\0\1\1\22\0\4\0\0\0\1\0\0\0\3' >"$corpus/exif/big"
printf '{"index": 0, "moves": ["up", 2]}\n[{"index": "1", "picture": "a.png"}]\n' >"$corpus/answers/lines"
printf '1. right x2, 2. SE; then 3 out -> counter-clockwise' >"$corpus/answers/words"
printf 'R2D2' >"$corpus/answers/counts"
printf '>v\342\206\223' >"$corpus/answers/arrows"
printf 'frames/100%%%%-%%04d.png' >"$corpus/frame_pattern/padded"
printf '0;5;5M\n32;9;7M\n0;9;7m\n64;3;3M\n1;4;4M\n33;1;1M\n' >"$corpus/mouse_report/drags"

{
    sed -n 's/^mazeimg //p' README.md docs/*.md
    echo 'animate a --via 1,1 --via=2,2 --solver dfs --start 0,1 --end 3,3 --crop 1,1,5,5 --duration 1'
    echo 'batch a --seed x --shard 1/2 --format png,hex --jobs 2 --size 4x4 --pacman --pattern 42'
    echo 'generate --grid circle --size 4 --cell 9 --wall-width 2 --margin 1 --path-width 3 --heat'
    echo 'generate --blocks --braid 0.5 --wall-color #123 --theme dark --max-cells 9 --max-pixels 9'
} | split -l 1 - "$corpus/options/line-"
