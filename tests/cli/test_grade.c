/* The grade command, hints, and what a batch holds for them. */
#include "support/fixtures.h"
#include "support/shell.h"

#define TRUE_MOVES "jq -c '{index, moves}' set/manifest*.jsonl >a.jsonl && "
#define GRADE "mazeimg grade set --answers a.jsonl --json | jq -c "

static void one_maze_is_graded_and_drawn(void **state)
{
    (void)state;
    write_text("m.hex", "D53\n93A\nEC6\n\n0,0\n0,2\n");
    assert_exits(0, "mazeimg grade m.hex good.png --moves RRDDLULD");
    assert_contains(complained(), "solved: the moves reach the end in 8 steps");
    assert_exits(1, "mazeimg grade m.hex bad.png --moves RRDDD --json");
    assert_contains(printed(), "\"result\": \"crosses_wall\", \"at\": [2, 2], \"progress\": "
                               "0.500000, \"steps\": 4, \"shortest\": 8");
    image *good = loaded("good.png"), *bad = loaded("bad.png");
    const rgba green = rgba_from_color(0x12A150);
    require(count_color(good, red) == 0 && count_color(bad, red) > 50);
    assert_in_range(100 * count_color(bad, green) / count_color(good, green), 40, 60);
    mazeimg_picture_free(good);
    mazeimg_picture_free(bad);
    assert_exits(0, "mazeimg grade m.hex --moves RRDD --end 2,2");
    assert_exits(0, "mazeimg render m.hex --format blocks | mazeimg grade - --moves R4D4L2U2L2D2");
    assert_exits(0, "mazeimg render m.hex --format blocks --solved --hint 25%");
    assert_string_equal(printed(),
                        "#######\n#S****#\n#####.#\n#...#.#\n#.#.#.#\n#E#...#\n#######\n");
    assert_exits(2, "mazeimg grade m.hex");
    assert_exits(2, "mazeimg grade m.hex m.hex --moves R");
    assert_exits(2, "mazeimg grade . --moves R");
    assert_exits(3, "mazeimg grade good.png --moves R");
    assert_contains(complained(), "mazeimg extract");
}

static void any_batch_grades_its_own_moves(void **state)
{
    (void)state;
    static const char *const batches[] = {"--format hex", "--format json --grid circle,triangle",
                                          "--format png --braid 0.5 --shape heart --size 9",
                                          "--format svg --grid hexagon --ends inside",
                                          "--format blocks --shard 1/3 --count 18"};
    for (size_t i = 0; i < COUNT_OF(batches); i++) {
        write_text("options", batches[i]);
        assert_exits(0, "rm -rf set; mazeimg batch set --seed 1 --count 6 --size 5 $(cat options) "
                        "&& " TRUE_MOVES GRADE "'[.count, .solved, .unanswered]'");
        assert_string_equal(printed(), "[6,6,0]\n");
    }
    assert_exits(
        0,
        "mazeimg batch set --seed 1 --size 5 --format blocks --shard 0/3 --count 18 && " TRUE_MOVES
        "sed -i 's/[NESW]/&&/g' a.jsonl && " GRADE "'[.solved, .results[0].unit]'");
    assert_string_equal(printed(), "[12,\"block\"]\n");
    assert_exits(0, "mazeimg grade set --answers a.jsonl --unit cell --jobs 3");
    assert_contains(complained(), "graded: 0 of 12 solved");
}

static void stored_batches_are_graded(void **state)
{
    (void)state;
    assert_exits(0, "for old in 1.0.0 1.1.0; do rm -rf set; cp -r "
                    "\"$MAZEIMG_SOURCE/tests/project/stored/$old/half\" set; "
                    "jq -c '{index, moves: .path}' set/manifest.jsonl >a.jsonl; " GRADE
                    ".solved; done");
    assert_string_equal(printed(), "3\n3\n");
    /* Theirs have no walls in the manifest, so a plain one is generated again. */
    assert_exits(0, "for loops in --perfect --pacman; do rm -rf set; mazeimg batch set --count 2 "
                    "--seed 1 --ends random $loops; "
                    "sed -i 's/, \"origin_px.*/}/' set/manifest.jsonl; " TRUE_MOVES GRADE
                    "'.results[1].reason'; done");
    assert_contains(printed(), "reach the end\"\n\"maze 1: an earlier release left its walls out");
}

