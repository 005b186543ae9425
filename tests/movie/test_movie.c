/* Animations. GIFs are written with giflib and read back here with stb_image. */
#include <sys/stat.h>

#ifndef __clang_analyzer__
#define STB_IMAGE_IMPLEMENTATION
#endif
#define STBI_ONLY_GIF
#define STBI_NO_STDIO
#include <stb_image.h>

#include "movie/frame_names.h"
#include "support/fixtures.h"

typedef struct {
    uint8_t *pixels;
    int *milliseconds;
    int width, height, frames;
} reel;

static reel read_gif(const char *path)
{
    const bytes file = read_bytes(path);
    reel gif = {0};
    int channels = 0;
    gif.pixels = stbi_load_gif_from_memory(file.data, (int)file.size, &gif.milliseconds, &gif.width,
                                           &gif.height, &gif.frames, &channels, sizeof(rgba));
    require(gif.pixels && gif.milliseconds);
    return gif;
}

static image frame_of(const reel *gif, int frame)
{
    const size_t stride = (size_t)gif->width * sizeof(rgba);
    return (image){gif->width, gif->height, DEPTH_RGBA, stride,
                   .pixels = gif->pixels + (size_t)frame * stride * (size_t)gif->height};
}

static void release_reel(reel *gif)
{
    free(gif->pixels);
    free(gif->milliseconds);
}

static mazeimg_animation of_frames(int32_t frames)
{
    mazeimg_animation animation;
    mazeimg_animation_init(&animation, sizeof animation);
    animation.frames = frames;
    return animation;
}

/* Compares out.gif, which opens on its last frame, with frames/NNN.png, and returns how many frames
 * differ from the one before. */
static int assert_same_frames(int count)
{
    reel gif = read_gif("out.gif");
    assert_int_equal(gif.frames, count);
    int moving = 0;
    for (int i = 0; i < count; i++) {
        char name[32];
        snprintf(name, sizeof name, "frames/%03d.png", i);
        image *png = loaded(name);
        const image frame = frame_of(&gif, (i + 1) % count), before = frame_of(&gif, i ? i : 1);
        assert_int_equal(largest_difference(&frame, png), 0);
        moving += largest_difference(&frame, &before) > 0;
        if (i + 1 == count) require(count_color(png, red) > 50);
        mazeimg_picture_free(png);
    }
    release_reel(&gif);
    return moving;
}

static void the_gif_and_the_frames_have_the_same_pixels(void **state)
{
    (void)state;
    const mazeimg_animation animation = of_frames(20);
    for (unsigned i = 0; i < GENERATOR_KINDS + 2 * GRID_KINDS; i++) {
        mazeimg_recipe recipe = recipe_for(
            i < GENERATOR_KINDS ? MAZEIMG_GRID_SQUARE : (mazeimg_grid)(i % GRID_KINDS), 7, 5, i);
        recipe.generator =
            (mazeimg_generator)(i < GENERATOR_KINDS ? i : i % MAZEIMG_GENERATOR_ELLER);
        mazeimg_solve_options search = default_search();
        search.solver = (mazeimg_solver)(i % SOLVER_KINDS);
        search.via = &(point){2, 3};
        search.via_count = i % 2;
        mazeimg_style style = default_style();
        style.theme = (mazeimg_theme)(i / 2 % THEME_KINDS);
        style.cell = 16;
        assert_ok(mazeimg_recipe_animate(test_context, &recipe, &search, &style, &animation,
                                         "out.gif", NULL, 0));
        assert_ok(mazeimg_recipe_animate(test_context, &recipe, &search, &style, &animation,
                                         "frames/%03d.png", NULL, 0));
        assert_in_range(assert_same_frames(20), 12, 16);
    }
}

static void a_picture_is_flooded(void **state)
{
    (void)state;
    const mazeimg_recipe recipe = recipe_for(MAZEIMG_GRID_HEXAGON, 6, 6, 1);
    const mazeimg_animation animation = of_frames(20);
    maze *board = generated(&recipe);
    image *picture = rendered(board, NULL, NULL);
    assert_ok(
        mazeimg_picture_animate(test_context, picture, NULL, NULL, &animation, "out.gif", NULL, 0));
    assert_ok(mazeimg_picture_animate(test_context, picture, NULL, NULL, &animation,
                                      "frames/%03d.png", NULL, 0));
    assert_in_range(assert_same_frames(20), 14, 16);
    image *last = loaded("frames/019.png");
    require(count_color(last, black) > count_color(picture, black) * 99 / 100);
    require(count_color(last, white) < count_color(picture, white) * 3 / 4);
    mazeimg_picture_free(last), mazeimg_picture_free(picture);
    mazeimg_maze_free(board);
}

