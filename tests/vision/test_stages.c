/* The stages that only a hard picture needs, and that another may often stand in for. Each is held
 * to the proposals that it gives. */
#include "scenes/camera.h"
#include "scenes/paint.h"
#include "support/answer_key.h"
#include "vision/outline/members.h"
#include "vision/reading.h"

enum { SEEDS = 3 };

typedef struct {
    reader_kind reader;
    int32_t scale;
    rect maze;    /* in the picture */
    size_t blots; /* among its candidates */
    bool was_seen;
} expectation;

static bool look_for_plan(void *user, const proposal *plan, int32_t scale)
{
    expectation *wanted = user;
    const double area = rect_area(plan->plan.box) * scale * scale / rect_area(wanted->maze);
    size_t blots = 0;
    for (size_t i = 0; i < plan->ends.count; i++)
        blots += plan->ends.items[i].evidence[EVIDENCE_INK] > 0;
    wanted->was_seen |= blots >= wanted->blots && plan->reader == wanted->reader &&
                        scale == wanted->scale && plan->maze_odds > CLEAR_MAZE && area > 0.8;
    return true;
}

/* The reader must make a clear maze of all of it. Frees the picture. */
static void assert_proposes(image *picture, expectation wanted)
{
    mazeimg_reading *reading = NULL;
    const pipeline_probe probe = {true, look_for_plan, &wanted};
    assert_ok(make_reading(test_context, picture, NULL, SKIP_WEAVES, &probe, &reading));
    if (!wanted.was_seen) keep_failure(picture);
    require(wanted.was_seen);
    mazeimg_reading_free(reading);
    mazeimg_picture_free(picture);
}

static maze *make_board(uint64_t seed)
{
    const mazeimg_recipe recipe = recipe_for(MAZEIMG_GRID_SQUARE, 12, 9, seed);
    return generated(&recipe);
}

static image *render_seed(uint64_t seed, const mazeimg_style *style)
{
    maze *board = make_board(seed);
    image *picture = rendered(board, NULL, style);
    mazeimg_maze_free(board);
    return picture;
}

static rect within_margin(const image *picture, const mazeimg_style *style)
{
    return rect_grown(image_rect(picture), -style->margin);
}

static void speckle(image *picture, uint64_t seed, int32_t percent, rgba color)
{
    rng random = rng_from_seed(seed);
    for (int32_t y = 0; y < picture->height; y++)
        for (int32_t x = 0; x < picture->width; x++)
            if (chance(&random, percent)) require(image_put(picture, x, y, color));
}

static void speckled_tiles_are_decided_by_their_means(void **state)
{
    (void)state;
    mazeimg_style style = default_style();
    style.blocks = true, style.cell = 16, style.margin = 32;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        image *picture = render_seed(seed, &style);
        speckle(picture, seed, 10, white);
        assert_proposes(picture,
                        (expectation){READER_CELLS, 1, within_margin(picture, &style), .blots = 0});
    }
}

static void a_turned_lattice_is_read_upright(void **state)
{
    (void)state;
    mazeimg_style style = default_style();
    style.cell = 18, style.wall_width = 3, style.margin = 40;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        image *page = render_seed(seed, &style);
        const rect box = within_margin(page, &style);
        const double turn = 0.06 + 0.03 * (double)seed, width = page->width, height = page->height;
        projection map = projection_of_box(image_rect(page));
        map.origin = (position){turn * height / 2, -turn * width / 2};
        map.across.y = turn * width, map.down.x = -turn * height;
        const image turned = resample(page, &map, white);
        image_release(page);
        *page = turned;
        assert_proposes(page, (expectation){READER_EDGES, 1, box, .blots = 0});
    }
}

/* With grainy walls and no ends to be sure of, the picture is read a second time. */
static void a_doubtful_picture_is_read_again_from_afar(void **state)
{
    (void)state;
    mazeimg_style style = default_style();
    style.cell = 40, style.wall_width = 8, style.margin = 30;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        image *picture = render_seed(seed, &style);
        const rect box = within_margin(picture, &style);
        fill(picture, (rect){box.x, box.y, box.width, style.wall_width}, black);
        fill(picture,
             (rect){box.x, box.y + box.height - style.wall_width, box.width, style.wall_width},
             black);
        speckle(picture, seed, 40, white);
        assert_proposes(picture, (expectation){READER_FREE_FORM, 2, box, .blots = 0});
    }
}