static void a_bad_answer_does_not_stop_the_rest(void **state)
{
    (void)state;
    assert_exits(0, "rm -rf set; mazeimg batch set --count 5 --size 2x1 --seed 1 --format png,hex "
                    "&& rm set/maze-000003.hex");
    write_text("a.jsonl",
               "{\"index\": 0, \"moves\": \"E\n"
               "Sorry, I cannot.\n"
               "{\"index\": \"1\", \"moves\": [\"right\"], \"picture\": null, \"model\": \"a\"}\n"
               "{\"index\": 1.0, \"moves\": null}\n"
               "{\"index\": 9, \"moves\": \"E\"}\n"
               "{\"index\": 3, \"moves\": \"E\"}\n"
               "{\"index\": 0, \"picture\": \"lost\\u001b.png\"}\n"
               "{\"index\": 0, \"answer\": \"E\"}\n"
               "{\"moves\": \"E\"}\n"
               "{\"index\": 2, \"moves\": \"E\"}");
    assert_exits(0, GRADE
                 "'[.count, .solved, .no_attempt, .unclear, .unanswered, [.results[].index]]'");
    assert_string_equal(printed(), "[10,2,1,7,1,[null,null,1,1,9,3,0,0,null,2]]\n");
    assert_exits(0, "mazeimg grade set --answers a.jsonl");
    assert_contains(printed(), "-\tunclear\tline 2: not valid JSON");
    assert_contains(printed(), "lost\\x1B.png");
    assert_exits(3, "echo index,moves | mazeimg grade set --answers -");
    assert_contains(complained(), "each line is to be like {\"index\": 0");
    assert_exits(3, "mkdir -p empty && mazeimg grade empty --answers a.jsonl");
}

static void answers_are_read_however_they_were_saved(void **state)
{
    (void)state;
    static const char *const rewritings[] = {"jq .",
                                             "jq -s .",
                                             "echo '```json'; cat; echo '// all'; echo '```'",
                                             "sed 's/$/\\r/'",
                                             "tr '\\n' '\\r'",
                                             "iconv -t UTF-16",
                                             "sed '1s/^/\\xEF\\xBB\\xBF/;G'"};
    assert_exits(0, "rm -rf set; mazeimg batch set --count 3 --size 4 --format hex && " TRUE_MOVES
                    "jq -S . set/manifest.jsonl >new && mv new set/manifest.jsonl");
    for (size_t i = 0; i < COUNT_OF(rewritings); i++) {
        write_text("rewrite", rewritings[i]);
        assert_exits(0, "sh rewrite <a.jsonl | mazeimg grade set --answers -");
        assert_contains(complained(), "graded: 3 of 3 solved\n");
    }
}

static void pictures_count_from_the_answers_folder(void **state)
{
    (void)state;
    static const char *const styles[] = {
        "--grid square,hexagon,circle,triangle --fit 200 --title Go", "--blocks",
        "--shape star --size 12 --closed --theme dark"};
    for (size_t i = 0; i < COUNT_OF(styles); i++) {
        write_text("options", styles[i]);
        assert_exits(
            0,
            "rm -rf set; mazeimg batch set --count 4 --seed 1 --size 5 --answer $(cat options) && "
            "jq -c '{index, picture: .files[1]}, {index, picture: .files[0]}' set/manifest.jsonl "
            ">set/a.jsonl && "
            "mazeimg grade set --answers set/a.jsonl");
        assert_contains(complained(), "graded: 4 of 8 solved, 4 no_attempt");
    }
}

/* Enlarging them unevenly leaves slivers at the corners of walls, which are no part of the line. */
static void enlarged_and_padded_blocks_are_graded(void **state)
{
    (void)state;
    assert_exits(0, "rm -rf set a.jsonl; mazeimg batch set --count 3 --seed 3 --size 4 --blocks "
                    "--format png,hex && "
                    "for i in 0 1 2; do for hint in 0.8 1; do "
                    "mazeimg render set/maze-00000$i.hex $i-$hint.png --blocks --cell 19 --solved "
                    "--hint $hint && "
                    "convert $i-$hint.png -resize 160x160 -background black -gravity center "
                    "-extent 280x160 -quality 70 $i-$hint.jpg && "
                    "echo \"{\\\"index\\\": $i, \\\"picture\\\": \\\"$i-$hint.jpg\\\"}\" "
                    ">>a.jsonl; done; done; " GRADE "-j '.results[].result[:1]'");
    assert_string_equal(printed(), "ususus");
}

