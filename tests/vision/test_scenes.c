/* Solving seeded scenes whose answers are known. None of these seeds is one that the scores are
 * fitted to. Each kind needs some stage of the pipeline, and fails without it. */
#include "scenes/scenes.h"
#include "support/answer_key.h"

enum { FIRST_SEED = 5000000, TRIALS = 5, MIXED_SCENES = 120 };

typedef enum { RIGHT, REFUSED, WRONG_WITH_WARNING, SILENTLY_WRONG, OUTCOMES } outcome;

static mazeimg_status status_wanted(const test_scene *drawn)
{
    if (drawn->count == 0) return MAZEIMG_NO_MAZE;
    return drawn->answers[0].hides_ends     ? MAZEIMG_NO_ENDS
           : is_blocked(&drawn->answers[0]) ? MAZEIMG_NO_ROUTE
                                            : MAZEIMG_OK;
}

static bool casts_doubt(const char *warnings)
{
    return *warnings && (strncmp(warnings, "already_solved", strlen("already_solved")) != 0);
}

/* A scene's answer knows nothing of the passages under its bridges. */
static bool joins_ends_of_weave(const test_scene *drawn, const mazeimg_route *route)
{
    size_t count = 0;
    const point *points = mazeimg_route_points(route, &count);
    for (size_t i = 0; drawn->kind.style == STYLE_WEAVE && i < drawn->count; i++)
        if (are_the_ends(&drawn->answers[i], project(&drawn->to_page, centre_of(points[0])),
                         project(&drawn->to_page, centre_of(points[count - 1])), USUAL_SLACK))
            return mazeimg_route_bridges(route) > 0;
    return false;
}

/* A page is right only if all its mazes are. */
static outcome solve_scene(const test_scene *drawn)
{
    const mazeimg_status wanted = status_wanted(drawn);
    mazeimg_solve_options options = default_search();
    mazeimg_reading *reading = NULL;
    assert_ok(mazeimg_picture_read(test_context, &drawn->picture, NULL, &reading));
    const size_t count = mazeimg_reading_count(reading);
    outcome result = count < drawn->count ? REFUSED : RIGHT;
    for (options.maze = 1; options.maze <= max_size(count, 1); options.maze++) {
        mazeimg_route *route = NULL;
        const mazeimg_status status =
            mazeimg_reading_solve(test_context, reading, &options, &route);
        const char *warnings = take_warnings();
        const bool is_woven = route && joins_ends_of_weave(drawn, route);
        if (!is_woven && status != wanted && result == RIGHT) result = REFUSED;
        if (!is_woven && route && (wanted != MAZEIMG_OK || fault_in_route(drawn, route)))
            result = casts_doubt(warnings) ? WRONG_WITH_WARNING : SILENTLY_WRONG;
        mazeimg_route_free(route);
    }
    mazeimg_reading_free(reading);
    return result;
}

/* These are refused about as often as they are solved. */
static bool is_hard(scene_kind kind)
{
    return kind.style == STYLE_SPARSE || kind.ends == SHOWN_BY_BALL_AND_CENTRE ||
           kind.ends == SHOWN_BY_BALL_AND_GOAL;
}

/* All but one must be right, or two of a hard kind, and none silently wrong. */
static void assert_kind_is_read(scene_kind kind)
{
    int counts[OUTCOMES] = {0};
    for (uint64_t seed = FIRST_SEED; seed < FIRST_SEED + TRIALS; seed++) {
        test_scene drawn;
        make_scene(&drawn, kind, seed);
        const outcome result = solve_scene(&drawn);
        if (result != RIGHT) keep_failure(&drawn.picture);
        counts[result]++;
        test_scene_release(&drawn);
    }
    if (counts[RIGHT] < (is_hard(kind) ? 2 : TRIALS - 1) || counts[SILENTLY_WRONG])
        give_up("style %d, ends %d, setting %d: %d of %d right, %d silently wrong", kind.style,
                kind.ends, kind.setting, counts[RIGHT], TRIALS, counts[SILENTLY_WRONG]);
}

static void every_style_is_read(void **state)
{
    (void)state;
    for (scene_style style = STYLE_LINES; style < STYLE_COUNT; style++)
        assert_kind_is_read((scene_kind){style,
                                         style == STYLE_FIELD       ? SHOWN_BY_MARKS
                                         : style == STYLE_OCCUPANCY ? SHOWN_NOT
                                                                    : SHOWN_BY_GAPS,
                                         SETTING_BARE, true});
}

static void every_way_of_showing_the_ends_is_understood(void **state)
{
    (void)state;
    for (scene_ends ends = SHOWN_BY_POINTERS; ends < SHOWN_COUNT; ends++)
        assert_kind_is_read((scene_kind){STYLE_LINES, ends, SETTING_BARE, true});
    assert_kind_is_read(
        (scene_kind){STYLE_OTHER_GRID, SHOWN_BY_GAP_AND_CENTRE, SETTING_BARE, true});
}

static void every_setting_is_seen_through(void **state)
{
    (void)state;
    for (scene_setting setting = SETTING_WORKSHEET; setting < SETTING_COUNT; setting++)
        assert_kind_is_read(
            (scene_kind){setting == SETTING_DARK_GROUND ? STYLE_BLOCKS : STYLE_LINES, SHOWN_BY_GAPS,
                         setting, true});
    assert_kind_is_read((scene_kind){STYLE_GRIDDED, SHOWN_BY_GAPS, SETTING_PHOTO, true});
}

/* A maze of lines or blocks, or none, with usual ends and in a usual setting. */
static bool is_usual(scene_kind kind)
{
    return (kind.style < STYLE_SPARSE || kind.style == STYLE_NO_MAZE) &&
           kind.ends < SHOWN_BY_BALL_AND_CENTRE && kind.setting < SETTING_PLOT;
}

static void mixed_scenes_are_mostly_right_and_seldom_silently_wrong(void **state)
{
    (void)state;
    int counts[2][OUTCOMES] = {{0}}, totals[2] = {0};
    for (uint64_t seed = FIRST_SEED; seed < FIRST_SEED + MIXED_SCENES; seed++) {
        test_scene drawn;
        make_scene(&drawn, random_kind(seed), seed);
        counts[is_usual(drawn.kind)][solve_scene(&drawn)]++;
        totals[is_usual(drawn.kind)]++;
        test_scene_release(&drawn);
    }
    for (size_t usual = 0; usual < 2; usual++)
        print_message("%s: %d of %d right, %d silently wrong\n", usual ? "usual" : "harder",
                      counts[usual][RIGHT], totals[usual], counts[usual][SILENTLY_WRONG]);
    require(10 * counts[true][RIGHT] >= 7 * totals[true] &&
            10 * counts[false][RIGHT] >= 4 * totals[false]);
    require(counts[true][SILENTLY_WRONG] + counts[false][SILENTLY_WRONG] <= MIXED_SCENES / 40);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_style_is_read),
        cmocka_unit_test(every_way_of_showing_the_ends_is_understood),
        cmocka_unit_test(every_setting_is_seen_through),
        cmocka_unit_test(mixed_scenes_are_mostly_right_and_seldom_silently_wrong),
    };
    return RUN_TESTS(tests);
}
