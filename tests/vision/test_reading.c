/* A reading, as a program sees it: its mazes, other ends, named points and cancelling. */
#include "scenes/scenes.h"
#include "support/answer_key.h"
#include "vision/canvas/prepare.h"
#include "vision/colors/things.h"

enum { CELL = 20, MARGIN = 30, COLUMNS = 12, ROWS = 9, SLOT = COLUMNS * CELL + 2 * MARGIN + 2 };

static image *render_seed(uint64_t seed, int32_t rows)
{
    const mazeimg_recipe recipe = recipe_for(MAZEIMG_GRID_SQUARE, COLUMNS, rows, seed);
    mazeimg_style style = default_style();
    style.cell = CELL, style.wall_width = 2, style.margin = MARGIN;
    maze *board = generated(&recipe);
    image *picture = rendered(board, NULL, &style);
    mazeimg_maze_free(board);
    return picture;
}

static mazeimg_reading *read_from(const image *picture)
{
    mazeimg_reading *reading = NULL;
    assert_ok(mazeimg_picture_read(test_context, picture, NULL, &reading));
    return reading;
}

static void assert_ends_near(const mazeimg_reading *reading, const mazeimg_solve_options *options,
                             point start, point end)
{
    mazeimg_route *route = NULL;
    size_t count = 0;
    assert_ok(mazeimg_reading_solve(test_context, reading, options, &route));
    const point *points = mazeimg_route_points(route, &count);
    require(point_distance(points[0], start) < CELL &&
            point_distance(points[count - 1], end) < CELL);
    require(rect_contains(mazeimg_route_box(route), points[count / 2]));
    require(mazeimg_route_confidence(route) > 0.8 && mazeimg_route_confidence(route) <= 1);
    mazeimg_route_free(route);
}

static point cell_at(int32_t x, int32_t y)
{
    return (point){MARGIN + x * CELL + CELL / 2, MARGIN + y * CELL + CELL / 2};
}

static void mazes_are_listed_in_reading_order_and_the_largest_is_the_default(void **state)
{
    (void)state;
    image *page = blank_picture(2 * SLOT, 2 * SLOT, white);
    for (int32_t i = 0; i < 4; i++) {
        image *picture = render_seed((uint64_t)i, i == 2 ? ROWS + 2 : ROWS);
        paste(page, picture, (point){i % 2 * SLOT, i / 2 * SLOT - 7 * (i % 2) + 7});
        mazeimg_picture_free(picture);
    }
    mazeimg_reading *reading = read_from(page);
    assert_int_equal(mazeimg_reading_count(reading), 4);
    mazeimg_solve_options options = default_search();
    for (int32_t i = 0; i < 4; i++) {
        const point corner = {i % 2 * SLOT, i / 2 * SLOT - 7 * (i % 2) + 7};
        options.maze = (size_t)i + 1;
        require(same_point(rect_corner(mazeimg_reading_box(reading, options.maze)),
                           point_plus(corner, (point){MARGIN, MARGIN})));
        assert_ends_near(reading, &options, point_plus(corner, cell_at(0, 0)),
                         point_plus(corner, cell_at(COLUMNS - 1, i == 2 ? ROWS + 1 : ROWS - 1)));
    }
    assert_int_equal(mazeimg_reading_box(reading, 0).y, mazeimg_reading_box(reading, 3).y);
    assert_int_equal(mazeimg_reading_box(reading, 5).width, 0);
    const point start = {SLOT + cell_at(3, 3).x, cell_at(3, 3).y};
    options.maze = 0, options.start = &start;
    assert_ends_near(reading, &options, start,
                     point_plus((point){SLOT, 0}, cell_at(COLUMNS - 1, ROWS - 1)));
    take_warnings();
    mazeimg_reading_free(reading), mazeimg_picture_free(page);
}

