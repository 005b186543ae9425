/* What is drawn in a maze's corridors, in the walls' own ink, is still no wall. */
#include "line/polyline.h"
#include "scenes/paint.h"
#include "search/route.h"
#include "support/answer_key.h"
#include "vision/reading.h"

enum { CELL = 48, WALL = 3, COLUMNS = 10, ROWS = 8, SEEDS = 4 };

typedef struct {
    maze *board;
    mazeimg_style style;
    image *plain, page;
} sheet;

static sheet make_sheet(uint64_t seed)
{
    const mazeimg_recipe recipe = recipe_for(MAZEIMG_GRID_SQUARE, COLUMNS, ROWS, seed);
    sheet made = {.board = generated(&recipe), .style = default_style()};
    made.style.cell = CELL, made.style.wall_width = WALL, made.style.marks = MAZEIMG_MARKS_NONE;
    made.plain = rendered(made.board, NULL, &made.style);
    made.page = blank_page(made.plain->width, made.plain->height, flat(white));
    paste(&made.page, made.plain, (point){0, 0});
    return made;
}

static void release_sheet(sheet *made)
{
    image_release(&made->page);
    mazeimg_picture_free(made->plain);
    mazeimg_maze_free(made->board);
}

static point middle_of(const sheet *made, uint32_t cell)
{
    return middle_in_render(made->board, &made->style, grid_point_of(&made->board->cells, cell));
}

static double distance_to_line(const point_list *line, point p)
{
    double least = INFINITY;
    for (size_t i = 1; i < line->count; i++) {
        const point a = line->items[i - 1], b = line->items[i];
        const rect span = rect_union((rect){a.x, a.y, 1, 1}, (rect){b.x, b.y, 1, 1});
        least = fmin(least, point_distance(p, nearest_in_rect(span, p)));
    }
    return least;
}

static void assert_keeps_to_the_middle(const sheet *made)
{
    const index_list *way = &made->board->solution;
    mazeimg_route *route = NULL;
    size_t near = 0;
    keep_failure(&made->page);
    assert_ok(mazeimg_picture_solve(test_context, &made->page, NULL, &route));
    take_warnings();
    for (size_t i = 0; i < way->count; i++)
        near += distance_to_line(&route->points, middle_of(made, way->items[i])) < CELL / 8.0;
    require(5 * near >= 4 * way->count);
    mazeimg_route_free(route);
}

static void the_line_runs_over_a_dashed_answer(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        sheet made = make_sheet(seed);
        const index_list *way = &made.board->solution;
        for (size_t i = 0; i + 1 < way->count; i++) {
            const position at = centre_of(middle_of(&made, way->items[i])),
                           on = direction_between(at,
                                                  centre_of(middle_of(&made, way->items[i + 1])));
            paint_line(ink_pen(&made.page, black), moved(at, on, -CELL / 5.0),
                       moved(at, on, CELL / 5.0), WALL);
        }
        assert_keeps_to_the_middle(&made);
        release_sheet(&made);
    }
}

/* A route must end in the cell of the goal. Releases the sheet. */
static mazeimg_status solve_between(sheet *made, point start, point goal)
{
    mazeimg_solve_options options = default_search();
    mazeimg_route *route = NULL;
    options.start = &start, options.end = &goal;
    keep_failure(&made->page);
    const mazeimg_status status =
        mazeimg_picture_solve(test_context, &made->page, &options, &route);
    take_warnings();
    require(!route || point_distance(route->points.items[route->points.count - 1], goal) < CELL);
    mazeimg_route_free(route);
    release_sheet(made);
    return status;
}

static void a_point_within_an_outlined_drawing_means_the_drawing(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        sheet made = make_sheet(seed);
        const point goal = middle_of(&made, COLUMNS * ROWS / 2 + COLUMNS / 2),
                    start = middle_of(&made, 0);
        const position at = centre_of(goal);
        paint_square(ink_pen(&made.page, white), at, 3 * CELL - 2 * WALL);
        paint_line(ink_pen(&made.page, black), at, at, 1.5 * CELL);
        paint_line(ink_pen(&made.page, rgba_from_color(0xF0D000)), at, at, 1.5 * CELL - 2 * WALL);
        assert_ok(solve_between(&made, start, goal));
    }
}

static void a_point_on_a_mark_that_is_walled_in_has_no_route(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        sheet made = make_sheet(seed);
        const point goal = middle_of(&made, COLUMNS * ROWS / 2 + COLUMNS / 2),
                    start = middle_of(&made, 0);
        paint_square(ink_pen(&made.page, white), centre_of(goal), 3 * CELL - 2 * WALL);
        paint_square(ink_pen(&made.page, black), centre_of(goal), CELL + WALL);
        paint_square(ink_pen(&made.page, rgba_from_color(0x20C040)), centre_of(goal), CELL - WALL);
        assert_fails(solve_between(&made, start, goal), MAZEIMG_NO_ROUTE, "walls block");
    }
}

