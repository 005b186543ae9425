/* Mazes of cells as programs show them: typed in a terminal, ruled, or plotted. */
#include "scenes/letters.h"
#include "scenes/scenes.h"
#include "support/answer_key.h"
#include "vision/readers/captions.h"
#include "vision/reading.h"

enum { SEEDS = 4, COLUMNS = 8, ROWS = 6, WIDTH = 2 * COLUMNS + 1, HEIGHT = 2 * ROWS + 1 };

static const point first_square = {1, 1}, last_square = {WIDTH - 2, HEIGHT - 2};

/* With its outer wall closed. */
static bool is_wall(const maze *board, point square)
{
    if (square.x % 2 && square.y % 2) return false;
    if (square.x % (WIDTH - 1) == 0 || square.y % (HEIGHT - 1) == 0) return true;
    const uint32_t cell = (uint32_t)((square.y - 1) / 2 * COLUMNS + (square.x - 1) / 2);
    return (square.x + square.y) % 2 == 0 || has_wall(board, cell, square.x % 2 ? SOUTH : EAST);
}

/* The route must join the two corner squares, through no wall. Releases the page and the maze. */
static void assert_is_solved(image *page, maze *board, position origin, position pitch)
{
    mazeimg_route *route = NULL;
    size_t count = 0;
    keep_failure(page);
    assert_ok(mazeimg_picture_solve(test_context, page, NULL, &route));
    take_warnings();
    const point *line = mazeimg_route_points(route, &count);
    bool has_first = false, has_last = false;
    for (size_t i = 1; i < count; i++) {
        for (int32_t part = 0; part <= LEVELS; part++) {
            const position at =
                moved(centre_of(line[i - 1]),
                      (position){line[i].x - line[i - 1].x, line[i].y - line[i - 1].y},
                      (double)part / LEVELS);
            const point square = {(int32_t)((at.x - origin.x) / pitch.x),
                                  (int32_t)((at.y - origin.y) / pitch.y)};
            require(rect_contains((rect){0, 0, WIDTH, HEIGHT}, square) && !is_wall(board, square));
            has_first |= same_point(square, first_square),
                has_last |= same_point(square, last_square);
        }
    }
    require(has_first && has_last);
    mazeimg_route_free(route);
    mazeimg_maze_free(board);
    image_release(page);
}

/* Releases the page. */
static void assert_joins(image *page, point start, point end, double within)
{
    mazeimg_route *route = NULL;
    size_t count = 0;
    keep_failure(page);
    assert_ok(mazeimg_picture_solve(test_context, page, NULL, &route));
    take_warnings();
    const point *line = mazeimg_route_points(route, &count);
    require(point_distance(line[0], start) < within &&
            point_distance(line[count - 1], end) < within);
    mazeimg_route_free(route);
    image_release(page);
}

static maze *make_board(uint64_t seed)
{
    const mazeimg_recipe recipe = recipe_for(MAZEIMG_GRID_SQUARE, COLUMNS, ROWS, seed);
    return generated(&recipe);
}

static char sign_of_square(const maze *board, point square, char floor)
{
    if (same_point(square, first_square)) return 'S';
    if (same_point(square, last_square)) return 'E';
    if (is_wall(board, square)) return '#';
    return floor;
}

/* The two strokes of a # repeat too, at half its pitch. */
static void a_typed_maze_is_read_between_its_captions(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        rng random = rng_from_seed(seed);
        maze *board = make_board(seed);
        monospace font = random_monospace(&random, 14 + 3 * (double)seed);
        font.origin = (position){font.pitch.x, 2 * font.pitch.y};
        image page = blank_page((int32_t)((WIDTH + 9) * font.pitch.x),
                                (int32_t)((HEIGHT + 4) * font.pitch.y), flat(white));
        const brush tool = ink_pen(&page, black);
        for (point at = {0, 0}; at.y < HEIGHT; at.y++)
            for (at.x = 0; at.x < WIDTH; at.x++)
                type_sign(tool, &font, at, sign_of_square(board, at, ". "[seed % 2]));
        type_text(tool, &font, (point){0, -1}, "Solving maze.txt");
        type_text(tool, &font, (point){0, HEIGHT}, "Enter a move:");
        assert_is_solved(&page, board, font.origin, font.pitch);
        monospace_release(&font);
    }
}