static void other_ends_are_tried_without_the_picture(void **state)
{
    (void)state;
    image *picture = render_seed(5, ROWS);
    mazeimg_reading *reading = read_from(picture);
    mazeimg_picture_free(picture);
    size_t count = 0;
    const point *candidates = mazeimg_reading_candidates(reading, 1, &count);
    require(count >= 2);
    assert_ends_near(reading, NULL, candidates[0], candidates[1]);
    mazeimg_solve_options options = default_search();
    options.start_text = "bottom-left", options.end_text = "Top-Right";
    assert_ends_near(reading, &options, cell_at(0, ROWS - 1), cell_at(COLUMNS - 1, 0));
    options.start_text = "top", options.end_text = "center"; /* a side means its gap */
    assert_ends_near(reading, &options, cell_at(0, 0), cell_at(COLUMNS / 2, ROWS / 2));
    options.start_text = "25%,50%", options.end_text = "200,80";
    assert_ends_near(reading, &options, (point){SLOT / 4, 121}, (point){200, 80});
    static const char *const wrong[] = {"",      "5",        "5,",  "5.5,3",   "-1,3",
                                        "3,4,5", "100.1%,3", "%,%", "topleft", "99999999999,1"};
    for (size_t i = 0; i < COUNT_OF(wrong); i++) {
        mazeimg_route *route = NULL;
        options.end_text = wrong[i];
        assert_fails(mazeimg_reading_solve(test_context, reading, &options, &route),
                     MAZEIMG_BAD_ARGUMENT, "is not X,Y");
    }
    take_warnings();
    mazeimg_reading_free(reading);
}

static void a_reading_is_explained_only_on_its_own_picture(void **state)
{
    (void)state;
    const rgba thing = {0xF0, 0x70, 0xC0, OPAQUE}, ruler = {0x60, 0x60, 0x60, OPAQUE};
    image *picture = render_seed(6, ROWS), *other = render_seed(6, ROWS + 1), *explanation = NULL;
    const point speck = cell_at(4, 4);
    fill(picture, (rect){speck.x, speck.y, 2, 2}, black);
    mazeimg_reading *reading = read_from(picture);
    assert_fails(mazeimg_reading_explain(test_context, reading, other, NULL, &explanation),
                 MAZEIMG_BAD_ARGUMENT, "not of this picture");
    assert_ok(mazeimg_reading_explain(test_context, reading, picture, NULL, &explanation));
    require(same_color(image_color(explanation, speck.x, speck.y), thing));
    require(same_color(image_color(explanation, 200, 0), ruler) &&
            same_color(image_color(explanation, 0, 100), ruler));
    mazeimg_reading_free(reading);
    mazeimg_picture_free(picture), mazeimg_picture_free(other), mazeimg_picture_free(explanation);
}

/* Solving, explaining and extracting see the same maze, or all see none. */
static void the_calls_on_a_reading_agree_in_every_style(void **state)
{
    (void)state;
    for (scene_style style = STYLE_LINES; style < STYLE_COUNT; style++) {
        test_scene drawn;
        scene_kind kind = random_kind(7000000 + style);
        kind.style = style, kind.ends = style % 2 ? SHOWN_BY_ROUTE : SHOWN_BY_MARKS;
        kind.setting = style % 4 == 2 ? SETTING_PHOTO : SETTING_BARE;
        make_scene(&drawn, kind, 7000000 + style);
        mazeimg_reading *reading = read_from(&drawn.picture);
        mazeimg_route *route = NULL;
        image *explanation = NULL;
        maze *board = NULL;
        const mazeimg_status solved = mazeimg_reading_solve(test_context, reading, NULL, &route),
                             extracted =
                                 mazeimg_reading_extract(test_context, reading, NULL, &board);
        assert_ok(
            mazeimg_reading_explain(test_context, reading, &drawn.picture, NULL, &explanation));
        require((solved == MAZEIMG_NO_MAZE) == (mazeimg_reading_count(reading) == 0));
        require(extracted == MAZEIMG_NO_MAZE ||
                (extracted == MAZEIMG_OK && solved != MAZEIMG_NO_MAZE));
        require((count_color(explanation, (rgba){0x1A, 0x1A, 0x1A, OPAQUE}) == 0) ==
                (solved == MAZEIMG_NO_MAZE));
        take_warnings();
        mazeimg_route_free(route), mazeimg_picture_free(explanation), mazeimg_maze_free(board);
        mazeimg_reading_free(reading), test_scene_release(&drawn);
    }
}

