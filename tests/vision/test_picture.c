/* Solving pictures, made from our own mazes so that the true route is known. */
#include "search/route.h"
#include "support/answer_key.h"

enum { CELL = 16, WALL = 2, MARGIN = 48, COLUMNS = 11, ROWS = 8 };

/* A plain black on white maze with a gap at its top left and its bottom right. */
typedef struct {
    maze *board;
    mazeimg_style style;
    image *picture;
    answer_key key;
} sheet;

static void draw_sheet(sheet *page)
{
    page->picture = rendered(page->board, NULL, &page->style);
    page->key = (answer_key){.board = page->board, .style = &page->style};
}

static void make_sheet(sheet *page, uint64_t seed)
{
    const mazeimg_recipe recipe = recipe_for(MAZEIMG_GRID_SQUARE, COLUMNS, ROWS, seed);
    page->board = generated(&recipe);
    page->style = default_style();
    page->style.cell = CELL;
    page->style.wall_width = WALL;
    page->style.margin = MARGIN;
    draw_sheet(page);
}

static void release_sheet(sheet *page)
{
    mazeimg_maze_free(page->board);
    mazeimg_picture_free(page->picture);
}

static void solve_and_release(sheet *page)
{
    mazeimg_route_free(solved_rightly(&page->key, page->picture, NULL));
    release_sheet(page);
}

static point middle_of(int32_t x, int32_t y)
{
    return (point){MARGIN + x * CELL + CELL / 2, MARGIN + y * CELL + CELL / 2};
}

static void draw_frame(image *picture, rect box, int32_t width)
{
    fill(picture, (rect){box.x, box.y, box.width, width}, black);
    fill(picture, (rect){box.x, box.y + box.height - width, box.width, width}, black);
    fill(picture, (rect){box.x, box.y, width, box.height}, black);
    fill(picture, (rect){box.x + box.width - width, box.y, width, box.height}, black);
}

/* The wall between the solution's two middle cells. */
static rect middle_door(const maze *board)
{
    const uint32_t *middle = &board->solution.items[board->solution.count / 2];
    const point a = grid_point_of(&board->cells, middle[0]),
                b = grid_point_of(&board->cells, middle[-1]);
    const point corner = {MARGIN + max_int(a.x, b.x) * CELL, MARGIN + max_int(a.y, b.y) * CELL};
    return a.y == b.y ? (rect){corner.x, corner.y, WALL, CELL + WALL}
                      : (rect){corner.x, corner.y, CELL + WALL, WALL};
}

static void assert_refused(const image *picture, const mazeimg_solve_options *options,
                           mazeimg_status status, const char *words)
{
    mazeimg_route *route = NULL;
    const mazeimg_status got = mazeimg_picture_solve(test_context, picture, options, &route);
    if (got != status) keep_failure(picture);
    assert_fails(got, status, words);
    assert_null(route);
}

static void mazes_of_any_scale_and_colour_are_solved(void **state)
{
    (void)state;
    static const int32_t sizes[][2] = {{2, 1}, {3, 1}, {4, 1}, {7, 3}, {12, 8}, {30, 1}, {70, 9}};
    static const mazeimg_color colors[][2] = {{0x000000, 0xFFFFFF},
                                              {0xFFFFFF, 0x000000},
                                              {0xFFA500, 0xFFFFFF},
                                              {0x403020, 0xD0C8A0},
                                              {0xC8C8C8, 0xF0F0F0}};
    for (uint64_t seed = 0; seed < COUNT_OF(sizes) * COUNT_OF(colors); seed++) {
        mazeimg_recipe recipe = recipe_for(MAZEIMG_GRID_SQUARE, 12, 9, seed);
        recipe.generator = (mazeimg_generator)(seed % GENERATOR_KINDS);
        recipe.loops = seed % 3 ? MAZEIMG_LOOPS_NONE : MAZEIMG_LOOPS_BRAID;
        recipe.braid = 0.5;
        sheet page = {.board = generated(&recipe), .style = default_style()};
        page.style.cell = sizes[seed % COUNT_OF(sizes)][0];
        page.style.wall_width = sizes[seed % COUNT_OF(sizes)][1];
        page.style.wall_color = colors[seed % COUNT_OF(colors)][0];
        page.style.floor_color = colors[seed % COUNT_OF(colors)][1];
        page.style.margin = seed % 2 ? 0 : 9;
        draw_sheet(&page);
        solve_and_release(&page);
    }
}

