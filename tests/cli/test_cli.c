/* The program, run from a shell. */
#include "support/fixtures.h"
#include "support/shell.h"

#define SMALL "D53\n93A\nEC6\n\n0,0\n0,2\nEESSWNWS\n"

static void help_and_version_go_to_standard_output(void **state)
{
    (void)state;
    assert_exits(0, "mazeimg --version");
    assert_string_equal(printed(), "mazeimg " MAZEIMG_VERSION "\n");
    assert_exits(0, "for c in $(mazeimg --help | sed -n 's/^  \\([a-z]*\\)  .*/\\1/p'); do mazeimg "
                    "$c --help; done");
    assert_contains(printed(), "Usage: mazeimg check MAZE");
    assert_exits(1, "mazeimg generate --help | grep '.\\{81\\}'");
}

static void a_picture_is_solved_and_reported_in_json(void **state)
{
    (void)state;
    write_text("small.txt", SMALL);
    assert_exits(0, "mazeimg render small.txt in.png --blocks && mazeimg solve in.png out.png "
                    "--json --solver=astar");
    assert_string_equal(
        printed(),
        "{\"width\": 7, \"height\": 7, \"unit\": \"pixel\", \"start\": [1, 0], \"end\": [1, 6], "
        "\"ends\": \"gaps\", \"solver\": \"astar\", \"steps\": 18, \"length\": 18, "
        "\"cost\": 18, \"visited\": 19, "
        "\"route\": [[1, 0], [1, 1], [5, 1], [5, 5], [3, 5], [3, 3], [1, 3], [1, 6]], "
        "\"path\": \"EESSWNWS\", \"bridges\": 0, "
        "\"waypoints\": [[1, 1], [5, 1], [5, 5], [3, 5], [3, 3], [1, 3], [1, 5]], "
        "\"confidence\": 1.000, "
        "\"mazes\": [{\"box\": [0, 0, 7, 7], \"start\": [1, 0], \"end\": [1, 6], "
        "\"ends\": \"gaps\", \"steps\": 18, "
        "\"route\": [[1, 0], [1, 1], [5, 1], [5, 5], [3, 5], [3, 3], [1, 3], [1, 6]], "
        "\"path\": \"EESSWNWS\", \"bridges\": 0, "
        "\"waypoints\": [[1, 1], [5, 1], [5, 5], [3, 5], [3, 3], [1, 3], [1, 5]], "
        "\"confidence\": 1.000}], \"warnings\": []}\n");
    assert_contains(
        complained(),
        "solved: 18 steps of one pixel, from a gap at 1,0 to a gap at 1,6; wrote out.png");
    assert_exits(0, "mazeimg solve - - --quiet <in.png | cmp - out.png");
    assert_string_equal(complained(), "");
    assert_exits(0, "mazeimg solve in.png out.svg && grep -q 'base64,iVBOR' out.svg");
}

static void every_maze_on_a_page_is_solved_and_any_can_be_chosen(void **state)
{
    (void)state;
    const mazeimg_recipe small = recipe_for(MAZEIMG_GRID_SQUARE, 8, 8, 1),
                         large = recipe_for(MAZEIMG_GRID_SQUARE, 10, 9, 2);
    maze *boards[] = {generated(&small), generated(&large)};
    image *page = blank_picture(760, 360, white);
    for (int32_t i = 0; i < 2; i++) {
        image *picture = rendered(boards[i], NULL, NULL);
        paste(page, picture, (point){360 * i, 0});
        mazeimg_picture_free(picture), mazeimg_maze_free(boards[i]);
    }
    assert_ok(mazeimg_picture_save(test_context, page, "page.png", MAZEIMG_FORMAT_AUTO));
    mazeimg_picture_free(page);
    assert_exits(0, "mazeimg solve page.png both.png --json");
    assert_contains(printed(), "\"mazes\": [{\"box\": [");
    assert_contains(printed(), "}, {\"box\": [3");
    assert_contains(complained(), "and 1 more maze;");
    assert_exits(0, "mazeimg solve page.png one.png --maze 1 --json | grep -vF '}, {\"box' && "
                    "mazeimg solve one.png two.png --maze 2");
    image *in_turn = loaded("two.png"), *at_once = loaded("both.png");
    require(count_color(at_once, red) > 8000);
    assert_in_range(count_color(in_turn, red), count_color(at_once, red) - 100,
                    count_color(at_once, red) + 100);
    mazeimg_picture_free(in_turn), mazeimg_picture_free(at_once);
    assert_exits(2, "mazeimg solve page.png --maze 3");
    assert_contains(complained(), "there is no maze 3: the picture shows 2");
}