/* No route may pass through the spaces within a wall. */
static void a_typed_maze_may_have_a_space_after_each_sign(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        rng random = rng_from_seed(seed);
        maze *board = make_board(seed);
        monospace font = random_monospace(&random, 11 + 2 * (double)seed);
        const position pitch = {2 * font.pitch.x, font.pitch.y};
        font.origin = pitch;
        image page = blank_page((int32_t)((WIDTH + 2) * pitch.x), (int32_t)((HEIGHT + 2) * pitch.y),
                                flat(white));
        for (point at = {0, 0}; at.y < HEIGHT; at.y++)
            for (at.x = 0; at.x < WIDTH; at.x++)
                type_sign(ink_pen(&page, black), &font, (point){2 * at.x, at.y},
                          sign_of_square(board, at, ' '));
        assert_is_solved(&page, board, (position){0.75 * pitch.x, pitch.y}, pitch);
        monospace_release(&font);
    }
}

static void the_lines_of_a_ruled_board_are_no_walls_on_a_page_of_the_floors_colour(void **state)
{
    (void)state;
    enum { SIDE = 20, MARGIN = 90 };
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        maze *board = make_board(seed);
        image page = blank_page(WIDTH * SIDE + 2 * MARGIN, HEIGHT * SIDE + 2 * MARGIN, flat(white));
        for (point at = {0, 0}; at.y < HEIGHT; at.y++) {
            for (at.x = 0; at.x < WIDTH; at.x++) {
                const rect square = {MARGIN + at.x * SIDE, MARGIN + at.y * SIDE, SIDE + 1,
                                     SIDE + 1};
                paint_rect(ink_pen(&page, same_point(at, first_square)  ? rgba_from_color(0x20C020)
                                          : same_point(at, last_square) ? rgba_from_color(0xE02020)
                                          : is_wall(board, at)          ? black
                                                                        : white),
                           square);
                paint_frame(ink_pen(&page, rgba_grey((uint8_t)(40 * seed))), square, 1);
            }
        }
        assert_is_solved(&page, board, (position){MARGIN, MARGIN}, (position){SIDE, SIDE});
    }
}

static void captions_and_line_numbers_are_cut_off_and_a_lone_letter_is_not(void **state)
{
    (void)state;
    static const char rows[] = "              "
                               "   by tom     "
                               " 1  #######   "
                               " 2  #   # #   "
                               " 3  # # #    E"
                               " 4  # #   #   "
                               " 5  #######   "
                               "              ";
    static const char alphabet[] = " #12345Ebmoty";
    uint8_t signs[sizeof rows - 1];
    bool is_patterned[MOST_SIGNS] = {false};
    for (size_t i = 0; i < COUNT_OF(signs); i++) {
        signs[i] = (uint8_t)(strchr(alphabet, rows[i]) - alphabet);
        is_patterned[signs[i]] = rows[i] != ' ';
    }
    page_layout all = {&(sign_grid){14, 8, .signs = signs}, is_patterned, .paper = 0};
    lay_out_page(&all);
    assert_memory_equal(&all.board, (&(rect){4, 2, 7, 5}), sizeof(rect));
    require(is_in_caption(&all, (point){4, 1}) && is_in_caption(&all, (point){1, 4}));
    require(!is_in_caption(&all, (point){13, 4}) && !is_in_caption(&all, (point){4, 2}));
}

static bool note_board(void *user, const proposal *plot, int32_t scale)
{
    rect *wanted = user;
    const rect box = plot->plan.box;
    if (plot->plan.is_board && scale == 1 &&
        rect_area(rect_overlap(box, *wanted)) > 0.96 * fmax(rect_area(box), rect_area(*wanted)))
        *wanted = (rect){0};
    return true;
}

/* Releases the page. */
static void assert_has_board(image *page, rect board)
{
    mazeimg_reading *reading = NULL;
    keep_failure(page);
    assert_ok(make_reading(test_context, page, NULL, SKIP_WEAVES,
                           &(pipeline_probe){true, note_board, &board}, &reading));
    assert_int_equal(board.width, 0);
    mazeimg_reading_free(reading);
    image_release(page);
}

/* Its walls lie in the middle, and the window's bar has the floor's colour. */
static void a_ruled_board_ends_where_its_lines_do(void **state)
{
    (void)state;
    enum { SIDE = 24, BAR = 30, ACROSS_BOARD = 16 };
    const rect board = {0, BAR, ACROSS_BOARD * SIDE, ACROSS_BOARD * SIDE};
    image page = blank_page(board.width + 1, BAR + board.height + 2 * SIDE, flat(white));
    for (int32_t i = 0; i < ACROSS_BOARD * ACROSS_BOARD; i++) {
        const point at = {i % ACROSS_BOARD, i / ACROSS_BOARD};
        const rect cell = {at.x * SIDE, BAR + at.y * SIDE, SIDE + 1, SIDE + 1};
        if (rect_contains((rect){4, 4, 8, 8}, at) && scramble((uint64_t)i) % 5 < 2)
            paint_rect(ink_pen(&page, rgba_grey(120)), cell);
        paint_frame(ink_pen(&page, black), cell, 1);
    }
    paint_line(ink_pen(&page, rgba_from_color(0xFF5F57)), (position){12, 16}, (position){12, 16},
               12);
    assert_has_board(&page, board);
}

