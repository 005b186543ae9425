/* Pictures of mazes with bridges, in mazeimg's own style and in those of other programs. */
#include "line/polyline.h"
#include "scenes/scenes.h"
#include "support/answer_key.h"
#include "support/fixtures.h"
#include "support/shell.h"

typedef enum { INSET, ROUNDED, SHADED, SHADOWED, WEAVE_STYLES } weave_style;

typedef struct {
    const maze *board;
    weave_style style;
    double pitch, margin; /* pixels */
    double half, wall;    /* cells from a corridor's middle to that of its wall; half a wall */
} drawing;

/* From the middle line of a corridor that leaves a cell by these sides. */
static double distance_to_corridor(const drawing *how, unsigned open, position off)
{
    const bool is_round = how->style == ROUNDED;
    double least = is_round ? length_of(off.x, off.y) : fmax(fabs(off.x), fabs(off.y));
    point corner = {0, 0};
    for (unsigned side = 0; side < SQUARE_SIDES; side++) {
        const point move = side_moves[side];
        if (!(open >> side & 1)) continue;
        corner = point_plus(corner, move);
        if (off.x * move.x + off.y * move.y >= 0) least = fmin(least, fabs(move.x ? off.y : off.x));
    }
    if (!is_round || !corner.x || !corner.y) return least;
    return fabs(length_of(off.x - corner.x / 2.0, off.y - corner.y / 2.0) - 0.5);
}

static int32_t level_at(const drawing *how, position pixel)
{
    const maze *board = how->board;
    const position at = {(pixel.x - how->margin) / how->pitch,
                         (pixel.y - how->margin) / how->pitch},
                   off = {at.x - floor(at.x) - 0.5, at.y - floor(at.y) - 0.5};
    const uint32_t cell = maze_cell_at(board, pixel_at(at));
    if (cell == NO_CELL) return UINT8_MAX;
    const unsigned open = (walls_of(board, cell) ^ SQUARE_WALLS) | (unsigned)(cell == 0) << NORTH |
                          (unsigned)(cell + 1 == board->cells.count) << SOUTH;
    const unsigned layers[] = {is_bridge(board, cell) ? open ^ SQUARE_WALLS : open, open};
    int32_t level = how->style >= SHADED ? 170 : UINT8_MAX;
    for (size_t i = 0; i < COUNT_OF(layers); i++) {
        const double beyond = distance_to_corridor(how, layers[i], off) - how->half;
        if (beyond < how->wall) level = how->style == SHADOWED ? level * 2 / 3 : 0;
        if (beyond < -how->wall) level = UINT8_MAX;
    }
    return level;
}

static image *draw_weave(const drawing *how)
{
    const grid *cells = &how->board->cells;
    image *picture = blank_picture((int32_t)(cells->width * how->pitch + 2 * how->margin),
                                   (int32_t)(cells->height * how->pitch + 2 * how->margin), white);
    for (point p = {0, 0}; p.y < picture->height; p.y++) {
        for (p.x = 0; p.x < picture->width; p.x++) {
            int32_t sum = 0;
            for (int32_t i = 0; i < 4; i++)
                sum += level_at(how,
                                (position){p.x + 0.25 + 0.5 * (i % 2), p.y + 0.25 + 0.5 * (i > 1)});
            require(image_put(picture, p.x, p.y, rgba_grey((uint8_t)(sum / 4))));
        }
    }
    return picture;
}

static maze *any_weave(uint64_t seed)
{
    rng random = rng_from_seed(seed);
    mazeimg_recipe recipe = recipe_for(MAZEIMG_GRID_SQUARE, random_between(&random, 7, 13),
                                       random_between(&random, 6, 10), seed);
    recipe.generator = (mazeimg_generator)random_between(&random, 0, MAZEIMG_GENERATOR_KRUSKAL);
    recipe.weave = random_between(&random, 1, 10) / 10.0;
    recipe.loops = seed % 3 ? MAZEIMG_LOOPS_NONE : MAZEIMG_LOOPS_BRAID;
    recipe.braid = 0.4;
    return generated(&recipe);
}

static void assert_read_as(const image *picture, const maze *board)
{
    mazeimg_reading *reading = NULL;
    mazeimg_route *route = NULL;
    maze *read = NULL;
    take_warnings();
    assert_ok(mazeimg_picture_read(test_context, picture, NULL, &reading));
    assert_ok(mazeimg_reading_extract(test_context, reading, NULL, &read));
    assert_ok(mazeimg_reading_solve(test_context, reading, NULL, &route));
    require(described(read).hash == described(board).hash);
    require(mazeimg_route_bridges(route) == board->bridges);
    assert_string_equal(mazeimg_route_path(route), board->path);
    assert_string_equal(take_warnings(), "");
    mazeimg_route_free(route);
    mazeimg_maze_free(read);
    mazeimg_reading_free(reading);
}