static void frames_titles_and_arrows_are_not_the_maze(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < 24; seed++) {
        sheet page;
        make_sheet(&page, seed);
        if (seed & 1) draw_frame(page.picture, rect_grown(image_rect(page.picture), -4), 2);
        for (int32_t x = 30; seed & 2 && x < 200; x += 22)
            draw_frame(page.picture, (rect){x, 12, 16, 24}, 4);
        if (seed & 4)
            fill(page.picture, (rect){MARGIN + CELL / 2, MARGIN - 9, 2, 14},
                 seed & 8 ? red : black);
        solve_and_release(&page);
    }
}

static void transparent_paper_suits_the_walls(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < 2; seed++) {
        sheet page;
        make_sheet(&page, seed);
        page.picture->palette.colors[0] = (rgba){0, 0, 0, 0};
        page.picture->palette.colors[1] = seed ? white : black;
        solve_and_release(&page);
    }
}

static void a_faint_wall_or_a_pinhole_is_no_short_cut(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < 20; seed++) {
        sheet page;
        make_sheet(&page, seed);
        for (int32_t x = 0; x < COLUMNS; x++) {
            const point wall = {MARGIN + x * CELL + CELL / 2, MARGIN + ROWS / 2 * CELL};
            if (!same_color(image_color(page.picture, wall.x, wall.y), black)) continue;
            if (seed % 2)
                fill(page.picture, (rect){wall.x, wall.y, 2, WALL}, white);
            else
                fill(page.picture, (rect){wall.x - 6, wall.y, 13, WALL}, rgba_grey(170));
        }
        solve_and_release(&page);
    }
}

static void the_route_is_central_and_straight(void **state)
{
    (void)state;
    sheet page;
    make_sheet(&page, 1);
    mazeimg_route *route = solved_rightly(&page.key, page.picture, NULL), *cells = NULL;
    assert_ok(mazeimg_maze_solve(test_context, page.board, NULL, &cells));
    require(route->points.count <= cells->points.count + 2);
    for (size_t i = 1; i + 1 < route->points.count; i++) {
        assert_int_equal((route->points.items[i].x - MARGIN) % CELL, CELL / 2);
        assert_int_equal((route->points.items[i].y - MARGIN) % CELL, CELL / 2);
    }
    require(same_point(route->points.items[0], (point){MARGIN + CELL / 2, MARGIN}));
    assert_int_equal(route->corridor, CELL - WALL);
    mazeimg_route_free(route), mazeimg_route_free(cells);
    release_sheet(&page);
}

static void drawing_touches_only_the_floor_and_keeps_a_palette(void **state)
{
    (void)state;
    sheet page;
    make_sheet(&page, 2);
    mazeimg_route *route = solved_rightly(&page.key, page.picture, NULL);
    const size_t walls = count_color(page.picture, black);
    assert_ok(mazeimg_picture_draw_route(test_context, page.picture, route, NULL));
    assert_int_equal(count_color(page.picture, black), walls);
    const size_t length = page.board->solution.count * CELL;
    assert_in_range(count_color(page.picture, red), 4 * length, 5 * length + 30);
    assert_in_range(page.picture->palette.count, 4, 16); /* with smoothed edges */
    mazeimg_route_free(route);
    release_sheet(&page);
}

static void on_one_pixel_mazes_the_route_is_exactly_the_path(void **state)
{
    (void)state;
    const mazeimg_recipe recipe = recipe_for(MAZEIMG_GRID_SQUARE, 70, 40, 3);
    mazeimg_solve_options options = default_search();
    for (; options.solver <= MAZEIMG_SOLVER_DFS; options.solver++) {
        sheet page = {.board = generated(&recipe), .style = default_style()};
        page.style.blocks = true;
        draw_sheet(&page);
        mazeimg_route *route = solved_rightly(&page.key, page.picture, &options), *cells = NULL;
        assert_int_equal(mazeimg_route_steps(route), 2 * page.board->solution.count);
        assert_ok(mazeimg_picture_draw_route(test_context, page.picture, route, NULL));
        assert_ok(mazeimg_maze_solve(test_context, page.board, NULL, &cells));
        image *wanted = rendered(page.board, cells, &page.style);
        assert_int_equal(largest_difference(page.picture, wanted), 0);
        mazeimg_picture_free(wanted);
        mazeimg_route_free(route), mazeimg_route_free(cells);
        release_sheet(&page);
    }
}

