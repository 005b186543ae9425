/* Difficulty, and the shapes, lettering and rooms of mazes that are made to be printed. */
#include "maze/difficulty.h"
#include "maze/sets.h"
#include "support/fixtures.h"
#include "support/shell.h"

static mazeimg_recipe open_recipe(mazeimg_grid kind, uint64_t seed)
{
    return recipe_for(kind, MAZEIMG_AUTO, MAZEIMG_AUTO, seed);
}

static double work_of(const char *text)
{
    maze *board = maze_from_text(text);
    double work = 0;
    require(measure_work(board, &work));
    mazeimg_maze_free(board);
    return work;
}

static void the_work_is_moves_choices_and_the_way_back(void **state)
{
    (void)state;
    require(work_of("D5557\n\n0,0\n4,0\nEEEE\n") == 4);
    /* The route has 6 moves. From its start, the way east looks better and is a dead end: that is a
     * choice, 3 moves in and 3 back. The walk from the end meets no choice. */
    require(work_of("95557\nC5557\n\n1,0\n4,1\nWSEEEE\n") == (6 + 2 + 3 + 3 + 6) / 2.0);
    /* One of two cells is seen at a glance. */
    require(work_of("9557F\nC5557\n\n1,0\n4,1\nWSEEEE\n") == 6);
    require(difficulty_of_work(3) == 1 && difficulty_of_work(16 * 1.9) == 2 &&
            difficulty_of_work(1e12) == 10);
}

static void a_maze_has_the_difficulty_that_is_asked_for_and_fills_its_page(void **state)
{
    (void)state;
    rng random = rng_from_seed(1);
    for (uint64_t seed = 0; seed < 120; seed++) {
        mazeimg_recipe recipe = open_recipe((mazeimg_grid)(seed % GRID_KINDS), seed);
        recipe.generator =
            (mazeimg_generator)random_between(&random, 0, MAZEIMG_GENERATOR_GROWING_TREE);
        recipe.difficulty = random_between(&random, 10, 75) / 10.0;
        recipe.proportions = 1.5;
        maze *board = generated(&recipe);
        const position extent = board->cells.shape->extent(&board->cells);
        require(described(board).difficulty == recipe.difficulty && board->seed == seed);
        if (recipe.difficulty > 4 && recipe.grid != MAZEIMG_GRID_CIRCLE)
            require(extent.y > 1.3 * extent.x && extent.y < 1.9 * extent.x);
        mazeimg_maze_free(board);
    }
}

static void a_difficulty_is_the_same_in_a_file_and_in_every_release(void **state)
{
    (void)state;
    assert_exits(0, "for recipe in '--grid circle --difficulty 5' '--difficulty 6.5 --braid 0.3' "
                    "'--difficulty 4 --shape hexagon --grid triangle' '--text Zoë'; do "
                    "mazeimg generate m.hex $recipe --seed 1 --json | jq -j '.hash, \" \"' && "
                    "mazeimg check m.hex --json | jq .difficulty || exit; done");
    assert_string_equal(printed(), "536a6a931a9e11d2 5\ne1d0ab24cff58fd4 6.5\n5d6577aace6202d4 4\n"
                                   "027013de55ee3f61 7.1\n");
}

static void a_difficulty_that_cannot_be_met_is_refused_with_its_cause(void **state)
{
    (void)state;
    assert_exits(1, "mazeimg generate m.hex --difficulty 9 --size 4");
    assert_contains(complained(), "leave out --size");
    assert_exits(2, "mazeimg generate m.hex --difficulty 2..5");
    assert_contains(complained(), "needs one number");
    assert_exits(2, "mazeimg generate m.hex --difficulty 3 --end 9,9");
    assert_contains(complained(), "picks the size");
    mazeimg_recipe recipe = open_recipe(MAZEIMG_GRID_SQUARE, 1);
    maze *board = NULL;
    recipe.difficulty = NAN;
    assert_fails(mazeimg_maze_generate(test_context, &recipe, &board), MAZEIMG_BAD_ARGUMENT,
                 "1..10");
}

static void a_batch_rises_and_takes_shapes_in_turn_on_any_number_of_cores(void **state)
{
    (void)state;
    assert_exits(0, "b() { mazeimg batch \"$@\" --format hex --seed 1 --unique; }; "
                    "set -- --count 7 --difficulty 3..6 --shape heart,none; "
                    "b one \"$@\" --jobs 1 && b many \"$@\" --jobs 4 && diff -r one many && "
                    "jq -sc 'map(.difficulty), map(.start == [0, 0])' one/manifest.jsonl");
    assert_string_equal(printed(),
                        "[3,3.5,4,4.5,5,5.5,6]\n[false,true,false,true,false,true,false]\n");
    assert_exits(2, "mazeimg batch one --format hex --seed 1 --unique --count 7 --difficulty 3..6 "
                    "--shape heart,star");
    assert_exits(2, "mazeimg batch one --format hex --seed 1 --unique --count 8 --difficulty 3..6 "
                    "--shape heart,none");
}

