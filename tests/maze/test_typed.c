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

static mazeimg_status solve_text(const char *text, const char *walls, mazeimg_route **route)
{
    image *picture = NULL;
    mazeimg_solve_options options;
    mazeimg_solve_options_init(&options, sizeof options);
    options.walls = walls;
    mazeimg_status status = load_text(text, &picture);
    if (status == MAZEIMG_OK)
        status = mazeimg_picture_solve(test_context, picture, &options, route);
    mazeimg_picture_free(picture);
    return status;
}

static uint64_t steps_among(const char *walls, const char *text)
{
    mazeimg_route *route = NULL;
    if (solve_text(text, walls, &route))
        give_up("%s in\n%s", mazeimg_context_message(test_context), text);
    const uint64_t steps = mazeimg_route_steps(route);
    require(mazeimg_route_confidence(route) > 0.999);
    mazeimg_route_free(route);
    return steps;
}

static uint64_t steps_through(const char *text)
{
    return steps_among(NULL, text);
}

static void expect_steps(const char *text, uint64_t steps)
{
    if (steps_through(text) != steps)
        give_up("%d steps and not %d in\n%s", (int)steps_through(text), (int)steps, text);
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
        "Maze\n---------\n+   +---+\n|       |\n+---+   +\n|       |\n+   +---+\n=========\n",
        "o   o---o\n|       |\no---o   o\n|       |\no   o---o\n",
        "   _ \n|_  |\n|  _|\n",
        ".   .___.\n|___    |\n|    ___|\n",
        "5 5\n#A###\n#   #\n### #\n#   #\n#B###\n1,0\n1,4\n",
        "\t# ###\n\t#   #\n\t### #\n\t#   #\n\t# ###\n",
        "maze = \"\"\"# ###\n#   #\n### #\n#   #\n# ###\"\"\"\n",
        "[\"\\u2588 \\u2588\\u2588\\u2588\", \"█   █\", \"███ █\", \"█   █\", \"█ ███\"]",
        "m = [1 0 1 1 1; 1 0 0 0 1; 1 1 1 0 1; 1 0 0 0 1; 1 0 1 1 1];\n",
        "{\"maze\": [[1,0,1,1,1],[1,0,0,0,1],[1,1,1,0,1],[1,0,0,0,1],[1,0,1,1,1]], \"at\": [1,0]}",
        "int m[] = {1,0,1,1,1,\n1,0,0,0,1,\n1,1,1,0,1,\n1,0,0,0,1,\n1,0,1,1,1};\n",
        ("   0  1  2  3  4\n0  1  0  1  1  1\n1  1  0  0  0  1\n2  1  1  1  0  1\n"
         "3  1  0  0  0  1\n4  1  0  1  1  1\n"),
        "My maze,,,,\nA,B,C,D,E\n1,0,1,1,1\n1,0,0,0,1\n,,,,\n1,1,1,0,1\n1,0,0,0,1\n1,0,1,1,1\n",
        "⬛M⬛⬛⬛\n⬛⬜⬜⬜⬛\n⬛⬛⬛⬜⬛\n⬛⬜⬜⬜⬛\n⬛🧀⬛⬛⬛\n",
        "１,0,1,1,1\n1,0,0,0,1\n \n1,1,1,0,1\n1,0,0,0,1\n1,0,1,1,1\n",
        "X,,X,X,X\nX,,,,X\n,,,,\nX,X,X,,X\nX,,,,X\nX,,X,X,X\n",
        "15\n13\nB BBB\nB   B\nBBB B\nB   B\nB BBB\n",
        "%P%%%\n%   %\n%%% %\n%  o%\n%.%%%\n",
    };
    for (size_t i = 0; i < COUNT_OF(typings); i++)
        expect_steps(typings[i], 8);
}

static void a_map_needs_no_outer_wall(void **state)
{
    (void)state;
    assert_int_equal(steps_through("S,0,0\n1,1,0\nE,0,0\n"), 6);
}

