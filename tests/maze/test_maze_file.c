/* Reading maze files as people write them, and checking them. */
#include "maze/maze.h"
#include "support/fixtures.h"

#define ROWS "D53\n93A\nEC6\n"
#define CLEAN ROWS "\n0,0\n0,2\nEESSWNWS\n"

static void collect(void *user, const char *code, const char *message, const mazeimg_point *cell)
{
    char line[MESSAGE_CAPACITY];
    snprintf(line, sizeof line, "%s@%d,%d: %s\n", code, cell ? cell->x : -1, cell ? cell->y : -1,
             message);
    require(byte_list_append(user, line, strlen(line)));
}

static void assert_problems(const char *text, uint64_t count, const char *words)
{
    maze *board = maze_from_text(text);
    byte_list found = {0};
    uint64_t problems = 0;
    assert_ok(mazeimg_maze_check(test_context, board, collect, &found, &problems));
    require(byte_list_append(&found, "", 1));
    if (problems != count) give_up("%s\nhas these problems:\n%s", text, (const char *)found.items);
    assert_contains((const char *)found.items, words);
    assert_ok(
        mazeimg_maze_save(test_context, board, NULL, NULL, "still-drawn.png", MAZEIMG_FORMAT_AUTO));
    free(found.items);
    mazeimg_maze_free(board);
}

static void ordinary_ways_of_writing_give_the_same_maze(void **state)
{
    (void)state;
    static const char *const variants[] = {
        CLEAN,
        "d53\n93a\nec6\n\n0,0\n0,2\neesswnws",
        "\xEF\xBB\xBF"
        "D53\r\n93A\r\nEC6\r\n\r\n0,0\r\n0,2\r\nEESSWNWS\r\n\r\n\x1A",
        "D53\r93A\rEC6\r\r0,0\r0,2\rEESSWNWS\r",
        "\n# my maze\n  D 5 3 \n\t9 3 A\xC2\xA0\n  E C 6  # last row\n\n\n(0, 0)  # entry (x, "
        "y)\n[0, 2]\nE E S S W N W S\n",
        ROWS "0,0\n0,2\n\"EESSWNWS\"\n",
        "D53\n\n93A\n\nEC6\n\n\n\n0,0\n\n0,2\n\nEESSWNWS\n",
        ROWS
        "\nExit point: (0, 2)\nENTRY=0,0\nSeed: 42\nShortest path: EESS\nWNWS\nThe rest is prose\n",
        ROWS "\n0,0\n0,2\n['E', 'E', 'S', 'S', 'W', 'N', 'W', 'S']\n",
    };
    for (size_t i = 0; i < COUNT_OF(variants); i++) {
        assert_problems(variants[i], 0, "");
        maze *board = maze_from_text(variants[i]);
        assert_ok(
            mazeimg_maze_save(test_context, board, NULL, NULL, "out.hex", MAZEIMG_FORMAT_AUTO));
        assert_string_equal(read_text("out.hex"), CLEAN);
        mazeimg_maze_free(board);
    }
}

static void utf16_is_read_in_both_byte_orders(void **state)
{
    (void)state;
    maze *clean = maze_from_text(CLEAN);
    for (size_t big = 0; big < 2; big++) {
        uint8_t wide[2 * sizeof CLEAN] = {big ? 0xFE : 0xFF, big ? 0xFF : 0xFE};
        for (size_t i = 0; CLEAN[i]; i++)
            wide[2 + 2 * i + big] = (uint8_t)CLEAN[i];
        write_bytes("wide.txt", wide, sizeof wide);
        maze *board = NULL;
        assert_ok(mazeimg_maze_load(test_context, "wide.txt", &board));
        assert_int_equal(maze_hash(board), maze_hash(clean));
        mazeimg_maze_free(board);
        write_bytes("unmarked.txt", wide + 2, sizeof wide - 2);
        assert_int_equal(mazeimg_maze_load(test_context, "unmarked.txt", &board),
                         MAZEIMG_BAD_INPUT);
    }
    mazeimg_maze_free(clean);
}