static bool count_down(void *user, uint64_t done, uint64_t total)
{
    (void)done, (void)total;
    return (*(int *)user)-- > 0;
}

static void reading_and_searching_can_be_cancelled(void **state)
{
    (void)state;
    image *picture = render_seed(7, ROWS), *field = blank_picture(900, 900, white);
    mazeimg_context *context = mazeimg_context_new();
    mazeimg_reading *reading = NULL;
    mazeimg_route *route = NULL;
    int calls_left = 0;
    mazeimg_context_on_progress(context, count_down, &calls_left);
    assert_int_equal(mazeimg_picture_read(context, picture, NULL, &reading), MAZEIMG_CANCELLED);
    assert_null(reading);
    mazeimg_solve_options options = default_search();
    options.raw = true, options.start_text = "0,0", options.end_text = "100%,100%";
    assert_ok(mazeimg_picture_read(test_context, field, &options, &reading));
    for (; options.solver <= MAZEIMG_SOLVER_DIJKSTRA; options.solver += 2) {
        calls_left = 1;
        assert_int_equal(mazeimg_reading_solve(context, reading, &options, &route),
                         MAZEIMG_CANCELLED);
        assert_null(route);
    }
    mazeimg_reading_free(reading), mazeimg_context_free(context);
    mazeimg_picture_free(picture), mazeimg_picture_free(field);
}

static void a_canvas_has_the_mean_of_each_block(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < 60; seed++) {
        rng random = rng_from_seed(seed);
        const int32_t scale = seed ? random_between(&random, 1, 9) : 64;
        image *picture =
            blank_picture(random_between(&random, 1, 90), random_between(&random, 1, 90), white);
        for (uint64_t i = 0; i < seed * seed / 4; i++)
            fill(picture,
                 (rect){random_between(&random, 0, 90), random_between(&random, 0, 90), 3, 20},
                 rgba_from_color((mazeimg_color)rng_below(&random, 1 << 24)));
        canvas sheet;
        require(canvas_of_picture(&sheet, picture, scale, NULL));
        for (size_t i = 0; i < level_count(&sheet.channels[LUMA]); i++) {
            const point p = {(int32_t)i % sheet.channels[LUMA].width,
                             (int32_t)i / sheet.channels[LUMA].width};
            const rect block =
                rect_overlap((rect){p.x * scale, p.y * scale, scale, scale}, image_rect(picture));
            int32_t r = 0, g = 0, b = 0, count = 0;
            for (; count < block.width * block.height; count++) {
                const rgba color = image_color(picture, block.x + count % block.width,
                                               block.y + count / block.width);
                r += color.r, g += color.g, b += color.b;
            }
            require(count > 0);
            const tone mean = tone_of((rgba){(uint8_t)(r / count), (uint8_t)(g / count),
                                             (uint8_t)(b / count), OPAQUE}),
                       got = tone_at(&sheet, p);
            assert_memory_equal(&mean, &got, sizeof mean);
        }
        canvas_release(&sheet);
        mazeimg_picture_free(picture);
    }
}

/* Stretches with none are passed over quickly. The colours are the middles of the table's steps. */
static void a_lone_pixel_is_a_thing_exactly_if_its_colour_is(void **state)
{
    (void)state;
    enum { WIDTH = 100, STEPS = 21, HEIGHT = STEPS * STEPS };
    for (int32_t blueness = 125; blueness < 129; blueness++) {
        const color_scheme scheme = {{{200, blueness, 250 - blueness}}, {{0, 120, 140}}, 100, 0};
        canvas sheet;
        things found;
        require(canvas_create(&sheet, WIDTH, HEIGHT));
        for (size_t i = 0; i < CHANNELS; i++)
            memset(sheet.channels[i].levels, scheme.floor.of[i], level_count(&sheet.channels[i]));
        for (int32_t y = 0; y < HEIGHT; y++) {
            level_row(&sheet.channels[BLUENESS], y)[WIDTH / 2] = (uint8_t)(86 + 4 * (y % STEPS));
            level_row(&sheet.channels[REDNESS], y)[WIDTH / 2] = (uint8_t)(86 + 4 * (y / STEPS));
        }
        require(find_things(&found, &sheet, &scheme, (known_things){.patches = NULL}));
        for (point p = {WIDTH / 2, 0}; p.y < HEIGHT; p.y++)
            require(plane_has(&found.all, p) == is_thing_color(&scheme, tone_at(&sheet, p)));
        things_release(&found), canvas_release(&sheet);
    }
}