static void a_typed_start_counts_and_the_nearest_end_is_taken(void **state)
{
    (void)state;
    expect_steps("# #####\n#   S #\n##### #\n", 2);
    expect_steps("#######\n#G  S #\n#### ##\n#G  G #\n#######\n", 2);
    expect_steps("# #####\n#S    #\n##### #\n", 5); /* the gap beside it is its way in */
    expect_steps("# #####\n#    E#\n#######\n", 5);
    expect_steps("1 1 1 1 1\n1 3 0 0 1\n1 1 1 2 1\n1 1 1 1 1\n", 3);
    assert_contains(take_warnings(), "'3' for the end, '2' for the start");
    expect_steps("######\n#M  C#\n######\n", 3);
    expect_steps("X,X,X\nS,,X\n,,\nX,,E\n", 4);
}

static void the_walls_can_be_named(void **state)
{
    (void)state;
    static const char lake[] = "#######\n#S ~ E#\n#  ~  #\n#     #\n#######\n";
    mazeimg_route *route = NULL;
    assert_fails(solve_text(lake, NULL, &route), MAZEIMG_BAD_INPUT, "'~' could be wall or floor");
    assert_int_equal(steps_among("#", lake), 4);
    assert_int_equal(steps_among("#~", lake), 8);
    assert_int_equal(steps_among("-1,rock", "S -1 E\n0 rock 0\n0 0 0\n"), 6);
    expect_steps("0000000\n0S11110\n0000010\n0E11110\n0000000\n", 2);
    assert_contains(take_warnings(), "'0' for floor");
    assert_int_equal(steps_among("0", "S0E\n101\n111\n"), 6);
    assert_fails(solve_text(lake, "%", &route), MAZEIMG_BAD_ARGUMENT, "no such sign");
}

static void a_movingai_header_fixes_the_signs(void **state)
{
    (void)state;
    image *picture = NULL;
    mazeimg_route *route = NULL;
    mazeimg_solve_options options;
    mazeimg_solve_options_init(&options, sizeof options);
    assert_ok(load_text("type octile\r\nheight 4\r\nwidth 3\r\nmap\r\n.T.\r\n.O.\r\n.W.\r\nGSG\r\n",
                        &picture));
    options.start = &(point){0, 0};
    assert_fails(mazeimg_picture_solve(test_context, picture, &options, &route), MAZEIMG_NO_ENDS,
                 "");
    options.end = &(point){2, 0};
    assert_ok(mazeimg_picture_solve(test_context, picture, &options, &route));
    assert_string_equal(mazeimg_route_path(route), "SSSEENNN");
    mazeimg_route_free(route), mazeimg_picture_free(picture);
}

static void the_answer_is_the_text_with_its_route(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"Maze\r\n#S##\r\n#\r\n####\r\n", "Maze\r\n#S##\r\n#***\r\n####\r\n"},
        {"+   +---+\n|       |\n+---+   +\n", "+ * +---+\n| * * * |\n+---+ * +\n"},
        {"[[\"1\", \"0\", \"1\"], [\"1\", \"0\", \"0\"], [\"1\", \"1\", \"1\"]]",
         "[[\"1\", \"*\", \"1\"], [\"1\", \"*\", \"*\"], [\"1\", \"1\", \"1\"]]"},
        {"X,,X\nX,,\nX,X,X\n", "X,*,X\nX,*,*\nX,X,X\n"},
        {"   _ \n|_  |\n|  _|\n", " * _ \n|_**|\n|**_|\n"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        image *picture = NULL;
        mazeimg_route *route = NULL;
        assert_ok(load_text(cases[i][0], &picture));
        assert_ok(mazeimg_picture_solve(test_context, picture, NULL, &route));
        assert_ok(mazeimg_picture_save_answer(test_context, picture,
                                              (const mazeimg_route *[]){route}, 1, NULL,
                                              "answer.txt", MAZEIMG_FORMAT_AUTO));
        assert_string_equal(read_text("answer.txt"), cases[i][1]);
        mazeimg_route_free(route), mazeimg_picture_free(picture);
    }
}

