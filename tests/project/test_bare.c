/* The library without codecs or files, through the calls that a shell of another language needs. */
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

#include "mazeimg.h"

static mazeimg_recipe small_recipe(void)
{
    mazeimg_recipe recipe;
    mazeimg_recipe_init(&recipe, sizeof recipe);
    recipe.width = 9, recipe.height = 7, recipe.seed = 5;
    return recipe;
}

static void pixels_go_out_and_come_back_to_be_solved(void **state)
{
    (void)state;
    const mazeimg_recipe recipe = small_recipe();
    mazeimg_maze *maze = NULL, *extracted = NULL;
    mazeimg_picture *drawn = NULL, *copy = NULL;
    assert_false(mazeimg_maze_generate(NULL, &recipe, &maze));
    assert_false(mazeimg_maze_draw(NULL, maze, NULL, NULL, &drawn));
    const int32_t width = mazeimg_picture_width(drawn), height = mazeimg_picture_height(drawn);
    uint8_t *samples = calloc((size_t)width * (size_t)height, 4);
    mazeimg_picture_pixels(drawn, samples);
    assert_false(mazeimg_picture_from_pixels(NULL, samples, width, height, 4, &copy));
    assert_false(mazeimg_picture_extract(NULL, copy, NULL, &extracted));
    mazeimg_description before, after;
    assert_false(mazeimg_maze_describe(NULL, maze, &before, sizeof before));
    assert_false(mazeimg_maze_describe(NULL, extracted, &after, sizeof after));
    assert_int_equal(before.hash, after.hash);
    free(samples);
    mazeimg_picture_free(drawn), mazeimg_picture_free(copy);
    mazeimg_maze_free(maze), mazeimg_maze_free(extracted);
}

static void each_number_of_channels_has_its_meaning(void **state)
{
    (void)state;
    static const uint8_t given[] = {10, 20, 30, 40};
    static const uint8_t meant[][4] = {
        {10, 10, 10, 255}, {10, 10, 10, 20}, {10, 20, 30, 255}, {10, 20, 30, 40}};
    mazeimg_picture *picture = NULL;
    for (int32_t channels = 1; channels <= 4; channels++) {
        uint8_t back[4];
        assert_false(mazeimg_picture_from_pixels(NULL, given, 1, 1, channels, &picture));
        mazeimg_picture_pixels(picture, back);
        assert_memory_equal(back, meant[channels - 1], sizeof back);
        mazeimg_picture_free(picture);
    }
    assert_int_equal(mazeimg_picture_from_pixels(NULL, given, 1, 1, 5, &picture),
                     MAZEIMG_BAD_ARGUMENT);
    assert_int_equal(mazeimg_picture_from_pixels(NULL, given, 1 << 20, 1 << 20, 1, &picture),
                     MAZEIMG_TOO_LARGE);
}

static void light_walls_on_nothing_have_a_dark_background(void **state)
{
    (void)state;
    for (int wall = 0; wall <= 255; wall += 255) {
        mazeimg_picture *picture = NULL;
        const uint8_t samples[] = {(uint8_t)wall, 255, 0, 0};
        assert_false(mazeimg_picture_from_pixels(NULL, samples, 2, 1, 2, &picture));
        assert_int_equal(mazeimg_picture_background(picture), wall ? 0x000000 : 0xFFFFFF);
        mazeimg_picture_free(picture);
    }
}

static void most_formats_work_and_the_rest_says_why_not(void **state)
{
    (void)state;
    const mazeimg_recipe recipe = small_recipe();
    mazeimg_context *context = mazeimg_context_new();
    mazeimg_maze *maze = NULL, *back = NULL;
    void *data = NULL;
    size_t size = 0;
    assert_false(mazeimg_maze_generate(context, &recipe, &maze));
    assert_false(
        mazeimg_maze_save_memory(context, maze, NULL, NULL, MAZEIMG_FORMAT_HEX, &data, &size));
    assert_false(mazeimg_maze_load_memory(context, data, size, &back));
    free(data);
    assert_false(
        mazeimg_maze_save_memory(context, back, NULL, NULL, MAZEIMG_FORMAT_PNG, &data, &size));
    assert_memory_equal(data, "\x89PNG", 4);
    free(data);
    assert_true(
        mazeimg_maze_save_memory(context, back, NULL, NULL, MAZEIMG_FORMAT_GIF, &data, &size));
    assert_non_null(strstr(mazeimg_context_message(context), "no codecs"));
    assert_true(mazeimg_maze_save(context, back, NULL, NULL, "a.svg", MAZEIMG_FORMAT_AUTO));
    assert_non_null(strstr(mazeimg_context_message(context), "no files"));
    mazeimg_maze_free(maze), mazeimg_maze_free(back);
    mazeimg_context_free(context);
}

static bool count_frame(void *user, const mazeimg_picture *frame, int32_t index)
{
    int32_t *count = user;
    assert_int_equal(index, (*count)++);
    assert_true(mazeimg_picture_width(frame) > 9);
    return index < 9;
}