/* In each way of drawing a route, it is a part of the whole one that has its start. */
static void a_hint_is_the_start_of_the_route(void **state)
{
    (void)state;
    static const char *const inputs[] = {"square.hex", "hexagon.hex", "square.png", "hexagon.png",
                                         "pixels.png"};
    assert_exits(0, "for grid in square hexagon; do mazeimg generate $grid.hex $grid.png --grid "
                    "$grid --size 16 --seed 2; done; "
                    "mazeimg generate pixels.png --blocks --seed 2");
    for (size_t i = 0; i < COUNT_OF(inputs); i++) {
        write_text("input", inputs[i]);
        assert_exits(
            0,
            "mazeimg solve $(cat input) all.png && mazeimg solve $(cat input) hint.png --hint 25%");
        image *all = loaded("all.png"), *hint = loaded("hint.png");
        assert_in_range(100 * count_color(hint, red) / count_color(all, red), 21, 30);
        bool has_start = false;
        for (int32_t y = 0; y < all->height / 8; y++)
            for (int32_t x = 0; x < all->width / 8; x++)
                has_start |= same_color(image_color(hint, x, y), red);
        require(has_start);
        mazeimg_picture_free(all);
        mazeimg_picture_free(hint);
    }
    assert_exits(0, "printf '#########\\n#S.....E#\\n#########\\n' | mazeimg solve - - --format "
                    "text --hint 50%");
    assert_contains(printed(), "#S***..E#");
    assert_exits(2, "mazeimg solve square.png hint.png --hint 25");
    assert_contains(complained(), "0% to 100%");
    assert_exits(2, "mazeimg solve square.png hint.png --hint 0");
}

static void a_colour_has_one_index_in_a_whole_batch(void **state)
{
    (void)state;
    assert_exits(0, "rm -rf set; mazeimg batch set --count 8 --seed 1 --size 4..14 --ends inside "
                    "--answer --heat "
                    "--grid square,hexagon,circle,triangle");
    rgba colors[PALETTE_CAPACITY] = {{0}};
    for (int i = 0; i < 16; i++) {
        char name[64];
        snprintf(name, sizeof name, "set/maze-%06d%s.png", i / 2, i % 2 ? "-solved" : "");
        const bytes file = read_bytes(name);
        require(bytes_match(file, 37, "PLTE"));
        for (size_t index = 0; index < bytes_big_endian(file, 33, 4) / 3; index++) {
            const rgba color =
                rgba_from_color((mazeimg_color)bytes_big_endian(file, 41 + 3 * index, 3));
            require(!colors[index].a || same_color(colors[index], color));
            colors[index] = color;
        }
    }
    require(same_color(colors[0], white) && same_color(colors[1], black) &&
            same_color(colors[2], red));
    assert_exits(0, "mazeimg generate one.png --grid triangle --size 14 --ends inside --solved "
                    "--heat --seed $(jq -s .[7].seed set/manifest.jsonl)");
    image *one = loaded("one.png"), *of_batch = loaded("set/maze-000007-solved.png");
    assert_in_range(largest_difference(one, of_batch), 0, 64);
    mazeimg_picture_free(one);
    mazeimg_picture_free(of_batch);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_maze_is_graded_and_drawn),
        cmocka_unit_test(any_batch_grades_its_own_moves),
        cmocka_unit_test(stored_batches_are_graded),
        cmocka_unit_test(a_bad_answer_does_not_stop_the_rest),
        cmocka_unit_test(answers_are_read_however_they_were_saved),
        cmocka_unit_test(pictures_count_from_the_answers_folder),
        cmocka_unit_test(enlarged_and_padded_blocks_are_graded),
        cmocka_unit_test(a_hint_is_the_start_of_the_route),
        cmocka_unit_test(a_colour_has_one_index_in_a_whole_batch),
    };
    return RUN_TESTS(tests);
}