static void the_picture_has_the_style(void **state)
{
    (void)state;
    image *picture = NULL, *answer = NULL;
    mazeimg_route *route = NULL;
    mazeimg_style style = default_style();
    style.cell = 10, style.margin = 3, style.wall_color = 0x0000FF, style.floor_color = 0xFFFF00;
    assert_ok(load_text("#####\n#S E#\n#   #\n#####\n", &picture));
    assert_ok(mazeimg_picture_solve(test_context, picture, NULL, &route));
    assert_ok(mazeimg_picture_draw_answer(test_context, picture, (const mazeimg_route *[]){route},
                                          1, &style, &answer));
    require(answer->width == 56 && answer->height == 46);
    static const struct {
        point at;
        mazeimg_color color;
    } pixels[] = {
        {{2, 2}, 0xFFFF00}, {{3, 3}, 0x0000FF}, {{28, 18}, 0xFF0000}, {{28, 28}, 0xFFFF00}};
    for (size_t i = 0; i < COUNT_OF(pixels); i++)
        assert_int_equal(rgba_key(image_color(answer, pixels[i].at.x, pixels[i].at.y)),
                         rgba_key(rgba_from_color(pixels[i].color)));
    mazeimg_route_free(route), mazeimg_picture_free(picture), mazeimg_picture_free(answer);
}

/* What stands round the whole, round each row and between rows, and round and between cells. */
typedef struct {
    const char *open, *row_open, *quote, *between, *row_close, *between_rows, *close;
    bool keeps_blanks, takes_words;
} dialect;

static const dialect dialects[] = {
    {"", "", "", "", "", "\n", "\n", true, false},
    {"Maze 1\n======\n\n", "    ", "", "", "", "\r\n", "\r\n\r\nGood luck!\r\n", true, false},
    {"", "", "", " ", "", "\n\n", "", true, false},
    {"maze = [\n", "    \"", "", "", "\"", ",\n", "\n]\n", true, false},
    {"", "", "", ",", "", "\r\n", "\r\n", true, true},
    {"", "", "\"", ";", "", "\n", "\n", true, true},
    {"", "", "", "\t", "", "\n", "\n", true, true},
    {"[", "[", "\"", ", ", "]", ", ", "]", true, true},
    {"array([", "[", "'", ",\n ", "]", ",\n", "], dtype='<U1')\n", true, true},
    {"[", "[", "", " ", "]", "\n ", "]\n", false, true},
    {"int m[9][9] = {\n", "  {", "", ", ", "}", ", // a row\n", "\n};\n", false, true},
};

/* Floor, wall, start and end. */
static const char *const legends[][4] = {
    {" ", "#", "S", "E"},         {".", "#", "A", "B"},        {"0", "1", "2", "3"},
    {" ", "%", "P", "."},         {".", "+", "@", "$"},        {" ", "█", "s", "G"},
    {"-", "X", "S", "F"},         {"c", "w", "M", "C"},        {" ", "*", "o", "x"},
    {"0.0", "1.0", "5.0", "9.0"}, {"False", "True", "S", "G"}, {"0", "-1", "S", "E"},
    {"path", "wall", "S", "E"},
};

static void type_out(FILE *out, const maze *board, const dialect *way, const char *const signs[4])
{
    const point start = block_of_cell(board->start.at), end = block_of_cell(board->end.at);
    fputs(way->open, out);
    for (point p = {0, 0}; p.y <= 2 * board->cells.height; p.y++) {
        fprintf(out, "%s%s", p.y ? way->between_rows : "", way->row_open);
        for (p.x = 0; p.x <= 2 * board->cells.width; p.x++) {
            point cell = {(p.x - 1) / 2, (p.y - 1) / 2};
            const bool is_floor =
                p.x && p.y && (p.x % 2 || p.y % 2) &&
                (p.x * p.y % 2 || mazeimg_maze_move(board, &cell, p.x % 2 ? SOUTH : EAST));
            fprintf(out, "%s%s%s%s", p.x ? way->between : "", way->quote,
                    signs[same_point(p, start) ? 2
                          : same_point(p, end) ? 3
                                               : !is_floor],
                    way->quote);
        }
        fputs(way->row_close, out);
    }
    fputs(way->close, out);
}