static void a_refusal_lists_candidates_and_points_may_be_names(void **state)
{
    (void)state;
    assert_exits(1, "mazeimg generate --seed 5 | head -n 15 | mazeimg render - closed.png && "
                    "mazeimg solve closed.png --json");
    assert_contains(printed(), "\"no_ends\"");
    assert_contains(printed(), "\"candidates\": [[");
    assert_exits(
        0, "mazeimg solve closed.png --start top-left --via centre --via 40,40 --end 94%,92.5%");
    assert_exits(2, "mazeimg solve closed.png --start upstairs --end top");
    assert_contains(complained(), "'upstairs' is not X,Y");
    assert_exits(2, "mazeimg solve closed.png --start 101%,0% --end top");
    assert_exits(2, "mazeimg generate | mazeimg solve - --start top");
    assert_contains(complained(), "are for pictures");
}

static void a_picture_is_extracted_and_explained_also_on_failure(void **state)
{
    (void)state;
    assert_exits(0, "mazeimg generate m.jpg m.hex --seed 5 && mazeimg extract m.jpg --explain "
                    "seen.png | cmp - m.hex && rm seen.png");
    assert_exits(1, "head -n 15 m.hex | mazeimg render - closed.png && mazeimg solve closed.png "
                    "none.png --explain seen.png");
    assert_exits(0, "test -s seen.png && ! test -e none.png");
    assert_exits(2, "mazeimg solve closed.png --explain closed.png");
}

static void a_maze_file_is_solved_checked_and_described(void **state)
{
    (void)state;
    write_text("small.txt", SMALL);
    assert_exits(0, "mazeimg solve small.txt --end 2,1 --json");
    assert_contains(printed(),
                    "\"unit\": \"cell\", \"start\": [0, 0], \"end\": [2, 1], \"ends\": \"mixed\"");
    assert_contains(printed(), "\"route\": [[0, 0], [2, 0], [2, 1]], \"path\": \"EES\"");
    assert_exits(0, "mazeimg check small.txt --json");
    assert_contains(printed(),
                    "{\"grid\": \"square\", \"width\": 3, \"height\": 3, \"start\": [0, "
                    "0], \"end\": [0, 2], \"steps\": 8, "
                    "\"path\": \"EESSWNWS\", \"moves\": \"EESSWNWS\", \"route\": null, \"loops\": "
                    "0, \"dead_ends\": 2, "
                    "\"closed_cells\": 0, \"perfect\": true, \"difficulty\": 1.0, \"hash\": \"");
    assert_contains(printed(), "\"valid\": true, \"problems\": [], \"warnings\": []}");
    assert_exits(1, "head -n 3 small.txt | mazeimg check - --json");
    assert_contains(printed(), "\"start\": null, \"end\": null, \"steps\": null, \"path\": null");
    assert_contains(printed(), "\"valid\": false, \"problems\": [{\"code\": \"missing_end\"");
    assert_exits(1, "head -n 3 small.txt | mazeimg solve - --json");
    assert_contains(printed(), "{\"error\": {\"code\": \"no_ends\"");
    assert_exits(0, "head -n 3 small.txt | mazeimg render - --solved");
    assert_contains(complained(), "warning: the maze has no route to draw");
}

static void generate_writes_every_output_and_its_answer(void **state)
{
    (void)state;
    assert_exits(0,
                 ALIKE "mazeimg generate a.png a.hex a.SVG --answer --seed 3 && ls a* && mazeimg "
                       "render a.hex b.png --solved && alike b.png a-solved.png");
    assert_contains(printed(), "a-solved.SVG");
    assert_exits(0, "mazeimg generate --seed 3 | cmp - a.hex");
    assert_exits(0, "seed=$(mazeimg generate fresh.hex --json | sed 's/.*\"seed\": "
                    "\\([0-9]*\\).*/\\1/') && mazeimg generate --seed $seed | cmp - fresh.hex");
    assert_exits(1, "mazeimg generate | cmp - fresh.hex");
}

static void flags_override_the_config(void **state)
{
    (void)state;
    write_text("config.txt", "WIDTH=12\nHEIGHT=9\nENTRY=0,0\nEXIT=40,3\nOUTPUT_FILE=result."
                             "png\nPERFECT=False\nSEED=1\n");
    assert_exits(2, "mazeimg generate --config config.txt");
    assert_exits(0, "mazeimg generate --config config.txt --size 41x9 --perfect --json");
    assert_contains(printed(), "\"closed_cells\": 18, \"perfect\": true");
    assert_exits(0, "mazeimg check result.png");
    assert_exits(2, "mazeimg generate --config config.txt --end 3,0 config.txt");
    assert_contains(complained(), "would replace the input");
}

