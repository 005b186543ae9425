/* Reading configs as people write them. */
#include <sys/stat.h>
#include <unistd.h>

#include "support/fixtures.h"
#include "support/shell.h"

#define SIZE "WIDTH=20\nHEIGHT=10\n"
#define ENDS "ENTRY=1,2\nEXIT=19,9\n"
#define REST "OUTPUT_FILE=maze.txt\nPERFECT=True\n"

static mazeimg_config *config_from(const char *text, mazeimg_recipe *recipe)
{
    mazeimg_config *config = NULL;
    write_text("config.txt", text);
    assert_ok(mazeimg_config_load(test_context, "config.txt", &config));
    mazeimg_recipe_init(recipe, sizeof *recipe);
    mazeimg_config_apply(config, recipe);
    return config;
}

static void ordinary_ways_of_writing_give_the_same_recipe(void **state)
{
    (void)state;
    static const char *const variants[] = {
        SIZE ENDS REST "SEED=7\nALGORITHM=hunt-and-kill\n",
        "\xEF\xBB\xBF# size\r\nwidth = 20\r\nHeight\t=\t10 # rows\r\n\r\nentry=(1, 2)\r\nexit=[19, "
        "9]\r\n"
        "output_file=\"maze.txt\"  # where\r\nperfect=yes\r\nseed='7'\r\nalgorithm=Hunt_And_Kill",
        "  WIDTH=+20#cells\nHEIGHT=\"010\"\nWIDTH=+20\nENTRY=1 2\nEXIT=\"19,9\"\n"
        "OUTPUT_FILE=\xE2\x80\x9Cmaze.txt\xE2\x80\x9D\nPERFECT=1\xC2\xA0\nSEED=7 # "
        "lucky\nALGORITHM=hunt and kill\n",
    };
    for (size_t i = 0; i < COUNT_OF(variants); i++) {
        mazeimg_recipe recipe;
        mazeimg_config *config = config_from(variants[i], &recipe);
        const char *path = NULL;
        assert_ok(mazeimg_config_output(test_context, config, &path));
        assert_string_equal(path, "maze.txt");
        require(recipe.width == 20 && recipe.height == 10 && recipe.seed == 7);
        require(same_point(*recipe.start, (point){1, 2}) &&
                same_point(*recipe.end, (point){19, 9}));
        require(recipe.loops == MAZEIMG_LOOPS_NONE && recipe.pattern == MAZEIMG_PATTERN_42);
        assert_int_equal(recipe.generator, MAZEIMG_GENERATOR_HUNT_AND_KILL);
        assert_string_equal(take_warnings(), "");
        mazeimg_config_free(config);
    }
}

static void optional_and_unknown_keys_do_no_harm(void **state)
{
    (void)state;
    mazeimg_recipe recipe;
    mazeimg_config *config = config_from(
        SIZE ENDS
        "OUTPUT_FILE=my maze#2.txt\nPERFECT=False\nSEED=None\nALGORITHM=magic\nCOLOR=red\n",
        &recipe);
    require(recipe.seed == MAZEIMG_FRESH_SEED && recipe.loops == MAZEIMG_LOOPS_PACMAN &&
            recipe.generator == MAZEIMG_GENERATOR_DFS);
    const char *warnings = take_warnings(), *path = NULL;
    assert_contains(warnings, "unknown_key: config.txt:9: the key COLOR");
    assert_contains(warnings, "unknown_algorithm: config.txt:8");
    assert_ok(mazeimg_config_output(test_context, config, &path));
    assert_string_equal(path, "my maze#2.txt");
    mazeimg_config_free(config);
    mazeimg_config_free(
        config_from(SIZE ENDS REST "SEED=\nALGORITHM=recursive_backtracker\n", &recipe));
    assert_int_equal(recipe.seed, MAZEIMG_FRESH_SEED);
    assert_string_equal(take_warnings(), "");
}

