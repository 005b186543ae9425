/* Batches as data sets. */
#include <jansson.h>

#include "support/fixtures.h"
#include "support/shell.h"

#define MIXED                                                                                      \
    "--seed 4 --size 4x4..9x7 --grid square,hexagon,circle,triangle --generator prim,wilson,dfs "

static const char *file_of(size_t index, const char *ending)
{
    static char name[64];
    snprintf(name, sizeof name, "set/maze-%06zu%s", index, ending);
    return name;
}

static maze *stored_maze(size_t index)
{
    maze *board = NULL;
    assert_ok(mazeimg_maze_load(test_context, file_of(index, ".hex"), &board));
    return board;
}

static void the_json_has_every_wall(void **state)
{
    (void)state;
    assert_exits(0, "rm -rf set; mazeimg batch set --count 8 --format hex,json --shape heart "
                    "--size 12 --grid square,hexagon,circle,triangle");
    for (size_t index = 0; index < 8; index++) {
        maze *board = stored_maze(index);
        json_t *root = json_load_file(file_of(index, ".json"), 0, NULL);
        const json_t *rows = json_object_get(root, "cells");
        assert_int_equal(json_array_size(rows), board->cells.height);
        for (point p = {0, 0}; p.y < board->cells.height; p.y++) {
            const json_t *row = json_array_get(rows, (size_t)p.y);
            assert_int_equal(json_array_size(row), grid_row_length(&board->cells, p.y));
            for (p.x = 0; p.x < (int32_t)json_array_size(row); p.x++) {
                const json_t *cell = json_array_get(row, (size_t)p.x);
                require(mazeimg_maze_walls(board, &p) ==
                        (json_is_null(cell) ? -1 : json_integer_value(cell)));
            }
        }
        json_decref(root);
        mazeimg_maze_free(board);
    }
}

/* The outer wall is open at the ends, as it is in the picture. */
static void the_csv_has_every_wall(void **state)
{
    (void)state;
    assert_exits(
        0, "rm -rf set; mazeimg batch set --count 6 --format hex,csv --size 3x2..12x9 --braid 0.4");
    for (size_t index = 0; index < 6; index++) {
        maze *board = stored_maze(index);
        const char *text = read_text(file_of(index, ".csv"));
        const int32_t line = 2 * (2 * board->cells.width + 1);
        size_t gaps = 0;
        assert_int_equal(strlen(text), line * (2 * board->cells.height + 1));
        for (uint32_t i = 0; i < SQUARE_SIDES * board->cells.count; i++) {
            const point cell = grid_point_of(&board->cells, i / SQUARE_SIDES),
                        move = side_moves[i % SQUARE_SIDES],
                        block = point_plus(block_of_cell(cell), move);
            const bool is_wall = text[block.y * line + 2 * block.x] == '1';
            if (maze_cell_at(board, point_plus(cell, move)) == NO_CELL)
                gaps += !is_wall;
            else
                require(is_wall == has_wall(board, i / SQUARE_SIDES, i % SQUARE_SIDES));
        }
        assert_int_equal(gaps, 2);
        mazeimg_maze_free(board);
    }
}

static void the_manifests_ends_are_on_the_route_mask(void **state)
{
    (void)state;
    assert_exits(0, "rm -rf set; mazeimg batch set --count 12 --format png,route --marks arrows "
                    "--title Set " MIXED);
    FILE *manifest = fopen("set/manifest.jsonl", "r");
    require(manifest);
    for (size_t index = 0; index < 12; index++) {
        json_t *line = json_loadf(manifest, JSON_DISABLE_EOF_CHECK, NULL);
        point ends[2];
        require(json_unpack(line, "{s:[ii], s:[ii]}", "start_px", &ends[0].x, &ends[0].y, "end_px",
                            &ends[1].x, &ends[1].y) == 0);
        image *mask = loaded(file_of(index, "-route.png")),
              *picture = loaded(file_of(index, ".png"));
        require(mask->width == picture->width && mask->height == picture->height);
        assert_int_equal(count_color(mask, white) + count_color(mask, black),
                         mask->width * mask->height);
        require(same_color(image_color(mask, ends[0].x, ends[0].y), white) &&
                same_color(image_color(mask, ends[1].x, ends[1].y), white));
        mazeimg_picture_free(mask);
        mazeimg_picture_free(picture);
        json_decref(line);
    }
    fclose(manifest);
}

static void a_mixed_batch_is_the_same_however_it_is_made(void **state)
{
    (void)state;
    assert_exits(
        0,
        "mix() { mazeimg batch \"$@\" --count 14 --min-steps 3 --format hex,json,pdf " MIXED "; }; "
        "mix one --jobs 1 && mix many --jobs 5 && diff -r one many && "
        "rm many/maze-000004.* && mix many && diff -r one many && "
        "for i in 0 1 2; do mix shards --shard $i/3; done && diff -r -x 'manifest*' one shards");
    assert_exits(
        0, "jq -r '\"\\(.files[0]) --seed \\(.seed) --grid \\(.grid) --generator \\(.generator) "
           "--size \\(if .grid == \"circle\" then \"\" else \"\\(.width)x\" end)\\(.height)\"' "
           "one/manifest.jsonl | while read -r file recipe; do "
           "mazeimg generate $recipe | cmp - one/${file%.*}.hex || exit; done");
}