static void a_drawn_route_is_never_taken_for_walls(void **state)
{
    (void)state;
    static const char rows[] = "#########"
                               "#S+++++E#"
                               "# ##### #"
                               "#     # #"
                               "##### # #"
                               "#       #"
                               "#########";
    static const char alphabet[] = "+ #SE";
    uint8_t signs[sizeof rows - 1];
    meaning_list meanings = {.count = 0};
    for (size_t i = 0; i < COUNT_OF(signs); i++)
        signs[i] = (uint8_t)(strchr(alphabet, rows[i]) - alphabet);
    require(guess_meanings(&(sign_grid){9, 7, .signs = signs}, &meanings) && meanings.count > 0);
    for (size_t i = 0; i < meanings.count; i++)
        assert_int_not_equal(meanings.items[i].of[0], SIGN_WALL);
}

static bool may_have_black_floor(const sign_grid *text)
{
    meaning_list meanings = {.count = 0};
    bool may = false;
    require(guess_meanings(text, &meanings) && meanings.count > 0);
    for (const sign_meaning *each = meanings.items; each < meanings.items + meanings.count; each++)
        may |= each->usual_floor == 0 && each->of[1] != SIGN_WALL;
    return may;
}

/* The cells that a search has visited make a fair maze too. */
static void black_cells_on_a_white_floor_are_walls(void **state)
{
    (void)state;
    static const char rows[] = "S v   v  "
                               "v v v v  "
                               "v # v # #"
                               "v   v    "
                               "vvvvv ##E";
    static const char alphabet[] = " #vSE";
    uint8_t signs[sizeof rows - 1];
    for (size_t i = 0; i < COUNT_OF(signs); i++)
        signs[i] = (uint8_t)(strchr(alphabet, rows[i]) - alphabet);
    require(may_have_black_floor(&(sign_grid){9, 5, .signs = signs}));
    require(!may_have_black_floor(&(sign_grid){9, 5, signs, .white = 1 << 0, .black = 1 << 1}));
}

/* Its walls make a weave of sorts on a lattice of twice their pitch. */
static void a_ruled_board_is_not_refused_for_bridges(void **state)
{
    (void)state;
    static const uint64_t seeds[] = {7100046, 7200050, 7200123, 7200332};
    for (size_t i = 0; i < COUNT_OF(seeds); i++) {
        test_scene drawn;
        mazeimg_route *route = NULL;
        make_scene(&drawn, random_kind(seeds[i]), seeds[i]);
        assert_int_equal(drawn.kind.style, STYLE_RULED);
        assert_ok(mazeimg_picture_solve(test_context, &drawn.picture, NULL, &route));
        take_warnings();
        assert_null(fault_in_route(&drawn, route));
        mazeimg_route_free(route);
        test_scene_release(&drawn);
    }
}

static point hilbert_point(int32_t side, int32_t count)
{
    point p = {0, 0};
    for (int32_t size = 1; size < side; size *= 2, count /= 4) {
        const int32_t right = count / 2 % 2, down = (count ^ right) % 2;
        if (!down) p = right ? (point){size - 1 - p.y, size - 1 - p.x} : (point){p.y, p.x};
        p = point_plus(p, (point){size * right, size * down});
    }
    return p;
}

static void a_curve_that_fills_a_square_is_no_maze(void **state)
{
    (void)state;
    enum { SIDE = 8 };
    for (int32_t pitch = 40; pitch <= 70; pitch += 10) {
        image page = blank_page((SIDE + 1) * pitch, (SIDE + 1) * pitch, flat(rgba_grey(28)));
        for (int32_t i = 1; i < SIDE * SIDE; i++) {
            const point a = hilbert_point(SIDE, i - 1), b = hilbert_point(SIDE, i);
            paint_rect(ink_pen(&page, rgba_from_color(0x3080E0)),
                       rect_union((rect){(a.x + 1) * pitch, (a.y + 1) * pitch, 4, 4},
                                  (rect){(b.x + 1) * pitch, (b.y + 1) * pitch, 4, 4}));
        }
        mazeimg_route *route = NULL;
        keep_failure(&page);
        require(mazeimg_picture_solve(test_context, &page, NULL, &route) != MAZEIMG_OK);
        image_release(&page);
    }
}

