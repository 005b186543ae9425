/* Mazes typed as text. */
#include "support/fixtures.h"

static mazeimg_status load_text(const char *text, image **picture)
{
    maze *board = NULL;
    write_text("typed.txt", text);
    const mazeimg_status status = mazeimg_load_either(test_context, "typed.txt", picture, &board);
    require(!board);
    return status;
}

static uint64_t steps_through(const char *text)
{
    image *picture = NULL;
    mazeimg_route *route = NULL;
    assert_ok(load_text(text, &picture));
    assert_ok(mazeimg_picture_solve(test_context, picture, NULL, &route));
    const uint64_t steps = mazeimg_route_steps(route);
    require(mazeimg_route_confidence(route) > 0.999);
    mazeimg_route_free(route), mazeimg_picture_free(picture);
    return steps;
}

static void every_way_of_typing_one_maze_gives_its_route(void **state)
{
    (void)state;
    static const char *const typings[] = {
        "10111\n10001\n11101\n10001\n10111\n",
        "01000\n01110\n00010\n01110\n01000",
        "\357\273\2771;0;1;1;1\r\n1;0;0;0;1\r\n1;1;1;0;1\r\n1;0;0;0;1\r\n1;0;1;1;1\r\n;;;;\r\n",
        ("maze = [[1, 0, 1, 1, 1], # top\n [1, 0, 0, 0, 1],\n [1, 1, 1, 0, 1],\n [1, 0, 0, 0, 1],\n"
         " [1, 0, 1, 1, 1]]\n"),
        "1.0\t0.0\t1.0\t1.0\t1.0\n1 0 0 0 1\n1 1 1 0 1\n1 0 0 0 1\n1 0 1 1 1.000e+00\n",
        "My maze\n\n# ###\n#   #\n### #\n#   #\n# ###\n",
        "   #S###\n\n   #...#\n\n   ###.#\n\n   #...#\n\n   #E###\n",
        "# A # # #\n# . . . #\n# # # . #\n# . . . #\n# B # # #\n",
        "* ***\n*   *\n*** *\n*   *\n* ***\n",
        "██  ██████\n██      ██\n██████  ██\n██      ██\n██  ██████\n",
        "```\n+   +---+\n|       |\n+---+   +\n|       |\n+   +---+\n```\n",
    };
    for (size_t i = 0; i < COUNT_OF(typings); i++)
        assert_int_equal(steps_through(typings[i]), 8);
}

static void a_map_needs_no_outer_wall(void **state)
{
    (void)state;
    assert_int_equal(steps_through("S,0,0\n1,1,0\nE,0,0\n"), 6);
}

static void our_own_text_art_reads_back(void **state)
{
    (void)state;
    image *shape = picture_from_art((const char *const[]){".##.", "####", "####", ".##.", NULL});
    for (uint64_t seed = 0; seed < 24; seed++) {
        mazeimg_recipe recipe = recipe_for(MAZEIMG_GRID_SQUARE, 12, 8, seed);
        mazeimg_style style = default_style();
        recipe.mask = seed % 3 == 0 ? shape : NULL;
        style.blocks = seed % 3 == 1;
        maze *board = generated(&recipe);
        mazeimg_route *route = NULL;
        if (seed % 2) assert_ok(mazeimg_maze_solve(test_context, board, NULL, &route));
        void *text = NULL;
        size_t size = 0;
        assert_ok(mazeimg_maze_save_memory(test_context, board, route, &style, MAZEIMG_FORMAT_TEXT,
                                           &text, &size));
        assert_int_equal(steps_through(text), 2 * described(board).steps);
        free(text);
        mazeimg_route_free(route), mazeimg_maze_free(board);
    }
    mazeimg_picture_free(shape);
}

static void what_is_unclear_is_refused_by_its_line(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"#####\n#S  #\n# ? #\n#  E#\n#####\n", "line 3: '?' in column 3"},
        {"1,1,1\n0,2,0\n1,1,1\n", "line 2: '2' in column 2"},
        {"1,1,1\n0,0\n1,1,1\n", "line 2: this row has 2 cells"},
        {"#\n----------zzzzzzzzzzzz\n##\n##\n", "line 2: 'z' in column 11"},
        {"#####\n#S S#\n#####\n", "a second start"},
        {"###\n# #\n###\n\n###\n# #\n###\n", "line 5: an empty line"},
    };
    image *picture = NULL;
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_fails(load_text(cases[i][0], &picture), MAZEIMG_BAD_INPUT, cases[i][1]);
}

static void a_maze_file_under_a_banner_is_still_a_maze_file(void **state)
{
    (void)state;
    image *picture = NULL;
    maze *board = NULL;
    write_text("banner.txt", "#####\n#   #\n#####\nD7\n");
    assert_ok(mazeimg_load_either(test_context, "banner.txt", &picture, &board));
    require(board && !picture);
    mazeimg_maze_free(board);
    assert_fails(mazeimg_maze_load_memory(test_context, "###\nS E\n###\n", 12, &board),
                 MAZEIMG_BAD_INPUT, "typed as text");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_way_of_typing_one_maze_gives_its_route),
        cmocka_unit_test(a_map_needs_no_outer_wall),
        cmocka_unit_test(our_own_text_art_reads_back),
        cmocka_unit_test(what_is_unclear_is_refused_by_its_line),
        cmocka_unit_test(a_maze_file_under_a_banner_is_still_a_maze_file),
    };
    return RUN_TESTS(tests);
}