static void a_weave_is_read_back_in_each_style(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < 6 * (size_t)WEAVE_STYLES; seed++) {
        rng random = rng_from_seed(~seed);
        maze *board = any_weave(seed);
        const drawing how = {board,
                             (weave_style)(seed % WEAVE_STYLES),
                             random_between(&random, 220, 360) / 10.0,
                             random_between(&random, 0, 30),
                             random_between(&random, 25, 36) / 100.0,
                             random_between(&random, 3, 5) / 100.0};
        image *picture = draw_weave(&how);
        if (random_between(&random, 0, 1)) picture = through_jpeg(picture);
        assert_read_as(picture, board);
        mazeimg_picture_free(picture);
        mazeimg_maze_free(board);
    }
}

static void our_own_pictures_are_read_back(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < 12; seed++) {
        maze *board = any_weave(seed);
        mazeimg_style style = default_style();
        style.theme = (mazeimg_theme)(seed % THEME_KINDS);
        style.marks = (mazeimg_marks)(seed % (MAZEIMG_MARKS_WORDS + 1));
        style.cell = 19 + 2 * (int32_t)seed;
        image *picture = through_jpeg(rendered(board, NULL, &style));
        assert_read_as(picture, board);
        mazeimg_picture_free(picture);
        mazeimg_maze_free(board);
    }
}

/* Beside a small maze, a letter is as wide as a corridor. */
static void a_word_before_a_gap_is_no_cell(void **state)
{
    (void)state;
    maze *board = maze_from_text("mazeimg 2 square 4x4\n"
                                 "0D010507\n"
                                 "09150107\n"
                                 "08060807\n"
                                 "0E0D0407\n"
                                 "\n0,0\n3,3\n123011221\n");
    mazeimg_style style = default_style();
    style.marks = MAZEIMG_MARKS_WORDS;
    for (style.cell = 13; style.cell < 20; style.cell++) {
        image *picture = rendered(board, NULL, &style);
        assert_read_as(picture, board);
        mazeimg_picture_free(picture);
    }
    mazeimg_maze_free(board);
}

static position middle_in(const drawing *how, point cell)
{
    return (position){how->margin + (cell.x + 0.5) * how->pitch,
                      how->margin + (cell.y + 0.5) * how->pitch};
}

/* One move goes under three bridges, and the next comes back over them. */
static const char LONG_TUNNEL[] = "mazeimg 2 square 5x5\n"
                                  "0B09030907\n"
                                  "0A0A0A0A0B\n"
                                  "0C1A1A1A02\n"
                                  "0B0A0C060A\n"
                                  "0C04050506\n"
                                  "\n0,0\n4,4\n22122\n";

static void the_line_breaks_under_bridges_and_takes_given_points(void **state)
{
    (void)state;
    maze *board = maze_from_text(LONG_TUNNEL);
    const drawing how = {board, INSET, 40, 20, 0.3, 0.03};
    image *picture = draw_weave(&how);
    assert_read_as(picture, board);
    mazeimg_solve_options search = default_search();
    mazeimg_route *route = NULL;
    /* Beside the first bridge, on the passage beneath; and the nearer goal is not so by eye. */
    search.start = &(point){63, 120};
    search.goals = (point[]){{80, 80}, {200, 160}};
    search.goal_count = 2;
    assert_ok(mazeimg_picture_solve(test_context, picture, &search, &route));
    assert_string_equal(mazeimg_route_path(route), "ES");
    assert_ok(mazeimg_picture_draw_route(test_context, picture, route, NULL));
    for (int32_t x = 1; x <= 4; x++) {
        const point at = pixel_at(middle_in(&how, (point){x, 2}));
        require(same_color(image_color(picture, at.x, at.y), x < 4 ? white : red));
        require(x == 1 || same_color(image_color(picture, at.x - 20, at.y), red));
    }
    mazeimg_route_free(route);
    search.clearance = 2;
    assert_fails(mazeimg_picture_solve(test_context, picture, &search, &route),
                 MAZEIMG_BAD_ARGUMENT, "bridges");
    mazeimg_picture_free(picture);
    mazeimg_maze_free(board);
}

static void a_part_that_is_cut_off_is_kept(void **state)
{
    (void)state;
    maze *whole = maze_from_text(LONG_TUNNEL), *board = NULL, *read = NULL;
    mazeimg_route *route = NULL;
    assert_ok(mazeimg_maze_change(test_context, whole, NULL, 0, (point[]){{0, 1}, {0, 2}}, 1, NULL,
                                  NULL, &board));
    image *picture = draw_weave(&(drawing){board, INSET, 40, 20, 0.3, 0.03});
    assert_ok(mazeimg_picture_extract(test_context, picture, NULL, &read));
    require(described(read).hash == described(board).hash);
    assert_fails(mazeimg_picture_solve(test_context, picture, NULL, &route), MAZEIMG_NO_ROUTE,
                 "even under");
    mazeimg_picture_free(picture);
    mazeimg_maze_free(read);
    mazeimg_maze_free(board);
    mazeimg_maze_free(whole);
}