/* With half its contrast, and so many levels of grain. */
static bool is_noise_with_grain(const image *picture, rng *random, uint32_t grain)
{
    canvas sheet;
    require(canvas_of_picture(&sheet, picture, 1, NULL));
    uint8_t *luma = sheet.channels[LUMA].levels;
    for (size_t at = 0; at < level_count(&sheet.channels[LUMA]); at++)
        luma[at] = (uint8_t)(luma[at] / 2 + rng_below(random, grain));
    const bool is_noise = is_all_noise(&sheet);
    canvas_release(&sheet);
    return is_noise;
}

static void noise_is_told_from_a_fine_maze_and_from_a_grainy_one(void **state)
{
    (void)state;
    rng random = rng_from_seed(1);
    const mazeimg_recipe fine = recipe_for(MAZEIMG_GRID_SQUARE, 100, 100, 1),
                         wide = recipe_for(MAZEIMG_GRID_SQUARE, 10, 10, 1);
    mazeimg_style style = default_style();
    style.blocks = true;
    maze *boards[] = {generated(&fine), generated(&wide)};
    image *pictures[] = {blank_picture(200, 200, white), rendered(boards[0], NULL, &style),
                         rendered(boards[1], NULL, NULL)};
    for (size_t i = 0; i < COUNT_OF(pictures); i++) {
        require(is_noise_with_grain(pictures[i], &random, i == 1 ? 40 : 128) == (i == 0));
        mazeimg_picture_free(pictures[i]);
    }
    mazeimg_maze_free(boards[0]);
    mazeimg_maze_free(boards[1]);
}

static void noise_of_larger_specks_is_noise_too(void **state)
{
    (void)state;
    enum { SIDE = 600 };
    for (size_t speck = 2; speck <= 8; speck++) {
        canvas sheet;
        require(canvas_create(&sheet, SIDE, SIDE));
        for (size_t i = 0; i < (size_t)SIDE * SIDE; i++)
            sheet.channels[LUMA].levels[i] =
                (uint8_t)scramble(i / SIDE / speck * SIDE + i % SIDE / speck);
        require(is_all_noise(&sheet));
        canvas_release(&sheet);
    }
}

/* With grain it has no two clear tones, and its walls repeat along no row or column. */
static void a_grainy_round_maze_is_no_noise(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < 6; seed++) {
        rng random = rng_from_seed(seed);
        const mazeimg_recipe recipe = recipe_for(MAZEIMG_GRID_CIRCLE, 16, 16, seed);
        mazeimg_style style = default_style();
        style.cell = 12 + (int32_t)seed, style.wall_width = 1;
        maze *board = generated(&recipe);
        image *picture = rendered(board, NULL, &style);
        require(!is_noise_with_grain(picture, &random, 40));
        mazeimg_picture_free(picture);
        mazeimg_maze_free(board);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(mazes_are_listed_in_reading_order_and_the_largest_is_the_default),
        cmocka_unit_test(other_ends_are_tried_without_the_picture),
        cmocka_unit_test(a_reading_is_explained_only_on_its_own_picture),
        cmocka_unit_test(the_calls_on_a_reading_agree_in_every_style),
        cmocka_unit_test(reading_and_searching_can_be_cancelled),
        cmocka_unit_test(a_canvas_has_the_mean_of_each_block),
        cmocka_unit_test(a_lone_pixel_is_a_thing_exactly_if_its_colour_is),
        cmocka_unit_test(noise_is_told_from_a_fine_maze_and_from_a_grainy_one),
        cmocka_unit_test(noise_of_larger_specks_is_noise_too),
        cmocka_unit_test(a_grainy_round_maze_is_no_noise),
    };
    return RUN_TESTS(tests);
}