/* The paper at the dark side is darker than the ink at the bright side. */
static void a_steep_shadow_is_evened_out(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        maze *board = make_board(seed);
        image *page = rendered(board, NULL, NULL);
        image photo = blank_page(page->width, page->height, flat(white));
        for (int32_t y = 0; y < page->height; y++) {
            for (int32_t x = 0; x < page->width; x++) {
                const double light = 1 - 0.75 * x / page->width;
                const double level = same_color(image_color(page, x, y), black) ? 150 : 250;
                require(image_put(&photo, x, y, rgba_grey((uint8_t)(light * level))));
            }
        }
        mazeimg_route_free(solved_rightly(&(answer_key){board, NULL, NULL}, &photo, NULL));
        image_release(&photo), mazeimg_picture_free(page);
        mazeimg_maze_free(board);
    }
}

static void black_discs_that_touch_the_walls_are_still_marks(void **state)
{
    (void)state;
    mazeimg_style style = default_style();
    style.cell = 40, style.wall_width = 2, style.margin = 30;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        maze *board = make_board(seed);
        image *page = rendered(board, NULL, &style);
        image picture = blank_page(page->width, page->height, flat(white));
        const rect box = within_margin(page, &style);
        const brush pen = ink_pen(&picture, black);
        const position first = {box.x + 13, box.y + 13},
                       last = {box.x + box.width - 13, box.y + box.height - 13};
        paste(&picture, page, (point){0, 0});
        paint_frame(pen, box, style.wall_width);
        paint_line(pen, first, first, 26), paint_line(pen, last, last, 26);
        mazeimg_route_free(solved_rightly(&(answer_key){board, &style, NULL}, &picture, NULL));
        assert_string_equal(take_warnings(), "");
        image_release(page);
        *page = picture;
        assert_proposes(page, (expectation){READER_FREE_FORM, 1, box, .blots = 2});
        mazeimg_maze_free(board);
    }
}

static void tidy_up(tidy_walls *tidy, sketch *seen, int32_t corridor, int32_t wall)
{
    regions pieces;
    require(find_regions(&pieces, &seen->walls, JOIN_AT_CORNERS) &&
            tidy_sketch(tidy, seen, &pieces, NULL, corridor, wall, true));
    regions_release(&pieces);
    sketch_release(seen);
}

static void a_word_beside_a_maze_is_no_outer_wall_and_a_line_is(void **state)
{
    (void)state;
    for (int32_t thickness = 2; thickness <= 12; thickness += 10) {
        sketch seen = {.reader = READER_FREE_FORM};
        tidy_walls tidy;
        wall_group group;
        bool added;
        require(plane_create(&seen.walls, 200, 200));
        paint_frame((brush){.mask = &seen.walls}, (rect){40, 60, 120, 120}, 2);
        plane_fill_rect(&seen.walls, (rect){50, 50 - thickness, 100, thickness}, true);
        tidy_up(&tidy, &seen, 14, 2);
        require(gather_group(&group, &tidy, region_at(&tidy.pieces, (point){40, 60})) &&
                add_outer_piece(&group, &tidy, &added));
        assert_int_equal(added, thickness == 2);
        free(group.has);
        tidy_release(&tidy);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(speckled_tiles_are_decided_by_their_means),
        cmocka_unit_test(a_turned_lattice_is_read_upright),
        cmocka_unit_test(a_doubtful_picture_is_read_again_from_afar),
        cmocka_unit_test(a_steep_shadow_is_evened_out),
        cmocka_unit_test(black_discs_that_touch_the_walls_are_still_marks),
        cmocka_unit_test(a_word_beside_a_maze_is_no_outer_wall_and_a_line_is),
    };
    return RUN_TESTS(tests);
}