static void an_excluded_set_is_kept_apart(void **state)
{
    (void)state;
    assert_exits(
        0,
        "small() { mazeimg batch \"$@\" --count 200 --size 4x4 --unique --format hex; }; "
        "shared() { jq -r .hash $1/manifest.jsonl $2/manifest.jsonl | sort | uniq -d | wc -l; }; "
        "small train --seed 1 && small leaky --seed 2 && "
        "small test --seed 2 --exclude train/manifest.jsonl && shared train leaky && shared train "
        "test");
    assert_string_equal(printed(), "11\n0\n");
    assert_exits(3, "mazeimg batch other --exclude train/maze-000000.hex");
    assert_contains(complained(), "train/maze-000000.hex");
    assert_exits(3, ": > empty.jsonl && mazeimg batch other --exclude empty.jsonl");
    assert_contains(complained(), "empty.jsonl: is empty");
}

static void the_json_loads_as_the_same_valid_maze(void **state)
{
    (void)state;
    assert_exits(
        0, "rm -rf set; mazeimg batch set --count 4 --format hex,json --shape heart --size 12 "
           "--seed 1 --grid square,hexagon,circle,triangle && mazeimg generate set/a.hex "
           "set/a.json && "
           "for f in set/*.json; do mazeimg check ${f%.json}.hex --json >wanted && "
           "mazeimg check $f --json | cmp - wanted && "
           "jq -S . $f | mazeimg check - --json | cmp - wanted || exit; done");
    assert_exits(0, "echo '{\"grid\": \"square\", \"cells\": [[13.0, 7]]}' | mazeimg render - "
                    "a.csv && cat a.csv");
    assert_string_equal(printed(), "1,1,1,1,1\n1,0,0,0,1\n1,1,1,1,1\n");
    assert_exits(3, "mazeimg check set/a.json --max-cells 299");
}

#define TINY "--size 3 --generator wilson --ends random --format json "
#define COUNT_LAYOUTS "| jq -s 'map(.cells) | unique | length'"

static void the_same_walls_with_other_ends_are_the_same_maze(void **state)
{
    (void)state;
    assert_exits(0, "mazeimg batch some --count 100 --seed 1 --unique " TINY
                    "&& cat some/maze* " COUNT_LAYOUTS);
    assert_string_equal(printed(), "100\n");
    /* The second is as releases before layout_hash wrote it. */
    assert_exits(0, "for filter in . 'del(.layout_hash)' '{layout_hash}'; do rm -rf rest; "
                    "jq -c \"$filter\" some/manifest.jsonl >taken && "
                    "mazeimg batch rest --count 50 --seed 2 --unique --exclude taken " TINY
                    "&& cat some/maze* rest/maze* " COUNT_LAYOUTS "; done");
    assert_string_equal(printed(), "150\n150\n150\n");
}

static void a_route_longer_than_the_cells_is_refused_before_any_is_tried(void **state)
{
    (void)state;
    assert_exits(1, "mazeimg batch never --size 50 --min-steps 2500");
    assert_contains(complained(), "a maze of 2500 cells has no route of 2500 steps");
    assert_exits(0, "mazeimg batch just --size 3x1 --min-steps 2 --count 1");
}

static void fitted_blocks_have_no_floor_round_them(void **state)
{
    (void)state;
    assert_exits(0, "mazeimg generate fit.png --blocks --fit 64x64 --size 15x9 --seed 1 && "
                    "mazeimg animate fit%d.png --blocks --fit 64x64 --size 15x9 --seed 1 --frames "
                    "2 --show generate");
    for (size_t i = 0; i < 2; i++) {
        image *picture = NULL;
        assert_ok(mazeimg_picture_load(test_context, i ? "fit1.png" : "fit.png", &picture));
        int32_t open = 0;
        for (int32_t y = 0; y < 64; y++)
            for (int32_t x = 0; x < 64; x += y % 63 ? 63 : 1)
                open += image_color(picture, x, y).r > 127;
        assert_int_equal(open, 2 * 2); /* two gaps, each a block of two pixels */
        mazeimg_picture_free(picture);
    }
}

static void both_ends_get_their_word(void **state)
{
    (void)state;
    assert_exits(
        0, "for recipe in '--grid circle' --closed '--end 3,3'; do mazeimg generate - --format svg "
           "--marks words $recipe | grep -oE 'START|FINISH' | sort | xargs; done | uniq");
    assert_string_equal(printed(), "FINISH START\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_json_has_every_wall),
        cmocka_unit_test(the_csv_has_every_wall),
        cmocka_unit_test(the_manifests_ends_are_on_the_route_mask),
        cmocka_unit_test(a_mixed_batch_is_the_same_however_it_is_made),
        cmocka_unit_test(an_excluded_set_is_kept_apart),
        cmocka_unit_test(the_json_loads_as_the_same_valid_maze),
        cmocka_unit_test(the_same_walls_with_other_ends_are_the_same_maze),
        cmocka_unit_test(a_route_longer_than_the_cells_is_refused_before_any_is_tried),
        cmocka_unit_test(fitted_blocks_have_no_floor_round_them),
        cmocka_unit_test(both_ends_get_their_word),
    };
    return RUN_TESTS(tests);
}
