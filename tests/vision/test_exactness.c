/* Routes through clean pictures, where there is one right value and no excuse for another. */
#include "scenes/paint.h"
#include "search/route.h"
#include "support/answer_key.h"
#include "vision/reading.h"

static mazeimg_recipe braided(mazeimg_grid kind, int32_t width, int32_t height, uint64_t seed)
{
    mazeimg_recipe recipe = recipe_for(kind, width, height, seed);
    recipe.loops = MAZEIMG_LOOPS_BRAID, recipe.braid = 1;
    return recipe;
}

static mazeimg_route *solved(const image *picture, const mazeimg_solve_options *options)
{
    mazeimg_route *route = NULL;
    keep_failure(picture);
    assert_ok(mazeimg_picture_solve(test_context, picture, options, &route));
    take_warnings();
    return route;
}

static void assert_meets_no_ink(const image *picture, const point_list *line)
{
    for (size_t i = 1; i < line->count; i++) {
        const point a = line->items[i - 1], way = point_minus(line->items[i], a);
        const int32_t moves = max_int(max_int(abs(way.x), abs(way.y)), 1);
        for (int32_t done = 0; done <= moves; done++)
            require(image_color(picture, a.x + way.x * done / moves, a.y + way.y * done / moves).g >
                    LEVELS / 2);
    }
}

static void assert_solved_clear_of_ink(const mazeimg_recipe *recipe, const mazeimg_style *style)
{
    maze *board = generated(recipe);
    image *picture = rendered(board, NULL, style);
    mazeimg_route *route = solved(picture, NULL);
    assert_meets_no_ink(picture, &route->points);
    mazeimg_route_free(route);
    mazeimg_picture_free(picture);
    mazeimg_maze_free(board);
}

static void a_wall_that_stands_alone_is_not_crossed(void **state)
{
    (void)state;
    mazeimg_style style = default_style();
    style.cell = 32, style.wall_width = 3;
    for (uint64_t seed = 0; seed < 16; seed++) {
        const mazeimg_recipe recipe =
            braided(seed % 4 ? MAZEIMG_GRID_HEXAGON : MAZEIMG_GRID_CIRCLE, 14, 9, seed);
        assert_solved_clear_of_ink(&recipe, &style);
    }
}

/* With so few walls the corridors seem wide, and a wall as short as a step of a trail. */
static void the_many_lone_walls_among_triangles_are_no_trail(void **state)
{
    (void)state;
    mazeimg_style style = default_style();
    style.cell = 40, style.wall_width = 2;
    mazeimg_recipe recipe = braided(MAZEIMG_GRID_TRIANGLE, 18, 14, 151427415);
    recipe.generator = MAZEIMG_GENERATOR_PRIM;
    assert_solved_clear_of_ink(&recipe, &style);
}

static void a_gap_beside_a_notch_is_entered_at_its_middle(void **state)
{
    (void)state;
    mazeimg_style style = default_style();
    style.cell = 52, style.wall_width = 2, style.marks = MAZEIMG_MARKS_NONE;
    for (int32_t row = 1; row < 5; row++) {
        mazeimg_recipe recipe = recipe_for(MAZEIMG_GRID_TRIANGLE, 10, 11, (uint64_t)row);
        recipe.start = &(point){9, row}, recipe.end = &(point){0, 7};
        maze *board = generated(&recipe);
        image *picture = rendered(board, NULL, &style);
        mazeimg_route *route = solved(picture, NULL);
        const point start = route->points.items[0];
        for (point p = {start.x - 20, start.y - 20}; p.y <= start.y + 20; p.y++)
            for (p.x = start.x - 20; p.x <= start.x + 20; p.x++)
                require(point_distance(p, start) > 20 ||
                        image_color(picture, p.x, p.y).g > LEVELS / 2);
        mazeimg_route_free(route);
        mazeimg_picture_free(picture);
        mazeimg_maze_free(board);
    }
}

/* Averaged down, a hairline is paler than any wall. */
static void a_hairline_across_the_way_stops_a_route_with_given_ends(void **state)
{
    (void)state;
    mazeimg_style style = default_style();
    style.cell = 240, style.wall_width = 40, style.margin = 0;
    const mazeimg_recipe recipe = recipe_for(MAZEIMG_GRID_SQUARE, 12, 12, 1);
    maze *board = generated(&recipe);
    image *picture = rendered(board, NULL, &style);
    fill(picture, (rect){0, 1340, picture->width, 1}, black);
    mazeimg_solve_options options = default_search();
    options.start = &(point){140, 140};
    options.end = &(point){picture->width - 140, picture->height - 140};
    mazeimg_route *route = NULL;
    const mazeimg_status status = mazeimg_picture_solve(test_context, picture, &options, &route);
    require(status == MAZEIMG_NO_ROUTE || status == MAZEIMG_NO_MAZE);
    take_warnings();
    mazeimg_picture_free(picture);
    mazeimg_maze_free(board);
}

static void on_a_lattice_the_line_takes_the_fewest_cells(void **state)
{
    (void)state;
    mazeimg_style style = default_style();
    for (uint64_t seed = 0; seed < 48; seed++) {
        style.cell = seed < 24 ? 32 : 14;
        style.wall_width = 2;
        mazeimg_recipe recipe = braided(MAZEIMG_GRID_SQUARE, 16, 12, seed);
        recipe.braid = seed < 24 ? 0.5 : 1;
        maze *board = generated(&recipe);
        image *picture = rendered(board, NULL, &style);
        mazeimg_route *route = solved(picture, NULL);
        double length = 0;
        for (size_t i = 1; i < route->points.count; i++) {
            const point move = point_minus(route->points.items[i], route->points.items[i - 1]);
            length += abs(move.x) + abs(move.y);
        }
        assert_int_equal(lround(length / style.cell), board->solution.count);
        mazeimg_route_free(route);
        mazeimg_picture_free(picture);
        mazeimg_maze_free(board);
    }
}

