/* Shapes, markers and photos: our own renders, degraded, so that the true route is known. */
#include "render/figure.h"
#include "scenes/camera.h"
#include "search/route.h"
#include "support/answer_key.h"
#include "vision/reading.h"
#include "vision/route/notices.h"

static rect square_at(point middle, int32_t radius)
{
    return rect_grown((rect){middle.x, middle.y, 1, 1}, radius);
}

static void recolor(image *picture, bool (*chosen)(rgba), rgba color)
{
    for (int32_t y = 0; y < picture->height; y++)
        for (int32_t x = 0; x < picture->width; x++)
            if (chosen(image_color(picture, x, y))) require(image_put(picture, x, y, color));
}

static bool is_colored(rgba color)
{
    return color.r != color.g || color.g != color.b;
}

static mazeimg_ends solve_and_free(maze *board, const mazeimg_style *style, image *picture)
{
    mazeimg_route *route = solved_rightly(&(answer_key){board, style, NULL}, picture, NULL);
    const mazeimg_ends ends = route->ends;
    mazeimg_route_free(route);
    mazeimg_picture_free(picture);
    mazeimg_maze_free(board);
    return ends;
}

static void every_grid_and_theme_that_we_render_we_solve(void **state)
{
    (void)state;
    for (unsigned i = 0; i < GRID_KINDS * THEME_KINDS * 3; i++) {
        const unsigned variant = i / (GRID_KINDS * THEME_KINDS);
        mazeimg_recipe recipe = recipe_for((mazeimg_grid)(i % GRID_KINDS), 13, 8, i);
        recipe.generator = (mazeimg_generator)(i % MAZEIMG_GENERATOR_ELLER);
        recipe.pattern = variant == 1 && recipe.grid == MAZEIMG_GRID_SQUARE ? MAZEIMG_PATTERN_42
                                                                            : MAZEIMG_PATTERN_NONE;
        mazeimg_style style = default_style();
        style.theme = (mazeimg_theme)(i / GRID_KINDS % THEME_KINDS);
        style.cell = recipe.grid == MAZEIMG_GRID_TRIANGLE ? 32 : 20;
        style.heat = variant == 2;
        maze *board = generated(&recipe);
        image *picture = rendered(board, NULL, &style);
        solve_and_free(board, &style, variant == 1 ? through_jpeg(picture) : picture);
    }
}

static void a_gradient_on_the_floor_is_no_route_and_no_mark(void **state)
{
    (void)state;
    for (unsigned i = 0; i < 6 * THEME_KINDS; i++) {
        const mazeimg_recipe recipe =
            recipe_for(i < 4 * THEME_KINDS ? MAZEIMG_GRID_SQUARE : MAZEIMG_GRID_HEXAGON, 12, 10, i);
        mazeimg_style style = default_style();
        style.theme = (mazeimg_theme)(i % THEME_KINDS);
        style.heat = true;
        maze *board = generated(&recipe);
        take_warnings();
        assert_int_equal(solve_and_free(board, &style, rendered(board, NULL, &style)),
                         MAZEIMG_ENDS_GAPS);
        assert_string_equal(take_warnings(), "");
    }
}

static void hexagons_and_triangles_are_not_read_as_squares(void **state)
{
    (void)state;
    for (unsigned i = 0; i < 12; i++) {
        mazeimg_recipe recipe =
            recipe_for(i % 2 ? MAZEIMG_GRID_HEXAGON : MAZEIMG_GRID_TRIANGLE, 14, 11, i);
        recipe.loops = MAZEIMG_LOOPS_BRAID, recipe.braid = 0.3;
        mazeimg_style style = default_style();
        style.cell = 36;
        maze *board = generated(&recipe);
        image *picture = rendered(board, NULL, &style);
        mazeimg_reading *reading = NULL;
        assert_ok(mazeimg_picture_read(test_context, picture, NULL, &reading));
        assert_int_equal(reading->mazes[0].best.maze->reader, READER_FREE_FORM);
        mazeimg_reading_free(reading);
        solve_and_free(board, &style, picture);
    }
}

static void a_dark_table_is_no_wall_of_a_maze_at_the_papers_edge(void **state)
{
    (void)state;
    enum { TABLE = 90, PAPER = 8 };
    for (uint64_t seed = 0; seed < 4; seed++) {
        const mazeimg_recipe recipe = recipe_for(MAZEIMG_GRID_SQUARE, 6, 5, seed);
        mazeimg_style style = default_style();
        style.cell = 60, style.margin = TABLE + PAPER;
        maze *board = generated(&recipe);
        image *picture = rendered(board, NULL, &style);
        const rect paper = rect_grown(image_rect(picture), -TABLE);
        for (point p = {0, 0}; p.y < picture->height; p.y++)
            for (p.x = 0; p.x < picture->width; p.x++)
                if (!rect_contains(paper, p))
                    require(image_put(picture, p.x, p.y, (rgba){20, 20, 20, UINT8_MAX}));
        assert_int_equal(solve_and_free(board, &style, picture), MAZEIMG_ENDS_GAPS);
    }
}

