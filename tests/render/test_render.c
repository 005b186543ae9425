/* Drawing mazes. */
#include "render/figure.h"
#include "support/fixtures.h"

#define SMALL "D53\n93A\nEC6\n\n0,0\n0,2\nEESSWNWS\n"

static mazeimg_route *route_through(const maze *board)
{
    mazeimg_route *route = NULL;
    assert_ok(mazeimg_maze_solve(test_context, board, NULL, &route));
    return route;
}

static rgba color_at(const image *picture, position at)
{
    return image_color(picture, (int32_t)at.x, (int32_t)at.y);
}

static void blocks_are_the_classic_solver_input(void **state)
{
    (void)state;
    maze *board = maze_from_text(SMALL);
    mazeimg_style style = default_style();
    style.blocks = true;
    image *picture = rendered(board, NULL, &style);
    image *wanted = picture_from_art((const char *const[]){
        "#.#####", "#.....#", "#####.#", "#...#.#", "#.#.#.#", "#.#...#", "#.#####", NULL});
    assert_int_equal(largest_difference(picture, wanted), 0);
    mazeimg_picture_free(picture), mazeimg_picture_free(wanted);
    mazeimg_maze_free(board);
}

static void text_art_shows_walls_ends_and_route(void **state)
{
    (void)state;
    maze *board = maze_from_text(SMALL);
    mazeimg_route *route = route_through(board);
    assert_ok(mazeimg_maze_save(test_context, board, route, NULL, "art", MAZEIMG_FORMAT_TEXT));
    assert_string_equal(read_text("art"), "╷ • ╶───────┐\n"
                                          "│ S • • • • │\n"
                                          "├───────┐ • │\n"
                                          "│ • • • │ • │\n"
                                          "│ • ╷ • ╵ • │\n"
                                          "│ E │ • • • │\n"
                                          "╵ • └───────┘\n");
    mazeimg_route_free(route);
    mazeimg_maze_free(board);
}

static void assert_shows_every_wall(const scene *view, const image *picture)
{
    const maze *board = view->board;
    for (uint32_t cell = 0; cell < board->cells.count; cell++) {
        uint32_t next[MOST_SIDES];
        for (unsigned side = grid_neighbours(&board->cells, cell, next); side-- > 0;) {
            const position middle =
                point_along(side_curve(view, grid_point_of(&board->cells, cell), side), 1, 2);
            require(same_color(color_at(picture, middle), view->look.wall) ==
                    shows_wall(view, cell, side));
        }
    }
}

static void assert_shows_the_route(const scene *view, const image *picture)
{
    const grid *cells = &view->board->cells;
    const index_list *way = view->route;
    for (size_t i = 1; i < way->count; i++) {
        const curve door = side_curve(view, grid_point_of(cells, way->items[i]),
                                      grid_side_towards(cells, way->items[i], way->items[i - 1]));
        /* Among triangles the line cuts a corner by an eighth of a side. */
        const int32_t aside = cells->kind == MAZEIMG_GRID_TRIANGLE;
        bool is_crossed = false;
        for (int32_t eighths = 4 - aside; eighths <= 4 + aside; eighths++)
            is_crossed |= same_color(color_at(picture, point_along(door, eighths, 8)), red);
        require(is_crossed);
    }
}

static void every_grid_and_theme_shows_its_walls_and_route(void **state)
{
    (void)state;
    for (unsigned i = 0; i < GRID_KINDS * THEME_KINDS * 2; i++) {
        const mazeimg_recipe recipe = recipe_for((mazeimg_grid)(i % GRID_KINDS), 7, 5, i);
        maze *board = generated(&recipe);
        mazeimg_route *route = route_through(board);
        mazeimg_style style = default_style();
        style.theme = (mazeimg_theme)(i / GRID_KINDS % THEME_KINDS);
        style.heat = i >= GRID_KINDS * THEME_KINDS;
        style.wall_width = 3;
        scene view;
        assert_ok(scene_create(test_context, &view, board, route, &style));
        image *picture = rendered(board, route, &style), *unsolved = rendered(board, NULL, &style);
        assert_shows_every_wall(&view, picture);
        assert_shows_the_route(&view, picture);
        assert_int_equal(count_color(picture, view.look.wall),
                         count_color(unsolved, view.look.wall));
        require(style.heat || image_is_indexed(picture));
        if (recipe.grid == MAZEIMG_GRID_SQUARE && !style.heat)
            assert_int_equal(picture->palette.count, 3);
        mazeimg_picture_free(picture), mazeimg_picture_free(unsolved);
        scene_release(&view);
        mazeimg_route_free(route);
        mazeimg_maze_free(board);
    }
}

static void heat_leaves_no_seam_between_cells(void **state)
{
    (void)state;
    for (mazeimg_grid kind = 0; kind <= MAZEIMG_GRID_CIRCLE; kind++) {
        const mazeimg_recipe recipe = recipe_for(kind, 14, 8, 1);
        maze *board = generated(&recipe);
        mazeimg_style style = default_style();
        style.heat = true;
        image *picture = rendered(board, NULL, &style);
        for (int32_t y = picture->height / 4; y < picture->height * 3 / 4; y++)
            for (int32_t x = picture->width / 4; x < picture->width * 3 / 4; x++)
                require(!same_color(image_color(picture, x, y), white));
        mazeimg_picture_free(picture);
        mazeimg_maze_free(board);
    }
}