static void arrows_say_which_end_starts(void **state)
{
    (void)state;
    mazeimg_style style = default_style();
    style.marks = MAZEIMG_MARKS_ARROWS;
    for (uint64_t seed = 0; seed < 8; seed++) {
        mazeimg_recipe recipe =
            recipe_for(seed < 4 ? MAZEIMG_GRID_SQUARE : MAZEIMG_GRID_HEXAGON, 12, 9, seed);
        const point corners[] = {{0, 0}, {11, 8}};
        recipe.start = &corners[seed % 2], recipe.end = &corners[1 - seed % 2];
        maze *board = generated(&recipe);
        image *picture = rendered(board, NULL, &style);
        mazeimg_route *route = solved(picture, NULL);
        assert_int_equal(route->points.items[0].y > picture->height / 2, seed % 2);
        mazeimg_route_free(route);
        mazeimg_picture_free(picture);
        mazeimg_maze_free(board);
    }
}

static void a_mask_of_0_and_1_is_a_picture_like_any_other(void **state)
{
    (void)state;
    const mazeimg_recipe recipe = recipe_for(MAZEIMG_GRID_SQUARE, 9, 7, 1);
    maze *board = generated(&recipe);
    image *picture = rendered(board, NULL, NULL);
    image *mask = blank_picture(picture->width, picture->height, black);
    for (int32_t y = 0; y < picture->height; y++)
        for (int32_t x = 0; x < picture->width; x++)
            require(
                image_put(mask, x, y, rgba_grey(same_color(image_color(picture, x, y), white))));
    mazeimg_route_free(solved_rightly(&(answer_key){board, NULL, NULL}, mask, NULL));
    mazeimg_picture_free(mask), mazeimg_picture_free(picture);
    mazeimg_maze_free(board);
}

static void a_maze_of_single_pixels_may_have_any_outline(void **state)
{
    (void)state;
    image *mask = picture_from_art(
        (const char *const[]){"..##..", ".####.", "######", "######", ".####.", "..##..", NULL});
    mazeimg_style style = default_style();
    style.blocks = true;
    for (uint64_t seed = 0; seed < 4; seed++) {
        mazeimg_recipe recipe = recipe_for(MAZEIMG_GRID_SQUARE, 24, 24, seed);
        recipe.mask = mask;
        maze *board = generated(&recipe);
        image *picture = rendered(board, NULL, &style);
        mazeimg_route *route = solved(picture, NULL);
        assert_int_equal(route->steps, 2 * board->solution.count);
        mazeimg_route_free(route);
        mazeimg_picture_free(picture);
        mazeimg_maze_free(board);
    }
    mazeimg_picture_free(mask);
}

static size_t count_mazes_on_page(int32_t columns, int32_t rows)
{
    enum { SIDE = 76 };
    mazeimg_style style = default_style();
    style.cell = 8, style.wall_width = 1, style.margin = 13;
    image *page = blank_picture(columns * SIDE, rows * SIDE, white);
    for (int32_t i = 0; i < columns * rows; i++) {
        const mazeimg_recipe recipe = recipe_for(MAZEIMG_GRID_SQUARE, 6, 6, (uint64_t)i);
        maze *board = generated(&recipe);
        image *picture = rendered(board, NULL, &style);
        paste(page, picture, (point){i % columns * SIDE, i / columns * SIDE});
        mazeimg_picture_free(picture);
        mazeimg_maze_free(board);
    }
    mazeimg_reading *reading = NULL;
    mazeimg_route *route = NULL;
    keep_failure(page);
    assert_ok(mazeimg_picture_read(test_context, page, NULL, &reading));
    assert_ok(mazeimg_reading_solve(test_context, reading, NULL, &route));
    const size_t count = mazeimg_reading_count(reading);
    mazeimg_route_free(route);
    mazeimg_reading_free(reading);
    mazeimg_picture_free(page);
    return count;
}

static void every_maze_of_a_page_is_found_up_to_the_limit(void **state)
{
    (void)state;
    assert_int_equal(count_mazes_on_page(10, 8), 80);
    assert_null(strstr(take_warnings(), "too_many_mazes"));
    assert_int_equal(count_mazes_on_page(15, 14), MOST_LISTED_MAZES);
    assert_contains(take_warnings(), "too_many_mazes");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_wall_that_stands_alone_is_not_crossed),
        cmocka_unit_test(the_many_lone_walls_among_triangles_are_no_trail),
        cmocka_unit_test(a_gap_beside_a_notch_is_entered_at_its_middle),
        cmocka_unit_test(a_hairline_across_the_way_stops_a_route_with_given_ends),
        cmocka_unit_test(on_a_lattice_the_line_takes_the_fewest_cells),
        cmocka_unit_test(arrows_say_which_end_starts),
        cmocka_unit_test(a_mask_of_0_and_1_is_a_picture_like_any_other),
        cmocka_unit_test(a_maze_of_single_pixels_may_have_any_outline),
        cmocka_unit_test(every_maze_of_a_page_is_found_up_to_the_limit),
    };
    return RUN_TESTS(tests);
}