static void a_large_photo_is_read_at_a_smaller_scale(void **state)
{
    (void)state;
    rng random = rng_from_seed(12);
    const mazeimg_recipe recipe = recipe_for(MAZEIMG_GRID_SQUARE, 12, 9, 12);
    maze *board = generated(&recipe);
    image *page = rendered(board, NULL, NULL);
    const camera lens = random_camera(&random, page, 3.6, 0.1);
    image photo = photograph(&random, &lens, page);
    mazeimg_reading *reading = NULL;
    assert_ok(mazeimg_picture_read(test_context, &photo, NULL, &reading));
    require(reading->found.scale > 1);
    mazeimg_route_free(solved_rightly(&(answer_key){board, NULL, &lens.to_page}, &photo, NULL));
    mazeimg_reading_free(reading);
    image_release(&photo), mazeimg_picture_free(page);
    mazeimg_maze_free(board);
}

static void solve_own_answer(mazeimg_recipe recipe)
{
    maze *board = generated(&recipe);
    mazeimg_route *cells = NULL;
    assert_ok(mazeimg_maze_solve(test_context, board, NULL, &cells));
    take_warnings();
    solve_and_free(board, NULL, rendered(board, cells, NULL));
    assert_contains(take_warnings(), "already_solved");
    mazeimg_route_free(cells);
}

static void our_own_answers_are_solved_again(void **state)
{
    (void)state;
    for (unsigned i = 0; i < 2 * GRID_KINDS; i++)
        solve_own_answer(recipe_for((mazeimg_grid)(i % GRID_KINDS), 13, 8, i));
    /* With loops there is a way round the drawn route, should it be taken for a wall. */
    for (uint64_t seed = 1; seed <= 4; seed++) {
        mazeimg_recipe recipe = recipe_for(MAZEIMG_GRID_SQUARE, 20, 15, seed);
        recipe.loops = MAZEIMG_LOOPS_BRAID, recipe.braid = 0.6;
        solve_own_answer(recipe);
    }
}

static void green_starts_and_red_ends_down_to_one_pixel(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < 12; seed++) {
        mazeimg_recipe recipe = recipe_for(MAZEIMG_GRID_SQUARE, 14, 10, seed);
        recipe.start = seed % 3 == 1 ? &(point){13, 9} : &(point){11, 7};
        recipe.end = seed % 3 == 2 ? &(point){0, 0} : &(point){2, 1};
        mazeimg_style style = default_style();
        style.theme = (mazeimg_theme)(seed % THEME_KINDS);
        style.blocks = seed >= 6;
        style.cell = style.blocks ? 1 : 18;
        maze *board = generated(&recipe);
        image *picture = rendered(board, NULL, &style);
        mazeimg_route *route = solved_rightly(&(answer_key){board, &style, NULL}, picture, NULL);
        require(route->points.items[0].y > picture->height / 2);
        mazeimg_route_free(route);
        assert_int_equal(solve_and_free(board, &style, picture),
                         seed % 3 ? MAZEIMG_ENDS_MIXED : MAZEIMG_ENDS_MARKERS);
    }
}

static void markers_outrank_gaps_and_ornaments_do_not(void **state)
{
    (void)state;
    const rgba green = {0, 160, 0, OPAQUE}, gold = {230, 170, 0, OPAQUE};
    const rgba pairs[][2] = {{green, red}, {gold, gold}, {red, white}};
    for (size_t i = 0; i < COUNT_OF(pairs); i++) {
        mazeimg_recipe recipe = recipe_for(MAZEIMG_GRID_SQUARE, 10, 8, i);
        const point spots[] = {{7, 2}, {2, 5}};
        maze *board = generated(&recipe);
        image *picture = rendered(board, NULL, NULL);
        for (size_t j = 0; j < 2; j++)
            fill(picture, square_at(middle_in_render(board, NULL, spots[j]), 7), pairs[i][j]);
        if (i == 0) {
            mazeimg_maze_free(board);
            recipe.start = &spots[0], recipe.end = &spots[1];
            board = generated(&recipe);
        }
        assert_int_equal(solve_and_free(board, NULL, picture),
                         i == 0 ? MAZEIMG_ENDS_MARKERS : MAZEIMG_ENDS_GAPS);
    }
}