static void inner_ends_are_marked_and_closed_cells_coloured(void **state)
{
    (void)state;
    mazeimg_recipe recipe = recipe_for(MAZEIMG_GRID_SQUARE, 13, 9, 1);
    recipe.pattern = MAZEIMG_PATTERN_42;
    recipe.start = &(point){1, 1};
    recipe.end = &(point){11, 7};
    maze *board = generated(&recipe);
    scene view;
    assert_ok(scene_create(test_context, &view, board, NULL, NULL));
    image *picture = rendered(board, NULL, NULL);
    require(view.ends[START].gap == NO_GAP && view.ends[END].gap == NO_GAP);
    require(
        same_color(color_at(picture, scene_place(&view, (position){1.5, 1.5})), view.look.start));
    require(same_color(color_at(picture, scene_place(&view, (position){11.5, 7.5})), red));
    const size_t inner = (size_t)(view.pitch - view.wall);
    assert_int_equal(count_color(picture, view.look.pattern), 18 * inner * inner);
    mazeimg_picture_free(picture);
    scene_release(&view);
    mazeimg_maze_free(board);
}

static void a_hole_in_a_mask_is_not_the_outside(void **state)
{
    (void)state;
    image *mask =
        picture_from_art((const char *const[]){".####", "#####", "##.##", "#####", "#####", NULL});
    mazeimg_recipe recipe = recipe_for(MAZEIMG_GRID_SQUARE, 5, 5, 1);
    recipe.mask = mask;
    recipe.end = &(point){2, 3};
    maze *board = generated(&recipe);
    scene view;
    assert_ok(scene_create(test_context, &view, board, NULL, NULL));
    require(view.ends[START].gap == NORTH && view.ends[END].gap == NO_GAP);
    scene_release(&view);
    mazeimg_maze_free(board);
    mazeimg_picture_free(mask);
}

static void a_one_sided_wall_stands_out(void **state)
{
    (void)state;
    maze *board = maze_from_text("D53\n91A\nEC6\n");
    scene view;
    assert_ok(scene_create(test_context, &view, board, NULL, NULL));
    image *picture = rendered(board, NULL, NULL);
    require(
        same_color(color_at(picture, scene_place(&view, (position){2, 1.5})), view.look.disputed));
    assert_ok(mazeimg_maze_save(test_context, board, NULL, NULL, "art", MAZEIMG_FORMAT_TEXT));
    assert_contains(read_text("art"), "╎");
    mazeimg_picture_free(picture);
    scene_release(&view);
    mazeimg_maze_free(board);
}

static void svg_has_the_same_geometry_as_the_pixels(void **state)
{
    (void)state;
    maze *board = maze_from_text("D7\n\n0,0\n1,0\nE\n");
    mazeimg_route *route = route_through(board);
    mazeimg_style style = default_style();
    style.cell = 10;
    style.wall_width = 1;
    style.margin = 2;
    assert_ok(
        mazeimg_maze_save(test_context, board, route, &style, "out.svg", MAZEIMG_FORMAT_AUTO));
    assert_contains(read_text("out.svg"), "width=\"25\" height=\"15\" viewBox=\"0 0 25 15\"");
    assert_contains(read_text("out.svg"),
                    "d=\"M2.5 2.5H12.5M12.5 12.5H2.5M12.5 2.5H22.5M22.5 12.5H12.5\"");
    assert_contains(read_text("out.svg"), "stroke=\"#ff0000\" stroke-width=\"3\"");
    image *picture = rendered(board, route, &style);
    require(picture->width == 25 && picture->height == 15);
    assert_int_equal(count_color(picture, red), 21 * 3);
    mazeimg_picture_free(picture);
    mazeimg_route_free(route);
    mazeimg_maze_free(board);
}

static void impossible_styles_are_refused(void **state)
{
    (void)state;
    const mazeimg_recipe recipe = recipe_for(MAZEIMG_GRID_HEXAGON, 3, 3, 1);
    maze *board = generated(&recipe), *other = maze_from_text(SMALL);
    mazeimg_route *route = route_through(other);
    mazeimg_style style = default_style();
    assert_fails(
        mazeimg_maze_save(test_context, board, route, &style, "out.png", MAZEIMG_FORMAT_AUTO),
        MAZEIMG_BAD_ARGUMENT, "not found in this maze");
    assert_fails(mazeimg_maze_save(test_context, board, NULL, &style, "out", MAZEIMG_FORMAT_TEXT),
                 MAZEIMG_BAD_ARGUMENT, "square grid");
    style.cell = style.wall_width = 4;
    assert_fails(
        mazeimg_maze_save(test_context, board, NULL, &style, "out.png", MAZEIMG_FORMAT_AUTO),
        MAZEIMG_BAD_ARGUMENT, "leave no floor");
    style.cell = 10000;
    assert_fails(
        mazeimg_maze_save(test_context, board, NULL, &style, "out.png", MAZEIMG_FORMAT_AUTO),
        MAZEIMG_TOO_LARGE, "'cell'");
    style.blocks = true;
    assert_fails(
        mazeimg_maze_save(test_context, board, NULL, &style, "out.png", MAZEIMG_FORMAT_AUTO),
        MAZEIMG_BAD_ARGUMENT, "square grid");
    mazeimg_route_free(route);
    mazeimg_maze_free(board), mazeimg_maze_free(other);
}