static void a_plot_ends_where_its_floor_does(void **state)
{
    (void)state;
    const rect plot = {60, 50, 360, 240};
    image page = blank_page(480, 340, flat(white));
    paint_rect(ink_pen(&page, rgba_from_color(0x440154)), plot);
    paint_label(ink_pen(&page, black), "Path, 721 steps", (position){240, 36}, 12, 200);
    for (int32_t i = 1; i < 12; i++)
        paint_rect(ink_pen(&page, rgba_from_color(0x21918C)),
                   (rect){plot.x + 30 * i, plot.y + i % 2 * 30, 6, plot.height - 30});
    assert_has_board(&page, plot);
}

static void a_black_ball_among_red_walls_is_an_end(void **state)
{
    (void)state;
    enum { SIDE = 24 };
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        maze *board = make_board(seed);
        image page = blank_page(WIDTH * SIDE, HEIGHT * SIDE, flat(white));
        for (point at = {0, 0}; at.y < HEIGHT; at.y++) {
            for (at.x = 0; at.x < WIDTH; at.x++) {
                const position middle = {(at.x + 0.5) * SIDE, (at.y + 0.5) * SIDE};
                if (is_wall(board, at))
                    paint_rect(ink_pen(&page, rgba_from_color(0xB01818)),
                               (rect){at.x * SIDE, at.y * SIDE, SIDE, SIDE});
                else if (same_point(at, first_square))
                    paint_line(ink_pen(&page, rgba_grey(40)), middle, middle, SIDE);
                else if (same_point(at, last_square))
                    paint_line(ink_pen(&page, rgba_from_color(0x20C020)), middle, middle,
                               0.8 * SIDE);
            }
        }
        assert_is_solved(&page, board, (position){0, 0}, (position){SIDE, SIDE});
    }
}

/* As a screen draws letters: the red dots lie to the left of the green, and the blue to its right.
 */
static image with_color_fringes(const image *fine)
{
    image page = blank_page(fine->width / 3 - 1, fine->height / 3, flat(black));
    for (point p = {0, 0}; p.y < page.height; p.y++) {
        for (p.x = 0; p.x < page.width; p.x++) {
            int32_t sums[3] = {0};
            for (int32_t i = 0; i < 27; i++)
                sums[i / 9] += image_color(fine, 3 * p.x + i / 9 + i % 3, 3 * p.y + i / 3 % 3).g;
            const rgba color = {(uint8_t)(sums[0] / 9), (uint8_t)(sums[1] / 9),
                                (uint8_t)(sums[2] / 9), UINT8_MAX};
            paint_rect(ink_pen(&page, color), (rect){p.x, p.y, 1, 1});
        }
    }
    return page;
}

static char sign_of_line_art(const maze *board, point square)
{
    if (!is_wall(board, square)) return sign_of_square(board, square, ' ');
    return square.x % 2 ? '-' : square.y % 2 ? '|' : '+';
}

static void thin_dashes_are_walls_among_letters_with_colored_fringes(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < 2 * SEEDS; seed++) {
        rng random = rng_from_seed(seed);
        maze *board = make_board(seed);
        monospace font = random_monospace(&random, 23 + (double)seed);
        font.origin = (position){2 * font.pitch.x, font.pitch.y};
        image fine = blank_page((int32_t)((WIDTH + 4) * font.pitch.x),
                                (int32_t)((HEIGHT + 2) * font.pitch.y), flat(rgba_grey(56)));
        for (point at = {0, 0}; at.y < HEIGHT; at.y++)
            for (at.x = 0; at.x < WIDTH; at.x++)
                type_sign(ink_pen(&fine, rgba_grey(160)), &font, at, sign_of_line_art(board, at));
        image page = with_color_fringes(&fine);
        const position pitch = {font.pitch.x / 3, font.pitch.y / 3};
        assert_is_solved(&page, board, (position){2 * pitch.x, pitch.y}, pitch);
        image_release(&fine);
        monospace_release(&font);
    }
}