static void one_gap_in_a_round_maze_leads_to_the_centre(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < 6; seed++) {
        const mazeimg_recipe recipe = recipe_for(MAZEIMG_GRID_CIRCLE, 0, 4 + (int32_t)seed, seed);
        maze *board = generated(&recipe);
        image *picture = rendered(board, NULL, NULL);
        recolor(picture, is_colored, white);
        assert_int_equal(solve_and_free(board, NULL, picture), MAZEIMG_ENDS_MIXED);
    }
}

static void black_discs_in_a_closed_maze_are_its_ends(void **state)
{
    (void)state;
    mazeimg_recipe recipe = recipe_for(MAZEIMG_GRID_SQUARE, 10, 8, 1);
    recipe.start = &(point){2, 1}, recipe.end = &(point){7, 6};
    maze *board = generated(&recipe);
    image *picture = rendered(board, NULL, NULL);
    recolor(picture, is_colored, black);
    take_warnings();
    assert_int_equal(solve_and_free(board, NULL, picture), MAZEIMG_ENDS_MARKERS);
    assert_string_equal(take_warnings(), "");
}

static void a_doubtful_end_in_the_ink_of_the_walls_brings_a_warning(void **state)
{
    (void)state;
    findings found = {.maze.best = {&(proposal){0}, .confidence = 0.9}};
    found.maze.best.route.ends[1].evidence[EVIDENCE_INK] = 1;
    warn_about_findings(test_context, &found, &(itinerary){0}, 1);
    assert_contains(take_warnings(), "uncolored_markers");
}

static void hexagons_that_touch_the_edge_of_the_picture_are_not_cut(void **state)
{
    (void)state;
    mazeimg_style style = default_style();
    style.cell = 40, style.wall_width = 2, style.margin = 0, style.marks = MAZEIMG_MARKS_NONE;
    for (uint64_t seed = 0; seed < 4; seed++) {
        const mazeimg_recipe recipe = recipe_for(MAZEIMG_GRID_HEXAGON, 14, 12, seed);
        maze *board = generated(&recipe);
        take_warnings();
        assert_int_equal(solve_and_free(board, &style, rendered(board, NULL, &style)),
                         MAZEIMG_ENDS_GAPS);
        assert_string_equal(take_warnings(), "");
    }
}

static void a_gap_inked_shut_by_an_arrow_is_still_an_end(void **state)
{
    (void)state;
    const mazeimg_recipe recipe = recipe_for(MAZEIMG_GRID_SQUARE, 10, 8, 2);
    mazeimg_style style = default_style();
    style.margin = 70;
    maze *board = generated(&recipe);
    image *picture = rendered(board, NULL, &style);
    fill(picture, (rect){70, 70, 34, 3}, black);
    fill(picture, (rect){85, 15, 4, 56}, black);
    take_warnings();
    solve_and_free(board, &style, picture);
    assert_contains(take_warnings(), "gap_inked_shut");
}

static void hollow_walls_and_squared_paper_are_not_corridors_or_walls(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < 8; seed++) {
        const mazeimg_recipe recipe = recipe_for(MAZEIMG_GRID_SQUARE, 10, 8, seed);
        mazeimg_style style = default_style();
        style.cell = 30;
        style.wall_width = seed % 2 ? 12 : 2;
        maze *board = generated(&recipe);
        image *solid = rendered(board, NULL, &style), *picture = rendered(board, NULL, &style);
        for (int32_t y = 1; y + 1 < solid->height; y++) {
            for (int32_t x = 1; x + 1 < solid->width; x++) {
                int inked = 0;
                for (int32_t i = 0; i < 9; i++)
                    inked += same_color(image_color(solid, x + i % 3 - 1, y + i / 3 - 1), black);
                if (inked == 9) require(image_put(picture, x, y, white));
                if (seed % 2 == 0 && !inked && (x % 15 == 0 || y % 15 == 0))
                    require(image_put(picture, x, y, (rgba){170, 195, 225, OPAQUE}));
            }
        }
        mazeimg_picture_free(solid);
        solve_and_free(board, &style, through_jpeg(picture));
    }
}

static void a_third_gap_brings_a_warning_and_many_a_refusal(void **state)
{
    (void)state;
    const mazeimg_recipe recipe = recipe_for(MAZEIMG_GRID_SQUARE, 12, 12, 3);
    mazeimg_style style = default_style();
    style.cell = 20, style.wall_width = 2, style.margin = 20;
    maze *board = generated(&recipe);
    image *picture = rendered(board, NULL, &style);
    fill(picture, (rect){20, 162, 2, 18}, white);
    take_warnings();
    mazeimg_route *route = solved_rightly(&(answer_key){board, &style, NULL}, picture, NULL);
    assert_contains(take_warnings(), "many_gaps: the outer wall has 3 gaps");
    mazeimg_route_free(route);
    fill(picture, (rect){260, 102, 2, 18}, white);
    fill(picture, (rect){142, 20, 18, 2}, white);
    fill(picture, (rect){102, 260, 18, 2}, white);
    assert_fails(mazeimg_picture_solve(test_context, picture, NULL, &route), MAZEIMG_NO_ENDS,
                 "6 gaps in its outer wall and 0 markers; try 'start ");
    mazeimg_picture_free(picture);
    mazeimg_maze_free(board);
}