/* With one side of a bridge rubbed out, a route could turn there. */
static void a_damaged_bridge_gives_no_false_turn(void **state)
{
    (void)state;
    mazeimg_recipe recipe = recipe_for(MAZEIMG_GRID_SQUARE, 9, 8, 5);
    recipe.weave = 0.7;
    maze *board = generated(&recipe);
    const drawing how = {board, SHADED, 30, 10, 0.3, 0.04};
    for (uint32_t cell = 0; cell < board->cells.count; cell++) {
        if (!is_bridge(board, cell)) continue;
        image *picture = draw_weave(&how);
        mazeimg_route *route = NULL;
        const point at = pixel_at(middle_in(&how, grid_point_of(&board->cells, cell)));
        fill(picture, (rect){at.x - 7, at.y - 7, 20, 14}, white);
        fill(picture, (rect){at.x - 7, at.y - 7, 14, 20}, white);
        if (mazeimg_picture_solve(test_context, picture, NULL, &route) == MAZEIMG_OK) {
            assert_string_equal(mazeimg_route_path(route), board->path);
            assert_contains(take_warnings(), "weak_reading");
        } else {
            assert_contains(mazeimg_context_message(test_context), "bridges");
        }
        mazeimg_route_free(route);
        mazeimg_picture_free(picture);
    }
    mazeimg_maze_free(board);
}

static void each_weave_of_a_page_is_solved_and_can_be_filmed(void **state)
{
    (void)state;
    assert_exits(0, "mazeimg book b.pdf --count 4 --per-page 4 --size 9x11 --weave 0.5 --seed 2 "
                    "--no-answers --json | jq -c '[.mazes[] | [.path, .bridges]]' >made && "
                    "mazeimg solve b.pdf --json | jq -c '[.mazes[] | [.path, .bridges]]' | "
                    "cmp - made");
    assert_exits(0, "mazeimg generate w.png --weave 0.5 --size 7x6 --seed 1 && "
                    "mazeimg solve w.png --explain seen.png && "
                    "mazeimg animate f%d.png --from w.png --frames 6");
    image *first = loaded("f0.png"), *last = loaded("f5.png");
    require(count_color(last, red) > count_color(first, red) + 1000);
    require(count_color(last, white) + 5000 < count_color(first, white));
    mazeimg_picture_free(first);
    mazeimg_picture_free(last);
}

/* The other readers are sure of a false route in each: through a bridge, or along the ground. */
static void few_bridges_few_cells_and_thick_walls_are_read(void **state)
{
    (void)state;
    assert_exits(0,
                 "for recipe in '20x10 --seed 14 --theme blueprint --closed --ends random' "
                 "'5x5 --seed 550 --theme dark --shape diamond' "
                 "'10x12 --seed 844 --weave 0.3 --ends inside --cell 30 --wall-width 5' "
                 "'16x14 --seed 642 --generator dfs --theme contrast --cell 42 --marks dots'; do "
                 "mazeimg generate w.png --weave 0.05 --generator kruskal --size $recipe --json | "
                 "jq -c '[.steps, .bridges]' >made && mazeimg solve w.png --json | "
                 "jq -c '[(.path | length), .bridges]' | cmp - made || exit; done");
    assert_exits(2, "mazeimg generate w.png --weave 0.5 --seed 1 --cell 12 --wall-width 5");
}

static void stray_strokes_do_not_outrank_two_gaps(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < 4; seed++) {
        maze *board = any_weave(seed);
        image *picture = draw_weave(&(drawing){board, INSET, 30, 15, 0.33, 0.04});
        for (int32_t i = 0; i < 2; i++)
            fill(picture, (rect){89 + 60 * i, 84 + 30 * i, 3, 12}, rgba_from_color(0x2060E0));
        assert_read_as(picture, board);
        mazeimg_picture_free(picture);
        mazeimg_maze_free(board);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_weave_is_read_back_in_each_style),
        cmocka_unit_test(our_own_pictures_are_read_back),
        cmocka_unit_test(a_word_before_a_gap_is_no_cell),
        cmocka_unit_test(the_line_breaks_under_bridges_and_takes_given_points),
        cmocka_unit_test(a_part_that_is_cut_off_is_kept),
        cmocka_unit_test(a_damaged_bridge_gives_no_false_turn),
        cmocka_unit_test(each_weave_of_a_page_is_solved_and_can_be_filmed),
        cmocka_unit_test(few_bridges_few_cells_and_thick_walls_are_read),
        cmocka_unit_test(stray_strokes_do_not_outrank_two_gaps),
    };
    return RUN_TESTS(tests);
}