/* Its corridors would seem as wide as the open floor, and its ends too small to be marks. */
static void the_ends_of_a_nearly_empty_board_are_its_colored_cells(void **state)
{
    (void)state;
    enum { SIDE = 14, CELLS = 40 };
    const point ends[] = {{3, 2}, {33, 21}};
    for (int32_t shift = 0; shift < SEEDS; shift++) {
        const rect walls[] = {{8 + shift, 0, 1, 24},
                              {17, 10 + shift, 1, 30},
                              {28 - shift, 4, 1, 22},
                              {22, 32, 14, 1},
                              {2, 30 + shift, 12, 1}};
        image page = blank_page(CELLS * SIDE, CELLS * SIDE, flat(white));
        for (int32_t i = 0; i < CELLS * CELLS; i++) {
            const point at = {i % CELLS, i / CELLS};
            const rect cell = {at.x * SIDE, at.y * SIDE, SIDE + 1, SIDE + 1};
            rgba color = same_point(at, ends[0])   ? rgba_from_color(0xFFA500)
                         : same_point(at, ends[1]) ? rgba_from_color(0x40E0D0)
                                                   : white;
            for (size_t j = 0; j < COUNT_OF(walls); j++)
                if (rect_contains(walls[j], at)) color = black;
            paint_rect(ink_pen(&page, color), cell);
            paint_frame(ink_pen(&page, rgba_grey(128)), cell, 1);
        }
        assert_joins(&page, (point){ends[1].x * SIDE + SIDE / 2, ends[1].y * SIDE + SIDE / 2},
                     (point){ends[0].x * SIDE + SIDE / 2, ends[0].y * SIDE + SIDE / 2}, SIDE);
    }
}

/* Thick walls may lie wherever the shape of a maze is sampled. */
static void a_square_maze_with_one_mark_does_not_lead_to_its_centre(void **state)
{
    (void)state;
    enum { SIDE = 20 };
    for (uint64_t seed = 0; seed < 6 * SEEDS; seed++) {
        maze *board = make_board(seed);
        image page = blank_page(WIDTH * SIDE, HEIGHT * SIDE, flat(white));
        for (point at = {0, 0}; at.y < HEIGHT; at.y++)
            for (at.x = 0; at.x < WIDTH; at.x++)
                if (is_wall(board, at) || same_point(at, first_square))
                    paint_rect(
                        ink_pen(&page, is_wall(board, at) ? black : rgba_from_color(0x20C020)),
                        (rect){at.x * SIDE, at.y * SIDE, SIDE, SIDE});
        mazeimg_route *route = NULL;
        keep_failure(&page);
        assert_fails(mazeimg_picture_solve(test_context, &page, NULL, &route), MAZEIMG_NO_ENDS,
                     "ends");
        mazeimg_maze_free(board);
        image_release(&page);
    }
}

/* The board's box is that of its commonest wall. */
static void an_end_beside_walls_of_a_second_look_is_found(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        rng random = rng_from_seed(seed);
        maze *board = make_board(seed);
        monospace font = random_monospace(&random, 14);
        font.origin = font.pitch;
        image page = blank_page((int32_t)((WIDTH + 2) * font.pitch.x),
                                (int32_t)((HEIGHT + 2) * font.pitch.y), flat(white));
        for (point at = {0, 0}; at.y < HEIGHT; at.y++) {
            for (at.x = 0; at.x < WIDTH; at.x++) {
                const char sign = sign_of_square(board, at, ' ');
                type_sign(ink_pen(&page, sign == '#' && at.x > 10 ? rgba_grey(110) : black), &font,
                          at, sign);
            }
        }
        assert_is_solved(&page, board, font.origin, font.pitch);
        monospace_release(&font);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_typed_maze_is_read_between_its_captions),
        cmocka_unit_test(the_lines_of_a_ruled_board_are_no_walls_on_a_page_of_the_floors_colour),
        cmocka_unit_test(captions_and_line_numbers_are_cut_off_and_a_lone_letter_is_not),
        cmocka_unit_test(a_typed_maze_may_have_a_space_after_each_sign),
        cmocka_unit_test(a_ruled_board_ends_where_its_lines_do),
        cmocka_unit_test(a_drawn_route_is_never_taken_for_walls),
        cmocka_unit_test(black_cells_on_a_white_floor_are_walls),
        cmocka_unit_test(a_ruled_board_is_not_refused_for_bridges),
        cmocka_unit_test(a_curve_that_fills_a_square_is_no_maze),
        cmocka_unit_test(a_plot_ends_where_its_floor_does),
        cmocka_unit_test(a_black_ball_among_red_walls_is_an_end),
        cmocka_unit_test(thin_dashes_are_walls_among_letters_with_colored_fringes),
        cmocka_unit_test(the_ends_of_a_nearly_empty_board_are_its_colored_cells),
        cmocka_unit_test(a_square_maze_with_one_mark_does_not_lead_to_its_centre),
        cmocka_unit_test(an_end_beside_walls_of_a_second_look_is_found),
    };
    return RUN_TESTS(tests);
}