static void bad_configs_get_the_line_the_cause_and_a_hint(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"WIDTH=20\nHEIGTH=10\n" ENDS REST, "bad.txt: HEIGHT is missing; is HEIGTH a misspelling"},
        {SIZE ENDS "PERFECT=True", "add a line such as OUTPUT_FILE=maze.txt"},
        {"WIDTH: 20\n", "bad.txt:1: 'WIDTH: 20' is not KEY=VALUE; use ="},
        {SIZE "=======\n",
         "bad.txt:3: '=======' is not KEY=VALUE; it looks like an unresolved merge"},
        {SIZE ENDS REST "WIDTH=21\n", "bad.txt:7: WIDTH is '21' here but '20' on line 1"},
        {"WIDTH=-3\nHEIGHT=10\n" ENDS REST, "bad.txt:1: WIDTH needs a whole number"},
        {"WIDTH=20.5\nHEIGHT=10\n" ENDS REST, "not '20.5'"},
        {SIZE "ENTRY=1\nEXIT=2,2\n" REST, "bad.txt:3: ENTRY needs a cell as x,y"},
        {SIZE ENDS "OUTPUT_FILE=a\nPERFECT=maybe\n", "bad.txt:6: PERFECT needs True or False"},
        {SIZE "ENTRY=0,0\nEXIT=9,19\n" REST, "bad.txt:4: the exit 9,19 is outside"},
        {SIZE "ENTRY=0,0\nEXIT=9,19\n" REST, "row,col, but points are x,y: try 19,9"},
        {SIZE "ENTRY=1,1\nEXIT=20,10\n" REST, "counted from 1, but cells count from 0: try 19,9"},
        {SIZE "ENTRY=-1,0\nEXIT=2,2\n" REST, "bad.txt:3: the entry -1,0 is outside"},
        {SIZE "ENTRY=7,3\nEXIT=2,2\n" REST,
         "bad.txt:3: the entry 7,3 is on a closed cell of the 42"},
        {SIZE "ENTRY=2,2\nEXIT=2,2\n" REST, "bad.txt:4: the entry and the exit are both 2,2"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        mazeimg_config *config = NULL;
        mazeimg_recipe recipe = recipe_for(MAZEIMG_GRID_SQUARE, 1, 1, 0);
        maze *board = NULL;
        write_text("bad.txt", cases[i][0]);
        const mazeimg_status status = mazeimg_config_load(test_context, "bad.txt", &config);
        if (config) mazeimg_config_apply(config, &recipe);
        assert_fails(config ? mazeimg_maze_generate(test_context, &recipe, &board) : status,
                     MAZEIMG_BAD_ARGUMENT, cases[i][1]);
        mazeimg_config_free(config);
    }
}

static void a_config_may_have_one_mebibyte(void **state)
{
    (void)state;
    enum { LIMIT = 1 << 20 };
    static char text[LIMIT + 1] = SIZE ENDS REST;
    memset(text + strlen(text), '#', sizeof text - strlen(text));
    mazeimg_config *config = NULL;
    write_bytes("large.txt", text, LIMIT + 1);
    assert_fails(mazeimg_config_load(test_context, "large.txt", &config), MAZEIMG_TOO_LARGE,
                 "limit");
    write_bytes("large.txt", text, LIMIT);
    assert_ok(mazeimg_config_load(test_context, "large.txt", &config));
    mazeimg_config_free(config);
}

static void the_output_file_replaces_nothing_but_a_maze(void **state)
{
    (void)state;
    static const char *const precious[] = {"",
                                           "import sys\n",
                                           "1234\n",
                                           "12\n34\n56\n",
                                           "cafe\nbabe\n",
                                           "3\n10,20\n30,40\n50,60\n",
                                           "2024\n1,0\n2,0\nrent paid\n"};
    static const char *const mazes[] = {"D53\n93A\nEC6\n", "D7\n\n0,0\n1,0\nE\n"};
    mazeimg_recipe recipe;
    mazeimg_config *config = config_from(SIZE ENDS REST, &recipe);
    const char *path = NULL;
    for (size_t i = 0; i < COUNT_OF(precious); i++) {
        write_text("maze.txt", precious[i]);
        assert_fails(mazeimg_config_output(test_context, config, &path), MAZEIMG_BAD_ARGUMENT,
                     "config.txt:5: OUTPUT_FILE maze.txt exists");
    }
    for (size_t i = 0; i < COUNT_OF(mazes); i++) {
        write_text("maze.txt", mazes[i]);
        assert_ok(mazeimg_config_output(test_context, config, &path));
    }
    require(unlink("maze.txt") == 0 && mkfifo("maze.txt", 0600) == 0);
    assert_fails(mazeimg_config_output(test_context, config, &path), MAZEIMG_BAD_ARGUMENT,
                 "not a maze file");
    mazeimg_config_free(config);
}

static void a_maze_is_held_to_its_config(void **state)
{
    (void)state;
    write_text(
        "c.txt",
        "WIDTH=12\nHEIGHT=9\nENTRY=0,0\nEXIT=11,8\nOUTPUT_FILE=m.hex\nPERFECT=True\nSEED=1\n");
    assert_exits(0,
                 "sed s/True/False/ c.txt >pac.txt; try() { mazeimg generate --config \"$@\" && "
                 "mazeimg check m.hex --config $1 --json | jq -c '[.problems[].code] | unique'; }; "
                 "try c.txt; try pac.txt; try c.txt --size 13x9 --start 1,0 --end 1,8; try c.txt "
                 "--braid 0.3; "
                 "try pac.txt --perfect; try pac.txt --braid 0.5; try c.txt --pattern none");
    assert_string_equal(
        printed(), "[]\n[]\n[\"wrong_entry\",\"wrong_exit\",\"wrong_size\"]\n[\"not_perfect\"]\n"
                   "[\"too_few_loops\"]\n[\"dead_end\"]\n[\"missing_pattern\"]\n");
    assert_exits(1, "mazeimg check m.hex --config c.txt");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ordinary_ways_of_writing_give_the_same_recipe),
        cmocka_unit_test(optional_and_unknown_keys_do_no_harm),
        cmocka_unit_test(bad_configs_get_the_line_the_cause_and_a_hint),
        cmocka_unit_test(a_config_may_have_one_mebibyte),
        cmocka_unit_test(the_output_file_replaces_nothing_but_a_maze),
        cmocka_unit_test(a_maze_is_held_to_its_config),
    };
    return RUN_TESTS(tests);
}
