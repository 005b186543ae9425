/* What a newcomer is told: suggestions that work, causes that were seen, and pictures to look at.
 */
#include "support/fixtures.h"
#include "support/shell.h"

/* Runs each suggestion that solving a file prints, and then prints how many there were. */
#define FOLLOW                                                                                     \
    "follow() { mazeimg solve \"$@\" 2>said && return 9; "                                         \
    "sed -n 's/.*; try \\(.*\\) (.*/\\1/p' said | sed 's/, or /\\n/g' >tips; "                     \
    "while read -r tip; do mazeimg solve \"$@\" $tip || return 8; done <tips; wc -l <tips; }; "

static void save(image *picture, const char *path)
{
    assert_ok(mazeimg_picture_save(test_context, picture, path, MAZEIMG_FORMAT_AUTO));
    mazeimg_picture_free(picture);
}

/* 12x12 cells of 20 px, from 20,20. */
static image *plain_maze(void)
{
    assert_exits(0,
                 "mazeimg generate m.png --size 12 --seed 1 --cell 20 --wall-width 2 --margin 20");
    return loaded("m.png");
}

static void every_suggestion_gives_a_route(void **state)
{
    (void)state;
    image *open = plain_maze(), *closed = plain_maze();
    const rect gaps[] = {{20, 162, 2, 18}, {260, 102, 2, 18}, {142, 20, 18, 2}, {102, 260, 18, 2}};
    for (size_t i = 0; i < COUNT_OF(gaps); i++)
        fill(open, gaps[i], white);
    fill(closed, (rect){20, 20, 242, 2}, black);
    fill(closed, (rect){20, 260, 242, 2}, black);
    save(open, "open.png");
    save(closed, "closed.png");
    assert_exits(0, FOLLOW "follow open.png");
    assert_int_equal(strtol(printed(), NULL, 10), 3);
    assert_exits(0, FOLLOW "follow closed.png");
    assert_in_range(strtol(printed(), NULL, 10), 1, 3);
    assert_exits(0, FOLLOW "follow closed.png --start 31,31 && ! grep -e --start tips");
    assert_in_range(strtol(printed(), NULL, 10), 1, 3);
}

static void a_threshold_comes_with_its_number_and_only_if_it_helps(void **state)
{
    (void)state;
    image *blocked = plain_maze(), *smudged = plain_maze();
    fill(blocked, (rect){20, 140, 242, 2}, black);
    for (int32_t x = 20; x < 262; x++)
        if (same_color(image_color(smudged, x, 140), white))
            fill(smudged, (rect){x, 140, 1, 2}, rgba_grey(90));
    save(blocked, "blocked.png");
    save(smudged, "smudged.png");
    assert_exits(1, "mazeimg solve blocked.png");
    assert_contains(complained(), "walls block every way; --explain FILE");
    assert_exits(0, FOLLOW "follow smudged.png --threshold 200 && cat tips");
    assert_contains(printed(), "1\n--threshold 63\n");
}

/* Upright passages that go under level ones. */
static void a_weave_is_refused_for_its_bridges_whatever_ends_are_given(void **state)
{
    (void)state;
    image *weave = blank_picture(340, 340, white);
    for (int32_t level = 0; level < 2; level++) {
        for (int32_t at = 50; at < 290; at += 72) {
            const rect passage = level ? (rect){20, at, 300, 24} : (rect){at, 20, 24, 300};
            fill(weave, passage, black);
            fill(weave, rect_grown(passage, -2), white);
        }
    }
    save(weave, "weave.png");
    assert_exits(1, "mazeimg solve weave.png");
    assert_contains(complained(), "cross by bridges");
    assert_exits(1, "mazeimg solve weave.png --start 62,30 --end 278,310");
    assert_contains(complained(), "cross by bridges");
    assert_null(strstr(complained(), "try"));
}

static void a_maze_that_is_only_in_pieces_has_no_bridges(void **state)
{
    (void)state;
    image *picture = plain_maze();
    for (int32_t at = 100; at < 200; at += 80) {
        fill(picture, (rect){20, at, 242, 2}, black);
        fill(picture, (rect){at, 20, 2, 242}, black);
    }
    save(picture, "pieces.png");
    assert_exits(1, "mazeimg solve pieces.png; mazeimg solve pieces.png --start 31,31 --end "
                    "251,251 2>&1 | grep bridge");
    assert_null(strstr(complained(), "bridge"));
    assert_exits(0, "for seed in 1 2 3 4 5 6; do mazeimg generate 42.png --size 9x9 --pattern 42 "
                    "--seed $seed && "
                    "mazeimg solve 42.png --start 38,38 --end 294,294 || exit; done");
}