static void bad_command_lines_exit_2_and_say_why(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"mazeimg", "no command"},
        {"mazeimg sovle", "unknown command 'sovle'"},
        {"mazeimg solve", "a file name is missing"},
        {"mazeimg solve a b.png c", "'c' is one name too many"},
        {"mazeimg solve a --thresh 3", "did you mean --threshold"},
        {"mazeimg solve a --seed 3", "solve has no option '--seed'"},
        {"mazeimg solve a --start", "needs a value"},
        {"mazeimg solve a --raw=yes", "takes no value"},
        {"mazeimg solve a --start 3,4x", "--start needs X,Y"},
        {"mazeimg solve a --threshold 256", "from 0 to 255"},
        {"mazeimg solve a --solver best", "bfs|astar"},
        {"mazeimg solve a --path-color reddish", "CSS name"},
        {"mazeimg solve a out.xyz", "extension"},
        {"mazeimg solve a - --json", "standard output"},
        {"mazeimg generate --size -3x4", "WxH"},
        {"mazeimg generate --size 0x4", "too small"},
        {"mazeimg generate --grid circle --size 4x4", "rings"},
        {"mazeimg generate --braid nan", "from 0 to 1"},
        {"mazeimg generate --braid 0.5 --pacman", "exclude each other"},
        {"mazeimg generate x.png x-solved.png --answer", "twice"},
        {"mazeimg generate | mazeimg render - out.txt", "never writes a maze file"},
        {"mazeimg generate | mazeimg solve - --raw", "does not apply"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_exits(2, cases[i][0]);
        assert_contains(complained(), cases[i][1]);
    }
    assert_exits(2, "mazeimg solve a --nonsense --json");
    assert_contains(printed(), "{\"error\": {\"code\": \"bad_argument\"");
}

static void a_failed_write_leaves_the_earlier_file_whole(void **state)
{
    (void)state;
    assert_exits(0, "mkdir kept && echo earlier >kept/out.png && chmod 640 kept/out.png && ln -s "
                    "kept/out.png link.png");
    assert_exits(4, "(ulimit -f 1; mazeimg generate link.png --size 90x90)");
    assert_exits(0, "cat kept/out.png; ls -A kept");
    assert_string_equal(printed(), "earlier\nout.png\n");
    assert_exits(0, "mazeimg generate link.png && test -L link.png && stat -c %a kept/out.png");
    assert_string_equal(printed(), "640\n");
    assert_exits(4, "mazeimg generate absent/out.png");
    assert_contains(complained(), "absent/out.png: cannot be written: its folder does not exist");
    assert_exits(2, "mazeimg solve link.png kept/out.png");
    assert_exits(4, "mazeimg generate >&-");
}

static void an_interrupted_write_leaves_nothing_behind(void **state)
{
    (void)state;
    assert_exits(143, "mkdir busy; mazeimg generate busy/out.svg --size 900x900 --heat & "
                      "until ls -A busy | grep -q .; do :; done; kill -TERM $!; wait $!");
    assert_exits(0, "rmdir busy");
}

static void no_output_is_written_unless_all_can_be(void **state)
{
    (void)state;
    write_text("mine.txt", "# forgot --config\nWIDTH=3\n");
    assert_exits(2, "mazeimg generate first.hex mine.txt");
    assert_contains(complained(), "mine.txt is a config");
    assert_exits(3, "mazeimg generate first.hex huge.png --cell 9000");
    assert_exits(4, "mazeimg generate first.hex absent/maze.png");
    assert_exits(4, "mkdir folder.png; mazeimg generate first.hex folder.png");
    assert_exits(2, "mazeimg generate first.hex ./first.hex");
    assert_exits(0, "grep -q WIDTH mine.txt && ! test -e first.hex");
    assert_exits(3, "mazeimg check mine.txt");
    assert_contains(complained(), "this is a config");
}

static void a_solved_maze_file_stays_valid(void **state)
{
    (void)state;
    assert_exits(0, "mazeimg generate --pacman --seed 1 | mazeimg solve - - --format hex --solver "
                    "dfs --via 9,2 --end 3,3 | mazeimg check -");
}