static void a_blocked_maze_has_no_route_round_the_outside(void **state)
{
    (void)state;
    const point start = {MARGIN + CELL / 2, MARGIN - 4}, end = middle_of(COLUMNS - 1, ROWS - 1);
    mazeimg_solve_options given = default_search();
    given.start = &start;
    given.end = &end;
    for (uint64_t seed = 0; seed < 16; seed++) {
        sheet page;
        make_sheet(&page, seed);
        fill(page.picture, middle_door(page.board), black);
        if (seed % 2) draw_frame(page.picture, rect_grown(image_rect(page.picture), -30), 2);
        assert_refused(page.picture, NULL, MAZEIMG_NO_ROUTE, "no route");
        assert_refused(page.picture, &given, MAZEIMG_NO_ROUTE, "no route");
        release_sheet(&page);
    }
}

static void a_closed_maze_needs_its_ends_given(void **state)
{
    (void)state;
    sheet page;
    make_sheet(&page, 4);
    const point start = middle_of(0, 0), end = middle_of(COLUMNS - 1, ROWS - 1);
    mazeimg_solve_options options = default_search();
    fill(page.picture, (rect){MARGIN, MARGIN + ROWS * CELL, COLUMNS * CELL, WALL}, black);
    assert_refused(page.picture, NULL, MAZEIMG_NO_ENDS, "'start 56,48'");
    options.end = &end;
    mazeimg_route *route = solved_rightly(&page.key, page.picture, &options);
    assert_int_equal(mazeimg_route_ends(route), MAZEIMG_ENDS_MIXED);
    mazeimg_route_free(route);
    fill(page.picture, (rect){MARGIN, MARGIN, CELL, WALL}, black);
    assert_refused(page.picture, NULL, MAZEIMG_NO_ENDS, "0 gaps");
    options.start = &start;
    route = solved_rightly(&page.key, page.picture, &options);
    require(same_point(route->points.items[0], start) && route->ends == MAZEIMG_ENDS_GIVEN);
    mazeimg_route_free(route);
    release_sheet(&page);
}

static void a_point_on_a_wall_moves_with_a_warning(void **state)
{
    (void)state;
    sheet page;
    make_sheet(&page, 5);
    const point start = {MARGIN + 1, MARGIN + CELL / 2}, beyond = {page.picture->width, 0};
    mazeimg_solve_options options = default_search();
    options.start = &start;
    take_warnings();
    mazeimg_route_free(solved_rightly(&page.key, page.picture, &options));
    assert_contains(take_warnings(), "point_moved: 49,56 is on a wall; using 50,56");
    options.start = &beyond;
    assert_refused(page.picture, &options, MAZEIMG_BAD_ARGUMENT, "outside the picture");
    release_sheet(&page);
}

static void a_crop_chooses_among_mazes(void **state)
{
    (void)state;
    sheet page, other;
    make_sheet(&page, 6);
    make_sheet(&other, 7);
    const rect left = image_rect(page.picture), right = {left.width, 0, left.width, left.height};
    image *both = blank_picture(2 * left.width, left.height, white);
    paste(both, page.picture, rect_corner(left));
    paste(both, other.picture, rect_corner(right));
    mazeimg_route *route = NULL;
    assert_ok(mazeimg_picture_solve(test_context, both, NULL, &route));
    assert_contains(take_warnings(), "several_mazes");
    mazeimg_route_free(route);
    mazeimg_solve_options options = default_search();
    const point here = middle_of(1, 1), there = point_plus(here, rect_corner(right));
    mazeimg_solve_options apart = options;
    apart.start = &here, apart.end = &there;
    assert_refused(both, &apart, MAZEIMG_NO_ROUTE, "another maze");
    apart.end = &here, apart.via = &there, apart.via_count = 1;
    assert_refused(both, &apart, MAZEIMG_NO_ROUTE, "another maze");
    options.crop = &left;
    mazeimg_route_free(solved_rightly(&page.key, both, &options));
    options.crop = &right;
    assert_ok(mazeimg_picture_solve(test_context, both, &options, &route));
    assert_int_equal(route->points.items[0].x, right.x + MARGIN + CELL / 2);
    mazeimg_route_free(route);
    options.crop = &(rect){1, 0, both->width, 5};
    assert_refused(both, &options, MAZEIMG_BAD_ARGUMENT, "crop");
    mazeimg_picture_free(both);
    release_sheet(&page), release_sheet(&other);
}