static void a_slip_gets_the_command_or_option_that_was_meant(void **state)
{
    (void)state;
    static const char *const slips[][2] = {
        {"mazeimg config.txt", "mazeimg generate --config config.txt"},
        {"mazeimg mine.txt", "mazeimg generate --config mine.txt"},
        {"mazeimg \"it's; a.png\"", "mazeimg solve 'it'\\''s; a.png'"},
        {"mazeimg generate --width 9", "did you mean --size WxH?"},
        {"mazeimg generate --algorithm=prim", "did you mean --generator dfs|"},
        {"mazeimg solve a.png --algorithm astar", "did you mean --solver bfs|"},
        {"mazeimg solve a.png --color blue", "did you mean --path-color COLOR?"},
        {"mazeimg generate --generator dfs,prim", "'mazeimg animate' shows several"},
    };
    write_text("mine.txt",
               "WIDTH=9\nHEIGHT=7\nENTRY=0,0\nEXIT=8,6\nOUTPUT_FILE=m.txt\nPERFECT=True\n");
    for (size_t i = 0; i < COUNT_OF(slips); i++) {
        assert_exits(2, slips[i][0]);
        assert_contains(complained(), slips[i][1]);
    }
    assert_exits(0, "mazeimg generate - | mazeimg solve -");
    assert_contains(complained(), "to get the picture, add a name");
    assert_exits(0, "mazeimg solve --help >help && [ $(wc -l <help) -le 50 ] && head -16 help | "
                    "grep -e --explain");
}

static void a_tiny_picture_is_enlarged_to_be_seen(void **state)
{
    (void)state;
    assert_exits(0, "mazeimg generate t.png --size 9x7 --blocks --seed 1 && "
                    "mazeimg solve t.png a.png --fit 380x300 --explain e.png && "
                    "mazeimg solve t.png b.png --fit 380x400 --title Tiny && "
                    "mazeimg animate f%d.png --from t.png --frames 2 --fit 380x400 --title Tiny");
    image *tiny = loaded("t.png"), *answer = loaded("a.png"), *seen = loaded("e.png"),
          *titled = loaded("b.png"), *frame = loaded("f1.png");
    require(answer->width == 380 && answer->height == 300 && seen->width >= 600);
    assert_int_equal(count_color(answer, black), 400 * count_color(tiny, black));
    require(same_color(image_color(answer, 30, 30), red) &&
            same_color(image_color(answer, 22, 30), white));
    require(titled->height == 400 && frame->width == 380 && frame->height == 400);
    require(count_color(titled, white) > count_color(answer, white));
    require(same_color(image_color(titled, 30, 110), red) &&
            same_color(image_color(frame, 30, 110), red));
    image *all[] = {tiny, answer, seen, titled, frame};
    for (size_t i = 0; i < COUNT_OF(all); i++)
        mazeimg_picture_free(all[i]);
    assert_exits(3, "mazeimg solve t.png a.png --fit 90000x90000");
    assert_exits(2, "mazeimg solve t.png a.png --fit 300x5 --title Tiny");
}

static void an_option_with_no_effect_is_named(void **state)
{
    (void)state;
    assert_exits(0, "mazeimg generate m.png m.csv --seed 1 && mazeimg solve m.csv a.png 2>said && "
                    "! grep warning said");
    assert_exits(0,
                 "for o in wall-width=3 marks=words caption=Hi start-image=m.png end-image=m.png "
                 "floor-color=none; do mazeimg solve m.csv o.png --$o 2>&1 | "
                 "grep -e \"--${o%=*} has no effect\" || exit; done");
    assert_exits(0, "for job in 'generate h.png' 'batch h --count 1'; do "
                    "mazeimg $job --hint 25% 2>&1 | grep 'add --solved' || exit; done");
    assert_exits(1, "mazeimg generate s.png --hint 25% --solved 2>&1 | grep warning");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_suggestion_gives_a_route),
        cmocka_unit_test(a_threshold_comes_with_its_number_and_only_if_it_helps),
        cmocka_unit_test(a_weave_is_refused_for_its_bridges_whatever_ends_are_given),
        cmocka_unit_test(a_maze_that_is_only_in_pieces_has_no_bridges),
        cmocka_unit_test(a_slip_gets_the_command_or_option_that_was_meant),
        cmocka_unit_test(a_tiny_picture_is_enlarged_to_be_seen),
        cmocka_unit_test(an_option_with_no_effect_is_named),
    };
    return RUN_TESTS(tests);
}