/* Stored files must open in every later release. */
static void version_1_of_the_extended_format_opens(void **state)
{
    (void)state;
    static const char *const files[] = {
        "mazeimg 1 square 3x2\n0D03--\n--0C07\n\n0,0\n2,1\n121\n",
        "mazeimg 1 hexagon 2x2\n3D2B\n3D0F\n\n0,0\n0,1\n124\n",
        "mazeimg 1 triangle 3x2\n040103\n040103\n\n2,0\n2,1\n22011\n",
        "mazeimg 1 circle 2\n3E\n0C090909090B\n\n0,0\n5,1\n011111\n",
    };
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        assert_problems(files[i], 0, "");
        maze *board = maze_from_text(files[i]);
        assert_ok(
            mazeimg_maze_save(test_context, board, NULL, NULL, "out.hex", MAZEIMG_FORMAT_AUTO));
        assert_string_equal(read_text("out.hex"), files[i]);
        mazeimg_maze_free(board);
    }
}

static void unreadable_files_get_the_line_and_the_cause(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"", "bad.txt: the file is empty"},
        {"# nothing\n", "no rows"},
        {"D53\n9GA\nEC6\n", "bad.txt:2: column 2, at 'GA'"},
        {"D53\n93A\nEC", "bad.txt:3: this row has 2 cells, but the first line calls for 3"},
        {ROWS "\nSSEE\n", "bad.txt:5: the entry must be a cell as x,y"},
        {ROWS "\n0,0\n0,2,1\n", "bad.txt:6: the exit must be"},
        {"mazeimg 3 square 3x3\n0D0503\n09030A\n0E0C06\n", "needs a newer mazeimg"},
        {"mazeimg 1 octagon 3x3\n", "bad.txt:1: the header"},
        {"mazeimg 1 hexagon 0x3\n", "too small"},
        {"mazeimg 1 hexagon 2x2\n3D2B\n", "ends after 1 of its 2 rows"},
        {"mazeimg 1 hexagon 2x1\n3DFF\n", "up to 3F"},
        {"\x89PNG\r\n", "not a maze file"},
        {"\n# list\nmilk and bread\n", "bad.txt: this is not a maze file"},
        {"name,age\nada,36\n", "bad.txt: this is not a maze file"},
        {"{\"name\": 1}", "bad.txt: this JSON is not a maze"},
        {"{\"grid\": \"square\",\n", "line 2 is not valid JSON"},
        {"{\"grid\": \"oval\", \"cells\": [[13, 7]]}", "no grid 'oval'"},
        {"{\"grid\": \"square\", \"cells\": [[13, 7], [15]]}", "row 1 of"},
        {"{\"grid\": \"square\", \"cells\": [[13, 16]]}", "cell 1,0 is not"},
        {"{\"grid\": \"square\", \"cells\": [[13, 7]], \"end\": [1]}", "\"end\" is not a cell"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        maze *board = NULL;
        write_text("bad.txt", cases[i][0]);
        assert_fails(mazeimg_maze_load(test_context, "bad.txt", &board), MAZEIMG_BAD_INPUT,
                     cases[i][1]);
        assert_null(board);
    }
}

static void each_problem_is_found_at_its_cell(void **state)
{
    (void)state;
    assert_problems("D53\n91A\nEC6\n\n0,0\n0,2\nEESSWNWS\n", 1,
                    "wall_mismatch@2,1: cell 2,1 has a wall on its west side");
    assert_problems("C53\n93A\nEC6\n\n0,0\n0,2\nEESSWNWS\n", 1,
                    "open_border@0,0: cell 0,0 is open on its north side");
    assert_problems("913\n802\nC46\n\n0,0\n2,2\nEESS\n", 1, "open_area@0,0");
    assert_problems("D57\nD57\n\n0,0\n2,0\nEE\n", 1,
                    "disconnected@0,1: cell 0,1 is cut off from the rest, in a part of 3 cells");
    assert_problems("D57\nD57\n\n0,0\n2,1\n", 3, "no_route@2,1");
    assert_problems("D7F\n\n0,0\n2,0\nEE\n", 3, "end_closed@2,0");
    assert_problems(ROWS, 3, "missing_end@-1,-1: the exit is missing");
    assert_problems(ROWS "\n0,0\n0,2\n", 1, "missing_path");
    assert_problems(ROWS "\n1,1\n1,1\n", 2, "same_ends@1,1");
    assert_problems(ROWS "\n0,0\n0,2\nEESW\n", 1,
                    "bad_path@2,1: the path's move 4 (W) runs into a wall");
    assert_problems(ROWS "\n0,0\n0,2\nEES\n", 1, "stops at 2,1");
    assert_problems(ROWS "\n0,0\n0,2\nEEX\n", 1, "move 3, at 'X', is not N, E, S or W");
    assert_problems(ROWS "\n0,0\n0,2\n11223032\n", 1, "is not N, E, S or W");
    assert_problems(ROWS "\n0,0\n0,2\nEWEESSWNWS\n", 1, "takes 10 steps where 8 are enough");
}