static void links_and_devices_are_written_through(void **state)
{
    (void)state;
    assert_exits(0, "mkdir real && ln -s real/later.hex early.hex && mazeimg generate early.hex && "
                    "test -s real/later.hex");
    assert_exits(0, "mazeimg animate /dev/null --frames 2");
    assert_exits(2, "mazeimg generate /dev/fd/1 --json");
}

static void file_names_stay_text(void **state)
{
    (void)state;
    assert_exits(3, "mazeimg solve \"$(printf 'a\\033[31m\"\\377é.png')\" --json");
    assert_contains(complained(), "a\\x1B[31m\"\\xFFé.png: cannot be read");
    assert_contains(printed(), "a\\u001b[31m\\\"\\ufffdé.png");
    assert_exits(0, "mazeimg generate -- --odd.hex && mazeimg check -- --odd.hex");
}

static void an_endless_input_is_refused_at_once(void **state)
{
    (void)state;
    assert_exits(3, "mazeimg solve /dev/zero");
    assert_exits(3, "yes 9 | mazeimg check - --max-cells 1000");
}

static void large_mazes_need_no_deep_stack(void **state)
{
    (void)state;
    assert_exits(0, "ulimit -s 256; for g in dfs division; do mazeimg generate --size 500x500 "
                    "--generator $g | mazeimg check - || exit; done");
}

static void config_text_stays_text_and_never_reaches_an_svg(void **state)
{
    (void)state;
    write_text(
        "c.txt",
        "WIDTH=9\nHEIGHT=9\nENTRY=0,0\nEXIT=8,8\nOUTPUT_FILE=<b>\xC2\x9B%n.hex\nPERFECT=True\n"
        "SEED=<script>\n<b>\"\\%s\xC2\x9B=1\n");
    assert_exits(0, "mazeimg generate --config c.txt --json");
    assert_contains(complained(), "the key <b>\"\\%s\\xC2\\x9B means nothing");
    assert_contains(complained(), "wrote <b>\\xC2\\x9B%n.hex");
    assert_contains(printed(), "the key <b>\\\"\\\\%s\\u009b means nothing");
    assert_exits(0, "mazeimg generate --config c.txt '<b>.svg' '<b>.png' && "
                    "mazeimg solve '<b>.png' '<b>2.svg' && ! grep -e '<b' -e '<script' ./*.svg");
    assert_exits(0, "mazeimg batch \"$(printf 'a\"\\nb')\" --count 1 --json");
    assert_contains(printed(), "\"a\\\"\\nb/manifest.jsonl\"");
    assert_contains(complained(), "a\"\\x0Ab/manifest.jsonl");
}

static void a_hopeless_output_is_refused_before_the_maze_is_made(void **state)
{
    (void)state;
    assert_exits(3,
                 "ulimit -t 5; mazeimg generate a.png --size 8000x8000 --generator aldous-broder");
    assert_exits(3, "ulimit -t 5; mazeimg batch big --size 8000x8000 --generator aldous-broder");
    assert_exits(
        4, "ulimit -t 5; mazeimg animate no/a.gif --size 3000x3000 --generator aldous-broder");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(help_and_version_go_to_standard_output),
        cmocka_unit_test(a_picture_is_solved_and_reported_in_json),
        cmocka_unit_test(every_maze_on_a_page_is_solved_and_any_can_be_chosen),
        cmocka_unit_test(a_refusal_lists_candidates_and_points_may_be_names),
        cmocka_unit_test(a_picture_is_extracted_and_explained_also_on_failure),
        cmocka_unit_test(a_maze_file_is_solved_checked_and_described),
        cmocka_unit_test(generate_writes_every_output_and_its_answer),
        cmocka_unit_test(flags_override_the_config),
        cmocka_unit_test(bad_command_lines_exit_2_and_say_why),
        cmocka_unit_test(a_failed_write_leaves_the_earlier_file_whole),
        cmocka_unit_test(an_interrupted_write_leaves_nothing_behind),
        cmocka_unit_test(no_output_is_written_unless_all_can_be),
        cmocka_unit_test(a_solved_maze_file_stays_valid),
        cmocka_unit_test(links_and_devices_are_written_through),
        cmocka_unit_test(file_names_stay_text),
        cmocka_unit_test(an_endless_input_is_refused_at_once),
        cmocka_unit_test(large_mazes_need_no_deep_stack),
        cmocka_unit_test(config_text_stays_text_and_never_reaches_an_svg),
        cmocka_unit_test(a_hopeless_output_is_refused_before_the_maze_is_made),
    };
    return RUN_TESTS(tests);
}