static void ink_beyond_a_wall_does_not_draw_a_mark_into_that_corridor(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        sheet made = make_sheet(seed);
        uint32_t cell = COLUMNS * (ROWS - 2);
        while (!has_wall(made.board, cell, EAST))
            cell++;
        const position start = centre_of(middle_of(&made, COLUMNS - 1)), east = {1, 0},
                       dot = moved(centre_of(middle_of(&made, cell)), east, 10);
        paint_line(ink_pen(&made.page, rgba_from_color(0x00A000)), start, start, 20);
        paint_line(ink_pen(&made.page, red), dot, dot, 20);
        paint_ring(ink_pen(&made.page, black), moved(dot, east, 36), 15, WALL);
        mazeimg_route *route = NULL;
        keep_failure(&made.page);
        assert_ok(mazeimg_picture_solve(test_context, &made.page, NULL, &route));
        take_warnings();
        require(point_distance(route->points.items[route->points.count - 1], pixel_at(dot)) < 10);
        mazeimg_route_free(route);
        release_sheet(&made);
    }
}

/* The floor nearest to the point is a pocket behind the word. */
static void a_point_between_the_letters_of_a_word_in_a_corner_has_a_route(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        sheet made = make_sheet(seed);
        const point start = middle_of(&made, 0), room = middle_of(&made, COLUMNS * (ROWS - 1) + 1);
        const rect word = {room.x - 3 * CELL / 2, room.y - 3 * CELL / 8, 3 * CELL, CELL / 2};
        const point goal = {room.x, word.y + word.height - 8};
        paint_rect(ink_pen(&made.page, white),
                   (rect){word.x + WALL, room.y - CELL, 4 * CELL, 3 * CELL / 2 - WALL});
        paint_rect(ink_pen(&made.page, black), word);
        paint_rect(ink_pen(&made.page, black),
                   (rect){word.x + word.width - WALL, word.y, WALL, 7 * CELL / 8});
        paint_square(ink_pen(&made.page, white), centre_of(goal), 12);
        assert_ok(solve_between(&made, start, goal));
    }
}

/* Coloured bands run round two corners. Releases the sheet. */
static mazeimg_ends solve_among_ornaments(sheet *made)
{
    enum { BORDER = 40, BAND = 220 };
    const point size = {made->page.width + 2 * BORDER, made->page.height + 2 * BORDER};
    const rect bands[] = {{size.x - BAND, 0, BAND, BORDER},
                          {size.x - BORDER, 0, BORDER, BAND},
                          {0, size.y - BORDER, BAND, BORDER},
                          {0, size.y - BAND, BORDER, BAND}};
    image page = blank_page(size.x, size.y, flat(white));
    paste(&page, &made->page, (point){BORDER, BORDER});
    for (size_t i = 0; i < COUNT_OF(bands); i++)
        paint_rect(ink_pen(&page, rgba_from_color(i < 2 ? 0x20B040 : 0xE03030)), bands[i]);
    mazeimg_route *route = NULL;
    keep_failure(&page);
    assert_ok(mazeimg_picture_solve(test_context, &page, NULL, &route));
    take_warnings();
    const mazeimg_ends ends = mazeimg_route_ends(route);
    mazeimg_route_free(route);
    image_release(&page);
    release_sheet(made);
    return ends;
}

static void ornaments_round_a_corner_are_no_mark_and_hide_none(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        sheet plain = make_sheet(seed), marked = make_sheet(seed);
        const position ends[] = {centre_of(middle_of(&marked, 2 * COLUMNS - 2)),
                                 centre_of(middle_of(&marked, COLUMNS * (ROWS - 2) + 1))};
        for (size_t i = 0; i < COUNT_OF(ends); i++)
            paint_line(ink_pen(&marked.page, rgba_from_color(i ? 0xF00000 : 0x0040F0)), ends[i],
                       ends[i], 30);
        assert_int_equal(solve_among_ornaments(&plain), MAZEIMG_ENDS_GAPS);
        assert_int_equal(solve_among_ornaments(&marked), MAZEIMG_ENDS_MARKERS);
    }
}