static void any_maze_in_any_dialect_gives_its_own_route(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < 4 * COUNT_OF(dialects) * COUNT_OF(legends); seed++) {
        const dialect *way = &dialects[seed % COUNT_OF(dialects)];
        const char *const *signs = legends[seed / COUNT_OF(dialects) % COUNT_OF(legends)];
        if ((signs[0][0] == ' ' && !way->keeps_blanks) ||
            (!way->takes_words && signs[1][1] && (uint8_t)signs[1][0] <= INT8_MAX))
            continue;
        mazeimg_recipe recipe =
            recipe_for(MAZEIMG_GRID_SQUARE, 3 + (int32_t)(seed % 7), 3 + (int32_t)(seed % 5), seed);
        recipe.generator = (mazeimg_generator)(seed % 3);
        maze *board = generated(&recipe);
        char *text = NULL;
        size_t size = 0;
        FILE *out = open_memstream(&text, &size);
        type_out(out, board, way, signs);
        fclose(out);
        expect_steps(text, 2 * (uint64_t)described(board).steps);
        take_warnings();
        free(text);
        mazeimg_maze_free(board);
    }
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
        {"#####\n#S  #\n# ? #\n#  E#\n#####\n", "line 3, column 3: the sign '?'"},
        {"1,1,1,1\n2,3,4,0\n1,1,1,1\n", "the signs '2', '3', '4'"},
        {"[[1 1 ... 1 1]\n [1 0 ... 0 1]\n ...\n [1 1 ... 1 1]]\n", "left out"},
        {"1,0,1,1\n1,,0,1\n1,1,0,1\n", "line 2: this row has 3 cells"},
        {"type octile\nheight 3\nwidth 2\nmap\n..\n..\n", "2 rows, but its header says 3"},
        {"[[1, 0, 1], [1, null, 1], [1, 0, 1]]", "this row has 2 cells"},
        {"1,0,1\n#REF!,0,1\n1,0,1\n", "the sign '#REF!'"},
        {"1,0,1,1\n1,0,0,1\n1,1,0,1\n\n1,0,1,1\n1,0,0,1\n1,1,0,1\n", "line 5: an empty line"},
        {"a,b,c\n1.5,2,3\n7,8,19\n26,4,50\n", "not a maze file"},
        {"1,1,1\n0,0\n1,1,1\n", "line 2: this row has 2 cells"},
        {"# ###\n#   #\nits middle\n#   #\n### #\n", "line 4: an empty line or a note"},
        {"#####\n#S S#\n#####\n", "a second start"},
        {"###\n# #\n###\n\n###\n# #\n###\n", "line 5: an empty line"},
    };
    mazeimg_route *route = NULL;
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_fails(solve_text(cases[i][0], NULL, &route), MAZEIMG_BAD_INPUT, cases[i][1]);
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

static void a_copy_is_solved_from_its_own_text(void **state)
{
    (void)state;
    image *picture = NULL, *copy = NULL;
    mazeimg_route *route = NULL;
    mazeimg_solve_options options = default_search();
    options.walls = "#~";
    assert_ok(load_text("#####\n#S~E#\n#   #\n#####\n", &picture));
    assert_ok(mazeimg_picture_copy(test_context, picture, &copy));
    mazeimg_picture_free(picture);
    assert_ok(mazeimg_picture_solve(test_context, copy, &options, &route));
    assert_string_equal(mazeimg_route_path(route), "SEEN");
    mazeimg_route_free(route);
    mazeimg_picture_free(copy);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_way_of_typing_one_maze_gives_its_route),
        cmocka_unit_test(a_map_needs_no_outer_wall),
        cmocka_unit_test(a_typed_start_counts_and_the_nearest_end_is_taken),
        cmocka_unit_test(the_walls_can_be_named),
        cmocka_unit_test(a_movingai_header_fixes_the_signs),
        cmocka_unit_test(the_answer_is_the_text_with_its_route),
        cmocka_unit_test(the_picture_has_the_style),
        cmocka_unit_test(any_maze_in_any_dialect_gives_its_own_route),
        cmocka_unit_test(our_own_text_art_reads_back),
        cmocka_unit_test(what_is_unclear_is_refused_by_its_line),
        cmocka_unit_test(a_maze_file_under_a_banner_is_still_a_maze_file),
        cmocka_unit_test(a_copy_is_solved_from_its_own_text),
    };
    return RUN_TESTS(tests);
}