/* So each wall was erased cleanly, and no neighbour's end with it. */
static void carving_ends_on_the_still_picture(void **state)
{
    (void)state;
    mazeimg_animation animation = of_frames(7);
    animation.show_solving = false;
    animation.once = true;
    for (unsigned i = 0; i < GENERATOR_KINDS + 2 * GRID_KINDS; i++) {
        mazeimg_recipe recipe = recipe_for(
            i < GENERATOR_KINDS ? MAZEIMG_GRID_SQUARE : (mazeimg_grid)(i % GRID_KINDS), 10, 7, i);
        recipe.generator =
            (mazeimg_generator)(i % GENERATOR_KINDS %
                                (i < GENERATOR_KINDS ? GENERATOR_KINDS : MAZEIMG_GENERATOR_ELLER));
        recipe.loops = i % 3 ? MAZEIMG_LOOPS_NONE : MAZEIMG_LOOPS_PACMAN;
        recipe.pattern =
            i < GENERATOR_KINDS && i % 2 == 0 ? MAZEIMG_PATTERN_42 : MAZEIMG_PATTERN_NONE;
        mazeimg_style style = default_style();
        style.cell = 14;
        style.blocks = i < GENERATOR_KINDS && i % 3 == 0;
        assert_ok(mazeimg_recipe_animate(test_context, &recipe, NULL, &style, &animation, "out.gif",
                                         NULL, 0));
        maze *board = generated(&recipe);
        image *still = rendered(board, NULL, &style);
        reel gif = read_gif("out.gif");
        const image last = frame_of(&gif, 6);
        /* The palette has few shades for the soft edge of a circle's start mark. */
        assert_in_range(largest_difference(&last, still), 0,
                        recipe.grid == MAZEIMG_GRID_CIRCLE ? 64 : 0);
        release_reel(&gif);
        mazeimg_picture_free(still);
        mazeimg_maze_free(board);
    }
}

static void frames_are_exact_and_durations_are_met(void **state)
{
    (void)state;
    static const double timings[][2] = {{25, 10},   {50, 0.51}, {30, 2},
                                        {7.5, 3.3}, {49, 1},    {1, 0.2}};
    const mazeimg_recipe recipe = recipe_for(MAZEIMG_GRID_SQUARE, 2, 2, 1);
    for (size_t i = 0; i < 2 * COUNT_OF(timings); i++) {
        mazeimg_animation animation = of_frames(i % 2 ? MAZEIMG_AUTO : (int32_t)(i * i + 1));
        animation.fps = timings[i / 2][0];
        animation.duration = timings[i / 2][1];
        mazeimg_movie movie;
        assert_ok(mazeimg_recipe_animate(test_context, &recipe, NULL, NULL, &animation, "out.gif",
                                         &movie, sizeof movie));
        reel gif = read_gif("out.gif");
        double seconds = 0;
        for (int frame = 0; frame < gif.frames; frame++) {
            require(gif.milliseconds[frame] >= 20);
            seconds += gif.milliseconds[frame] / 1000.0;
        }
        require(i % 2 ? fabs(seconds - animation.duration) <= 1 / animation.fps
                      : gif.frames == animation.frames);
        require(movie.frames == gif.frames && movie.steps == 2 &&
                fabs(movie.duration - seconds) < 0.01);
        release_reel(&gif);
    }
}

static void the_hold_shows_the_last_frame_and_once_does_not_loop(void **state)
{
    (void)state;
    const mazeimg_recipe recipe = recipe_for(MAZEIMG_GRID_SQUARE, 6, 6, 1);
    mazeimg_animation animation = of_frames(30);
    animation.hold = 0.4;
    for (int once = 0; once < 2; once++, animation.once = true) {
        assert_ok(mazeimg_recipe_animate(test_context, &recipe, NULL, NULL, &animation, "out.gif",
                                         NULL, 0));
        reel gif = read_gif("out.gif");
        const int opening = once ? 0 : 3; /* a third of the hold, which a loop has at its start */
        const image first = frame_of(&gif, 0), moving = frame_of(&gif, 19 + opening),
                    held = frame_of(&gif, 20 + opening), last = frame_of(&gif, 29);
        assert_int_equal(largest_difference(&first, &last) == 0, !once);
        require(largest_difference(&moving, &last) > 0 && largest_difference(&held, &last) == 0);
        assert_int_equal(bytes_match(read_bytes("out.gif"), 13 + 64 * 3 + 3, "NETSCAPE2.0"), !once);
        release_reel(&gif);
    }
}