static void a_generated_maze_is_drawn_as_its_file_is(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < 60; seed++) {
        rng random = rng_from_seed(seed);
        mazeimg_recipe recipe = recipe_for(MAZEIMG_GRID_SQUARE, 9 + (int32_t)seed % 4, 7, seed);
        recipe.pattern = (mazeimg_pattern)(seed % 2);
        recipe.ends = MAZEIMG_PLACING_RANDOM;
        mazeimg_style style = default_style();
        style.wall_width = random_between(&random, 1, 6);
        style.cell = random_between(&random, 7, 20);
        style.margin = random_between(&random, 0, 5);
        style.marks = (mazeimg_marks)(seed % 5);
        maze *board = generated(&recipe), as_read = *board;
        as_read.seed = MAZEIMG_FRESH_SEED;
        image *fast = rendered(board, NULL, &style), *plain = rendered(&as_read, NULL, &style);
        assert_int_equal(largest_difference(fast, plain), 0);
        mazeimg_picture_free(fast);
        mazeimg_picture_free(plain);
        mazeimg_maze_free(board);
    }
}

static pixel_box box_of_caption(const caption *word)
{
    return (pixel_box){{word->at.x, word->at.y - word->size * CAPITAL_HEIGHT},
                       {word->at.x + word->size * text_width(word->text), word->at.y}};
}

static bool overlap(pixel_box a, pixel_box b)
{
    return fmax(a.from.x, b.from.x) + 0.01 < fmin(a.to.x, b.to.x) &&
           fmax(a.from.y, b.from.y) + 0.01 < fmin(a.to.y, b.to.y);
}

static void assert_marks_stand_apart(const maze *board, const image *picture)
{
    mazeimg_style style = default_style();
    style.start_image = style.end_image = picture;
    for (style.marks = MAZEIMG_MARKS_ARROWS; style.marks <= MAZEIMG_MARKS_WORDS; style.marks++) {
        scene view;
        assert_ok(scene_create(test_context, &view, board, NULL, &style));
        require(!overlap(view.pictures[START].box, view.pictures[END].box));
        if (style.marks == MAZEIMG_MARKS_WORDS)
            require(!overlap(box_of_caption(&view.captions[START]),
                             box_of_caption(&view.captions[END])));
        if (style.marks == MAZEIMG_MARKS_ARROWS)
            require(distance_between(view.arrows[START].from, view.arrows[END].to) >
                    view.pitch / 3.0);
        scene_release(&view);
    }
}

static void marks_at_neighbouring_gaps_stand_apart(void **state)
{
    (void)state;
    image *picture = blank_picture(8, 8, red);
    for (int32_t i = 0; i < 3 * 2 * 6; i++) {
        const mazeimg_grid kinds[] = {MAZEIMG_GRID_SQUARE, MAZEIMG_GRID_HEXAGON,
                                      MAZEIMG_GRID_TRIANGLE};
        const int32_t first = i / 6;
        mazeimg_recipe recipe = recipe_for(kinds[i % 3], 14, 9, 1);
        recipe.start = i % 2 ? &(point){0, first} : &(point){2 * first, 0};
        recipe.end = i % 2 ? &(point){0, first + 1} : &(point){2 * first + 2, 0};
        maze *board = generated(&recipe);
        scene plain;
        assert_ok(scene_create(test_context, &plain, board, NULL, NULL));
        if (plain.ends[START].gap != NO_GAP && plain.ends[END].gap != NO_GAP)
            assert_marks_stand_apart(board, picture);
        scene_release(&plain);
        mazeimg_maze_free(board);
    }
    mazeimg_picture_free(picture);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(blocks_are_the_classic_solver_input),
        cmocka_unit_test(text_art_shows_walls_ends_and_route),
        cmocka_unit_test(every_grid_and_theme_shows_its_walls_and_route),
        cmocka_unit_test(heat_leaves_no_seam_between_cells),
        cmocka_unit_test(inner_ends_are_marked_and_closed_cells_coloured),
        cmocka_unit_test(a_hole_in_a_mask_is_not_the_outside),
        cmocka_unit_test(a_one_sided_wall_stands_out),
        cmocka_unit_test(svg_has_the_same_geometry_as_the_pixels),
        cmocka_unit_test(marks_at_neighbouring_gaps_stand_apart),
        cmocka_unit_test(impossible_styles_are_refused),
        cmocka_unit_test(a_generated_maze_is_drawn_as_its_file_is),
    };
    return RUN_TESTS(tests);
}