static uint32_t cells_of(const maze *board)
{
    uint32_t count = 0;
    for (uint32_t cell = 0; cell < board->cells.count; cell++)
        count += is_present(board, cell);
    return count;
}

/* Only a regular one has these numbers of cells. */
static void polygons_follow_the_rows_of_their_grids(void **state)
{
    (void)state;
    for (int32_t size = 4; size < 20; size++) {
        for (int32_t i = 0; i < 4; i++) {
            mazeimg_recipe recipe =
                recipe_for(i % 2 ? MAZEIMG_GRID_TRIANGLE : MAZEIMG_GRID_HEXAGON, 2 * size, size, 1);
            recipe.shape = i / 2 ? MAZEIMG_SHAPE_TRIANGLE : MAZEIMG_SHAPE_HEXAGON;
            maze *board = generated(&recipe);
            const int32_t rows = board->cells.height, side = rows / 2,
                          regular[] = {3 * side * (side + 1) + 1, 6 * side * side,
                                       rows * (rows + 1) / 2, rows * rows};
            assert_int_equal(cells_of(board), regular[i]);
            require(rows >= size - 1 && described(board).perfect);
            mazeimg_maze_free(board);
        }
    }
}

static int32_t cells_in_row(const maze *board, int32_t y)
{
    int32_t count = 0;
    for (int32_t x = 0; x < board->cells.width; x++)
        count += maze_cell_at(board, (point){x, y}) != NO_CELL;
    return count;
}

static void a_dot_stands_clear_of_its_stem(void **state)
{
    (void)state;
    mazeimg_recipe recipe = open_recipe(MAZEIMG_GRID_SQUARE, 1);
    recipe.text = "i";
    maze *board = generated(&recipe);
    int32_t neck = 0;
    for (int32_t y = 0; y < board->cells.height; y++)
        neck += cells_in_row(board, y) <= 2;
    require(cells_in_row(board, 1) >= 4 && neck >= 3 && neck < board->cells.height / 4);
    mazeimg_maze_free(board);
}

static void text_is_no_strip_unless_its_size_is_given(void **state)
{
    (void)state;
    static const char *const texts[] = {"Olivia", "Happy birthday, dear Olivia!",
                                        "Zoe\xCC\x88 Müller", "Donaudampfschifffahrtsgesellschaft"};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        mazeimg_recipe recipe = open_recipe(MAZEIMG_GRID_SQUARE, 1);
        recipe.text = texts[i];
        take_warnings();
        maze *board = generated(&recipe);
        require(described(board).perfect && board->cells.width < 2.5 * board->cells.height &&
                board->cells.height < 1.3 * board->cells.width);
        assert_string_equal(take_warnings(), "");
        mazeimg_maze_free(board);
    }
    assert_exits(0, "mazeimg generate m.hex --text Olivia --size 30 --seed 1 --json | jq -r .hash");
    assert_string_equal(printed(), "e6aee9a203087e73\n");
    assert_contains(complained(), "raise --size to 45");
    assert_exits(2, "mazeimg generate m.hex --text ' \xEF\xB8\x8F'");
}

static void a_room_leaves_one_route_outside_it(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < 20; seed++) {
        mazeimg_recipe recipe = recipe_for(MAZEIMG_GRID_SQUARE, 15, 12, seed);
        recipe.start = &(point){5, 6};
        recipe.rooms = true;
        maze *board = generated(&recipe);
        set_entry *sets = sets_of_maze(board, NULL);
        require(sets && set_size(sets, set_root(sets, 0)) == board->cells.count);
        require(is_open_area(board, (point){4, 5}) && described(board).loops == 4);
        free(sets);
        mazeimg_maze_free(board);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_work_is_moves_choices_and_the_way_back),
        cmocka_unit_test(a_maze_has_the_difficulty_that_is_asked_for_and_fills_its_page),
        cmocka_unit_test(a_difficulty_is_the_same_in_a_file_and_in_every_release),
        cmocka_unit_test(a_difficulty_that_cannot_be_met_is_refused_with_its_cause),
        cmocka_unit_test(a_batch_rises_and_takes_shapes_in_turn_on_any_number_of_cores),
        cmocka_unit_test(polygons_follow_the_rows_of_their_grids),
        cmocka_unit_test(a_dot_stands_clear_of_its_stem),
        cmocka_unit_test(text_is_no_strip_unless_its_size_is_given),
        cmocka_unit_test(a_room_leaves_one_route_outside_it),
    };
    return RUN_TESTS(tests);
}