static void frames_go_to_a_callback_that_can_stop_them(void **state)
{
    (void)state;
    const mazeimg_recipe recipe = small_recipe();
    mazeimg_animation animation;
    mazeimg_animation_init(&animation, sizeof animation);
    assert_int_equal(mazeimg_recipe_animate(NULL, &recipe, NULL, NULL, &animation, NULL, NULL, 0),
                     MAZEIMG_BAD_ARGUMENT);
    for (animation.frames = 6; animation.frames <= 12; animation.frames += 6) {
        int32_t count = 0;
        animation.on_frame = count_frame, animation.frame_user = &count;
        assert_int_equal(
            mazeimg_recipe_animate(NULL, &recipe, NULL, NULL, &animation, NULL, NULL, 0),
            animation.frames == 6 ? MAZEIMG_OK : MAZEIMG_CANCELLED);
        assert_int_equal(count, animation.frames == 6 ? 6 : 10);
    }
}

typedef struct {
    uint64_t of_kind[MAZEIMG_STEP_CLEAR + 1];
    mazeimg_point last_visit;
} step_tally;

static void count_step(void *user, mazeimg_step_kind kind, const mazeimg_point *at,
                       const mazeimg_point *from)
{
    step_tally *tally = user;
    tally->of_kind[kind]++;
    assert_true(abs(at->x - from->x) + abs(at->y - from->y) <= 1);
    if (kind == MAZEIMG_STEP_VISIT) tally->last_visit = *at;
}

static void steps_go_to_a_callback(void **state)
{
    (void)state;
    const mazeimg_recipe recipe = small_recipe();
    mazeimg_context *context = mazeimg_context_new();
    mazeimg_maze *maze = NULL;
    mazeimg_picture *picture = NULL;
    mazeimg_route *routes[2] = {NULL, NULL};
    step_tally tally = {0};
    mazeimg_context_on_step(context, count_step, &tally);
    assert_false(mazeimg_maze_generate(context, &recipe, &maze));
    assert_int_equal(tally.of_kind[MAZEIMG_STEP_CARVE], 9 * 7 - 1);
    assert_false(mazeimg_maze_solve(context, maze, NULL, &routes[0]));
    assert_true(tally.last_visit.x == 8 && tally.last_visit.y == 6);
    assert_false(mazeimg_maze_draw(context, maze, NULL, NULL, &picture));
    assert_false(mazeimg_picture_solve(context, picture, NULL, &routes[1]));
    assert_int_equal(tally.of_kind[MAZEIMG_STEP_VISIT],
                     mazeimg_route_visited(routes[0]) + mazeimg_route_visited(routes[1]));
    mazeimg_route_free(routes[0]), mazeimg_route_free(routes[1]);
    mazeimg_picture_free(picture), mazeimg_maze_free(maze);
    mazeimg_context_free(context);
}

static void names_lead_back_to_their_values(void **state)
{
    (void)state;
    mazeimg_enum which = MAZEIMG_ENUM_STATUS;
    for (int32_t count; (count = mazeimg_enum_count(which)) > 0; which++) {
        for (int32_t value = 0; value < count; value++)
            assert_int_equal(mazeimg_enum_value(which, mazeimg_enum_name(which, value)), value);
        assert_true(!mazeimg_enum_name(which, -1) && mazeimg_enum_value(which, "") == -1);
    }
    assert_true(which > MAZEIMG_ENUM_STEP_KIND);
    assert_int_equal(mazeimg_enum_value(MAZEIMG_ENUM_GRID, "Circle"), MAZEIMG_GRID_CIRCLE);
    assert_string_equal(mazeimg_enum_name(MAZEIMG_ENUM_STATUS, MAZEIMG_EXHAUSTED), "exhausted");
}

static void options_that_were_only_zeroed_are_refused(void **state)
{
    (void)state;
    mazeimg_context *context = mazeimg_context_new();
    mazeimg_maze *maze = NULL;
    assert_int_equal(
        mazeimg_maze_generate(context, &(mazeimg_recipe){.width = 3, .height = 3}, &maze),
        MAZEIMG_BAD_ARGUMENT);
    assert_non_null(strstr(mazeimg_context_message(context), "mazeimg_recipe_init"));
    assert_null(maze);
    mazeimg_context_free(context);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pixels_go_out_and_come_back_to_be_solved),
        cmocka_unit_test(each_number_of_channels_has_its_meaning),
        cmocka_unit_test(light_walls_on_nothing_have_a_dark_background),
        cmocka_unit_test(most_formats_work_and_the_rest_says_why_not),
        cmocka_unit_test(frames_go_to_a_callback_that_can_stop_them),
        cmocka_unit_test(steps_go_to_a_callback),
        cmocka_unit_test(names_lead_back_to_their_values),
        cmocka_unit_test(options_that_were_only_zeroed_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