/* The walls of a maze that is cut through are one winding piece with many tips, as a floor is. */
static void the_walls_of_a_cut_maze_are_not_taken_for_corridors(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < 8; seed++) {
        sheet page;
        make_sheet(&page, seed);
        const index_list *way = &page.board->solution;
        size_t inside = 0;
        point last = {0, 0};
        for (point p = last; p.x + 1 < COLUMNS && p.y + 1 < ROWS;
             p = grid_point_of(&page.board->cells, way->items[++inside]))
            last = p;
        const point start = middle_of(0, 0), end = middle_of(last.x, last.y);
        mazeimg_solve_options options = default_search();
        options.start = &start, options.end = &end;
        options.crop = &(rect){0, 0, page.picture->width - MARGIN - CELL / 2,
                               page.picture->height - MARGIN - CELL / 2};
        mazeimg_route *route = NULL;
        assert_ok(mazeimg_picture_solve(test_context, page.picture, &options, &route));
        for (size_t i = 0; i < route->points.count; i++) {
            const point p = route->points.items[i];
            assert_int_equal(rgba_key(image_color(page.picture, p.x, p.y)), rgba_key(white));
        }
        take_warnings();
        mazeimg_route_free(route);
        release_sheet(&page);
    }
}

static void raw_takes_the_threshold_literally_and_may_go_outside(void **state)
{
    (void)state;
    image *picture =
        picture_from_art((const char *const[]){".....", ".###.", "..#..", "..#..", NULL});
    fill(picture, (rect){2, 3, 1, 1}, rgba_grey(127));
    const point start = {1, 3}, end = {3, 3};
    mazeimg_solve_options options = default_search();
    options.raw = true;
    options.start = &start;
    options.end = &end;
    for (int lenient = 0; lenient < 2; lenient++, options.threshold = 127) {
        mazeimg_route *route = NULL;
        assert_ok(mazeimg_picture_solve(test_context, picture, &options, &route));
        assert_int_equal(mazeimg_route_steps(route), lenient ? 2 : 12);
        mazeimg_route_free(route);
    }
    mazeimg_picture_free(picture);
}

static void blank_pages_and_noise_are_not_solved(void **state)
{
    (void)state;
    image *picture = blank_picture(120, 90, white);
    assert_refused(picture, NULL, MAZEIMG_NO_MAZE, "no maze");
    draw_frame(picture, (rect){10, 10, 80, 60}, 3);
    assert_refused(picture, NULL, MAZEIMG_NO_MAZE, "no maze");
    for (uint64_t seed = 0; seed < 12; seed++) {
        rng random = rng_from_seed(seed);
        const int32_t grain = 1 + (int32_t)seed % 4;
        for (int32_t y = 0; y < 90; y += grain)
            for (int32_t x = 0; x < 120; x += grain)
                fill(picture, (rect){x, y, grain, grain},
                     rgba_grey((uint8_t)rng_below(&random, LEVELS)));
        mazeimg_route *route = NULL;
        assert_in_range(mazeimg_picture_solve(test_context, picture, NULL, &route),
                        MAZEIMG_NO_ROUTE, MAZEIMG_NO_MAZE);
    }
    mazeimg_picture_free(picture);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(mazes_of_any_scale_and_colour_are_solved),
        cmocka_unit_test(frames_titles_and_arrows_are_not_the_maze),
        cmocka_unit_test(transparent_paper_suits_the_walls),
        cmocka_unit_test(a_faint_wall_or_a_pinhole_is_no_short_cut),
        cmocka_unit_test(the_route_is_central_and_straight),
        cmocka_unit_test(drawing_touches_only_the_floor_and_keeps_a_palette),
        cmocka_unit_test(on_one_pixel_mazes_the_route_is_exactly_the_path),
        cmocka_unit_test(a_blocked_maze_has_no_route_round_the_outside),
        cmocka_unit_test(a_closed_maze_needs_its_ends_given),
        cmocka_unit_test(a_point_on_a_wall_moves_with_a_warning),
        cmocka_unit_test(a_crop_chooses_among_mazes),
        cmocka_unit_test(the_walls_of_a_cut_maze_are_not_taken_for_corridors),
        cmocka_unit_test(raw_takes_the_threshold_literally_and_may_go_outside),
        cmocka_unit_test(blank_pages_and_noise_are_not_solved),
    };
    return RUN_TESTS(tests);
}