/* The cells along the lost walls would be left outside, with the end in their corner. */
static void the_edge_of_the_picture_stands_in_for_walls_that_it_cuts_off(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < 2 * SEEDS; seed++) {
        sheet made = make_sheet(seed);
        const point start = middle_of(&made, 0), goal = middle_of(&made, COLUMNS * ROWS - 1);
        const point size = {goal.x + CELL / 2 - WALL,
                            seed % 2 ? made.page.height : goal.y + CELL / 2 - WALL};
        image cut;
        need(image_remap(&cut, &made.page, size, (point){0, 0}, (point){1, 0}, (point){0, 1}));
        image_release(&made.page);
        made.page = cut;
        assert_ok(solve_between(&made, start, goal));
    }
}

static route_score best_route(const sheet *made, size_t *candidates)
{
    mazeimg_reading *reading = NULL;
    keep_failure(&made->page);
    assert_ok(mazeimg_picture_read(test_context, &made->page, NULL, &reading));
    assert_int_equal(reading->count, 1);
    const route_score best = reading->mazes[0].best.route;
    *candidates = reading->mazes[0].candidate_count;
    mazeimg_reading_free(reading);
    return best;
}

static void paint_answer(sheet *made)
{
    const index_list *way = &made->board->solution;
    for (size_t i = 1; i < way->count; i++)
        paint_line(ink_pen(&made->page, rgba_from_color(0xFFC4C4)),
                   centre_of(middle_of(made, way->items[i - 1])),
                   centre_of(middle_of(made, way->items[i])), WALL);
}

static void a_drawn_route_shows_that_a_narrow_place_is_open(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        sheet made = make_sheet(seed);
        size_t candidates;
        const uint32_t *cells = &made.board->solution.items[made.board->solution.count / 2];
        const position at = centre_of(middle_of(&made, cells[0])),
                       on = direction_between(at, centre_of(middle_of(&made, cells[1]))),
                       door = moved(at, on, CELL / 2.0), across = {on.y, on.x};
        for (int32_t side = -1; side < 2; side += 2)
            paint_line(ink_pen(&made.page, black), moved(door, across, side * 9),
                       moved(door, across, side * CELL / 2.0), WALL);
        require(best_route(&made, &candidates).features[ROUTE_NARROW_BLOCKED] > 0);
        paint_answer(&made);
        require(best_route(&made, &candidates).features[ROUTE_NARROW_BLOCKED] == 0);
        release_sheet(&made);
    }
}

static void the_pieces_of_a_broken_route_are_no_marks(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        sheet made = make_sheet(seed);
        size_t plain, broken;
        best_route(&made, &plain);
        paint_answer(&made);
        const index_list *way = &made.board->solution;
        for (size_t i = 1; i < 5; i++)
            paint_line(ink_pen(&made.page, rgba_from_color(0x2040FF)),
                       centre_of(middle_of(&made, way->items[i * way->count / 5])),
                       centre_of(middle_of(&made, way->items[i * way->count / 5 + 1])), WALL + 2);
        best_route(&made, &broken);
        require(broken <= plain);
        release_sheet(&made);
    }
}

/* Error diffusion leaves the first row and column plain, like an outer wall. */
static void a_dithered_floor_is_no_maze_of_single_pixels(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        sheet made = make_sheet(seed);
        rng random = rng_from_seed(seed);
        mazeimg_reading *reading = NULL;
        for (point p = {1, 1}; p.y < made.plain->height; p.y++)
            for (p.x = 1; p.x < made.plain->width; p.x++)
                if ((p.x + p.y) % 2 && chance(&random, 80))
                    fill(made.plain, (rect){p.x, p.y, 1, 1}, black);
        assert_ok(mazeimg_picture_read(test_context, made.plain, NULL, &reading));
        require(!reading->count || reading->mazes[0].best.maze->reader != READER_EXACT);
        mazeimg_reading_free(reading);
        release_sheet(&made);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_line_runs_over_a_dashed_answer),
        cmocka_unit_test(a_point_within_an_outlined_drawing_means_the_drawing),
        cmocka_unit_test(a_point_on_a_mark_that_is_walled_in_has_no_route),
        cmocka_unit_test(ink_beyond_a_wall_does_not_draw_a_mark_into_that_corridor),
        cmocka_unit_test(a_dithered_floor_is_no_maze_of_single_pixels),
        cmocka_unit_test(a_point_between_the_letters_of_a_word_in_a_corner_has_a_route),
        cmocka_unit_test(ornaments_round_a_corner_are_no_mark_and_hide_none),
        cmocka_unit_test(the_edge_of_the_picture_stands_in_for_walls_that_it_cuts_off),
        cmocka_unit_test(a_drawn_route_shows_that_a_narrow_place_is_open),
        cmocka_unit_test(the_pieces_of_a_broken_route_are_no_marks),
    };
    return RUN_TESTS(tests);
}