static void common_mix_ups_get_a_hint(void **state)
{
    (void)state;
    assert_problems("D557\n\n0,0\n0,3\nEEE\n", 1, "fits as row,col, but points are x,y: try 3,0");
    assert_problems(ROWS "\n1,1\n3,3\nEESS\n", 1,
                    "counted from 1, but cells count from 0: try 2,2");
    assert_problems(ROWS "\n0,2\n0,0\nEESSWNWS\n", 1, "from the exit to the entry");
    assert_problems(ROWS "\n0,0\n2,0\nEESSWNWS\n", 1, "row,col");
}

static void statistics_count_what_they_say(void **state)
{
    (void)state;
    maze *board = maze_from_text("93F\nC47\nD7F\n\n0,0\n2,1\nESE\n");
    const mazeimg_description facts = described(board);
    require(facts.width == 3 && facts.height == 3 && facts.steps == 3 && !facts.perfect);
    require(facts.loops == 1 && facts.dead_ends == 3 && facts.closed_cells == 2);
    mazeimg_maze_free(board);
}

static void damaged_files_never_crash_the_reader(void **state)
{
    (void)state;
    static const char alphabet[] = "0123456789ABCDEF,\n\r -#\"():=NESWx\xC2\xA0\xFF";
    static const char *const originals[] = {
        CLEAN, "mazeimg 1 circle 2\n3E\n0C090909090B\n\n0,0\n5,1\n011111\n"};
    size_t readable = 0;
    for (uint64_t seed = 0; seed < 1500; seed++) {
        rng random = rng_from_seed(seed);
        char text[80];
        const uint32_t length = (uint32_t)snprintf(text, sizeof text, "%s", originals[seed % 2]);
        for (int changes = random_between(&random, 1, 3); changes > 0; changes--)
            text[rng_below(&random, length)] = alphabet[rng_below(&random, sizeof alphabet - 1)];
        write_text("damaged.txt", text);
        maze *board = NULL;
        uint64_t problems;
        const mazeimg_status status = mazeimg_maze_load(test_context, "damaged.txt", &board);
        require(status == MAZEIMG_OK || status == MAZEIMG_BAD_INPUT);
        if (board) assert_ok(mazeimg_maze_check(test_context, board, NULL, NULL, &problems));
        if (board)
            assert_ok(mazeimg_maze_save(test_context, board, NULL, NULL, "damaged.svg",
                                        MAZEIMG_FORMAT_AUTO));
        readable += board != NULL;
        mazeimg_maze_free(board);
    }
    assert_in_range(readable, 150, 1350);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ordinary_ways_of_writing_give_the_same_maze),
        cmocka_unit_test(utf16_is_read_in_both_byte_orders),
        cmocka_unit_test(version_1_of_the_extended_format_opens),
        cmocka_unit_test(unreadable_files_get_the_line_and_the_cause),
        cmocka_unit_test(each_problem_is_found_at_its_cell),
        cmocka_unit_test(common_mix_ups_get_a_hint),
        cmocka_unit_test(statistics_count_what_they_say),
        cmocka_unit_test(damaged_files_never_crash_the_reader),
    };
    return RUN_TESTS(tests);
}
