/* Ends that only one detector can find, in block mazes that are drawn square by square. */
#include "scenes/paint.h"
#include "search/route.h"
#include "support/answer_key.h"

enum { SIDE = 14, MARGIN = 3 * SIDE, COLUMNS = 9, ROWS = 7, SEEDS = 5 };

static const rgba pen_red = {230, 20, 20, UINT8_MAX};

/* Cell x,y is square 2x+1,2y+1. */
static rect square_at(point square)
{
    return (rect){MARGIN + square.x * SIDE, MARGIN + square.y * SIDE, SIDE, SIDE};
}

static point square_of(const maze *board, uint32_t cell)
{
    const point at = grid_point_of(&board->cells, cell);
    return (point){2 * at.x + 1, 2 * at.y + 1};
}

static maze *make_board(uint64_t seed)
{
    const mazeimg_recipe recipe = recipe_for(MAZEIMG_GRID_SQUARE, COLUMNS, ROWS, seed);
    return generated(&recipe);
}

/* With its outer wall closed. */
static image draw_blocks(const maze *board, rgba page_color)
{
    const point size = {(2 * COLUMNS + 1) * SIDE, (2 * ROWS + 1) * SIDE};
    image page = blank_page(size.x + 2 * MARGIN, size.y + 2 * MARGIN, flat(page_color));
    paint_rect(ink_pen(&page, black), (rect){MARGIN, MARGIN, size.x, size.y});
    for (uint32_t cell = 0; cell < board->cells.count; cell++) {
        const point square = square_of(board, cell);
        paint_rect(ink_pen(&page, white), square_at(square));
        if (square.x + 2 < 2 * COLUMNS && !has_wall(board, cell, EAST))
            paint_rect(ink_pen(&page, white), square_at((point){square.x + 1, square.y}));
        if (square.y + 2 < 2 * ROWS && !has_wall(board, cell, SOUTH))
            paint_rect(ink_pen(&page, white), square_at((point){square.x, square.y + 1}));
    }
    return page;
}

static void assert_joins(image *page, point one, point other)
{
    mazeimg_route *route = NULL;
    keep_failure(page);
    assert_ok(mazeimg_picture_solve(test_context, page, NULL, &route));
    const point first = route->points.items[0], last = route->points.items[route->points.count - 1];
    const point a = rect_middle(square_at(one)), b = rect_middle(square_at(other));
    require(fmin(fmax(point_distance(first, a), point_distance(last, b)),
                 fmax(point_distance(first, b), point_distance(last, a))) <= 1.5 * SIDE);
    take_warnings();
    mazeimg_route_free(route);
    image_release(page);
}

static void gaps_at_the_corners_may_open_on_a_ground_of_the_walls_colour(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        maze *board = make_board(seed);
        image page = draw_blocks(board, black);
        const point in = {0, 1}, out = {2 * COLUMNS - 1, 2 * ROWS};
        paint_rect(ink_pen(&page, white), square_at(in));
        paint_rect(ink_pen(&page, white), square_at(out));
        assert_joins(&page, in, out);
        mazeimg_maze_free(board);
    }
}

static void a_route_shows_its_tips_on_a_page_of_its_own_colour(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        maze *board = make_board(seed);
        image page = draw_blocks(board, pen_red);
        const index_list *way = &board->solution;
        for (size_t i = 1; i < way->count; i++)
            paint_line(ink_pen(&page, pen_red),
                       centre_of(rect_middle(square_at(square_of(board, way->items[i - 1])))),
                       centre_of(rect_middle(square_at(square_of(board, way->items[i])))), 4);
        assert_joins(&page, square_of(board, way->items[0]),
                     square_of(board, way->items[way->count - 1]));
        mazeimg_maze_free(board);
    }
}

static void any_two_odd_things_are_the_ends(void **state)
{
    (void)state;
    const rgba pairs[][2] = {{rgba_grey(60), rgba_grey(130)},
                             {rgba_grey(205), rgba_grey(110)},
                             {{150, 165, 150, OPAQUE}, {170, 150, 150, OPAQUE}}};
    for (uint64_t seed = 0; seed < 2 * COUNT_OF(pairs); seed++) {
        maze *board = make_board(seed);
        image page = draw_blocks(board, white);
        const point ends[] = {{3, 1}, {2 * COLUMNS - 3, 2 * ROWS - 3}};
        for (size_t i = 0; i < 2; i++) {
            const brush tool = ink_pen(&page, pairs[seed / 2][i]);
            const position middle = centre_of(rect_middle(square_at(ends[i])));
            if (seed % 2)
                paint_line(tool, middle, middle, SIDE - 3);
            else
                paint_rect(tool, square_at(ends[i]));
        }
        assert_joins(&page, ends[0], ends[1]);
        mazeimg_maze_free(board);
    }
}

static void a_pen_circle_over_the_walls_is_an_end(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        maze *board = make_board(seed);
        image page = draw_blocks(board, white);
        const point in = {1, 0}, goal = {2 * COLUMNS - 5, 2 * ROWS - 3};
        paint_rect(ink_pen(&page, white), square_at(in));
        paint_ring(ink_pen(&page, pen_red), centre_of(rect_middle(square_at(goal))), SIDE, 2);
        assert_joins(&page, in, goal);
        mazeimg_maze_free(board);
    }
}

/* Its lines are as narrow as the corridors of a maze of single pixels. */
static void marks_in_a_fine_drawing_are_not_joined_along_its_lines(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        mazeimg_recipe recipe = recipe_for(MAZEIMG_GRID_SQUARE, 30, 30, seed);
        recipe.start = &(point){1, 20}, recipe.end = &(point){28, 7};
        maze *board = generated(&recipe);
        mazeimg_style style = default_style();
        style.cell = 7, style.wall_width = 1, style.margin = 0;
        image *picture = rendered(board, NULL, &style);
        mazeimg_route_free(solved_rightly(&(answer_key){board, &style, NULL}, picture, NULL));
        take_warnings();
        mazeimg_picture_free(picture);
        mazeimg_maze_free(board);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(gaps_at_the_corners_may_open_on_a_ground_of_the_walls_colour),
        cmocka_unit_test(a_route_shows_its_tips_on_a_page_of_its_own_colour),
        cmocka_unit_test(any_two_odd_things_are_the_ends),
        cmocka_unit_test(a_pen_circle_over_the_walls_is_an_end),
        cmocka_unit_test(marks_in_a_fine_drawing_are_not_joined_along_its_lines),
    };
    return RUN_TESTS(tests);
}