static void a_dark_flood_stays_bright_enough_to_see(void **state)
{
    (void)state;
    const mazeimg_recipe recipe = recipe_for(MAZEIMG_GRID_SQUARE, 20, 1, 1);
    const mazeimg_animation animation = of_frames(1);
    mazeimg_style style = default_style();
    style.theme = MAZEIMG_THEME_DARK, style.cell = 30, style.margin = 10;
    assert_ok(mazeimg_recipe_animate(test_context, &recipe, NULL, &style, &animation, "dark%d.png",
                                     NULL, 0));
    image *last = loaded("dark0.png");
    for (int32_t x = 25; x < 610; x += 30)
        require(rgba_luma(image_color(last, x, 15)) > rgba_luma(image_color(last, 0, 0)) + 30);
    mazeimg_picture_free(last);
}

static void impossible_timings_are_refused(void **state)
{
    (void)state;
    mazeimg_animation animation = of_frames(MAZEIMG_MAX_FRAMES + 1);
    assert_fails(
        mazeimg_recipe_animate(test_context, NULL, NULL, NULL, &animation, "no.gif", NULL, 0),
        MAZEIMG_TOO_LARGE, "100000");
    animation.frames = 10;
    animation.hold = 1;
    assert_fails(
        mazeimg_recipe_animate(test_context, NULL, NULL, NULL, &animation, "no.gif", NULL, 0),
        MAZEIMG_BAD_ARGUMENT, "hold");
    animation.fps = 51;
    assert_fails(
        mazeimg_recipe_animate(test_context, NULL, NULL, NULL, &animation, "no.gif", NULL, 0),
        MAZEIMG_BAD_ARGUMENT, "0.1..50");
    struct stat facts;
    require(stat("no.gif", &facts) != 0);
}

static void a_frame_pattern_is_only_ever_text(void **state)
{
    (void)state;
    static const char *const good[][2] = {{"%d.png", "7.png"},
                                          {"a/100%%-%04d%%.PNG", "a/100%-0007%.PNG"}};
    static const char *const bad[] = {"%s.png",   "%n%d.png", "%d%d.png", "a.png",
                                      "%d/a.png", "%d.jpg",   "%4d.png",  "%099d.png",
                                      "%",        "%0",       ""};
    frame_names names;
    for (size_t i = 0; i < COUNT_OF(good); i++) {
        assert_ok(parse_frame_pattern(test_context, good[i][0], &names));
        assert_string_equal(frame_name(&names, 7), good[i][1]);
        frame_names_release(&names);
    }
    for (size_t i = 0; i < COUNT_OF(bad); i++) {
        assert_fails(parse_frame_pattern(test_context, bad[i], &names), MAZEIMG_BAD_ARGUMENT,
                     "frames/%04d.png");
        frame_names_release(&names);
    }
}

static void frames_of_an_earlier_run_get_a_warning(void **state)
{
    (void)state;
    mazeimg_animation animation = of_frames(5);
    assert_ok(mazeimg_recipe_animate(test_context, NULL, NULL, NULL, &animation, "a/b/%02d.png",
                                     NULL, 0));
    take_warnings();
    animation.frames = 3;
    assert_ok(mazeimg_recipe_animate(test_context, NULL, NULL, NULL, &animation, "a/b/%02d.png",
                                     NULL, 0));
    assert_contains(take_warnings(), "stale_frames: 2 later frames from a/b/03.png on");
    animation.input = "a/b/../b/02.png";
    assert_fails(
        mazeimg_recipe_animate(test_context, NULL, NULL, NULL, &animation, "a/b/%02d.png", NULL, 0),
        MAZEIMG_BAD_ARGUMENT, "replace the input");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_gif_and_the_frames_have_the_same_pixels),
        cmocka_unit_test(a_picture_is_flooded),
        cmocka_unit_test(carving_ends_on_the_still_picture),
        cmocka_unit_test(frames_are_exact_and_durations_are_met),
        cmocka_unit_test(the_hold_shows_the_last_frame_and_once_does_not_loop),
        cmocka_unit_test(a_dark_flood_stays_bright_enough_to_see),
        cmocka_unit_test(impossible_timings_are_refused),
        cmocka_unit_test(a_frame_pattern_is_only_ever_text),
        cmocka_unit_test(frames_of_an_earlier_run_get_a_warning),
    };
    return RUN_TESTS(tests);
}