/* The exit is cut off, so any route ends at a cut corridor. */
static void a_maze_cut_by_the_pictures_edge_is_never_passed_off_as_whole(void **state)
{
    (void)state;
    const rect crops[] = {{0, 0, 500, 400}, {0, 0, 684, 390}, {0, 0, 450, 524}};
    const mazeimg_style style = default_style();
    for (uint64_t seed = 1; seed <= 4; seed++) {
        const mazeimg_recipe recipe = recipe_for(MAZEIMG_GRID_SQUARE, 20, 15, seed);
        maze *board = generated(&recipe);
        image *picture = rendered(board, NULL, &style);
        for (size_t i = 0; i < COUNT_OF(crops); i++) {
            mazeimg_solve_options options = default_search();
            mazeimg_route *route = NULL;
            options.crop = &crops[i];
            take_warnings();
            const mazeimg_status status =
                mazeimg_picture_solve(test_context, picture, &options, &route);
            assert_contains(
                status == MAZEIMG_OK ? take_warnings() : mazeimg_context_message(test_context),
                status == MAZEIMG_NO_ENDS ? "the ends are unclear" : "the picture's edge cuts");
            mazeimg_route_free(route);
        }
        mazeimg_picture_free(picture);
        mazeimg_maze_free(board);
    }
}

static void the_explanation_shows_where_a_blocked_maze_stops(void **state)
{
    (void)state;
    const rgba reached = {0xBF, 0xE0, 0xFF, OPAQUE}, unreached = {0xFF, 0xE9, 0xA8, OPAQUE};
    const mazeimg_recipe recipe = recipe_for(MAZEIMG_GRID_SQUARE, 12, 9, 1);
    maze *board = generated(&recipe);
    const uint32_t *middle = &board->solution.items[board->solution.count / 2];
    set_wall(board, middle[0], grid_side_towards(&board->cells, middle[0], middle[1]), middle[1],
             true);
    image *picture = rendered(board, NULL, NULL), *explanation = NULL;
    assert_ok(mazeimg_picture_explain(test_context, picture, NULL, &explanation));
    for (size_t i = 0; i < 2; i++) {
        const point p = middle_in_render(board, NULL, grid_point_of(&board->cells, middle[i]));
        require(same_color(image_color(explanation, p.x, p.y), i ? unreached : reached));
    }
    mazeimg_picture_free(explanation);
    fill(picture, image_rect(picture), white);
    assert_ok(mazeimg_picture_explain(test_context, picture, NULL, &explanation));
    assert_int_equal(count_color(explanation, reached) + count_color(explanation, unreached), 0);
    mazeimg_picture_free(explanation), mazeimg_picture_free(picture);
    mazeimg_maze_free(board);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_grid_and_theme_that_we_render_we_solve),
        cmocka_unit_test(a_gradient_on_the_floor_is_no_route_and_no_mark),
        cmocka_unit_test(hexagons_and_triangles_are_not_read_as_squares),
        cmocka_unit_test(a_dark_table_is_no_wall_of_a_maze_at_the_papers_edge),
        cmocka_unit_test(a_large_photo_is_read_at_a_smaller_scale),
        cmocka_unit_test(our_own_answers_are_solved_again),
        cmocka_unit_test(green_starts_and_red_ends_down_to_one_pixel),
        cmocka_unit_test(markers_outrank_gaps_and_ornaments_do_not),
        cmocka_unit_test(one_gap_in_a_round_maze_leads_to_the_centre),
        cmocka_unit_test(black_discs_in_a_closed_maze_are_its_ends),
        cmocka_unit_test(a_doubtful_end_in_the_ink_of_the_walls_brings_a_warning),
        cmocka_unit_test(hexagons_that_touch_the_edge_of_the_picture_are_not_cut),
        cmocka_unit_test(a_gap_inked_shut_by_an_arrow_is_still_an_end),
        cmocka_unit_test(hollow_walls_and_squared_paper_are_not_corridors_or_walls),
        cmocka_unit_test(a_third_gap_brings_a_warning_and_many_a_refusal),
        cmocka_unit_test(a_maze_cut_by_the_pictures_edge_is_never_passed_off_as_whole),
        cmocka_unit_test(the_explanation_shows_where_a_blocked_maze_stops),
    };
    return RUN_TESTS(tests);
}
