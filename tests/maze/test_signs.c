/* Which signs of a grid are wall, floor, trail and ends. */
#include "maze/signs.h"
#include "support/fixtures.h"

enum { COLUMNS = 9, ROWS = 7, WIDTH = 2 * COLUMNS + 1, HEIGHT = 2 * ROWS + 1, SEEDS = 20 };
enum { BLANK = 7, POST = 3, DASH = 12, BAR = 5, TRAIL = 40, START = 1, GOAL = 63 };

static size_t square_of(const maze *board, uint32_t cell)
{
    const point at = grid_point_of(&board->cells, cell);
    return (2 * (size_t)at.y + 1) * WIDTH + 2 * (size_t)at.x + 1;
}

/* As +-+ art is typed, with three signs for the walls. */
static void type_maze(uint8_t signs[WIDTH * HEIGHT], const maze *board)
{
    for (size_t i = 0; i < (size_t)WIDTH * HEIGHT; i++)
        signs[i] = i / WIDTH % 2 ? BAR : i % WIDTH % 2 ? DASH : POST;
    for (uint32_t cell = 0; cell < board->cells.count; cell++) {
        const size_t square = square_of(board, cell);
        signs[square] = BLANK;
        if (!has_wall(board, cell, EAST)) signs[square + 1] = BLANK;
        if (!has_wall(board, cell, SOUTH)) signs[square + WIDTH] = BLANK;
    }
    const index_list *way = &board->solution;
    for (size_t i = 1; i < way->count; i++) {
        const size_t a = square_of(board, way->items[i - 1]), b = square_of(board, way->items[i]);
        signs[a] = signs[(a + b) / 2] = TRAIL;
    }
    signs[square_of(board, way->items[0])] = START;
    signs[square_of(board, way->items[way->count - 1])] = GOAL;
}

static bool is_as_typed(const sign_meaning *meaning)
{
    const sign_role *of = meaning->of;
    return of[POST] == SIGN_WALL && of[DASH] == SIGN_WALL && of[BAR] == SIGN_WALL &&
           of[BLANK] != SIGN_WALL && of[TRAIL] != SIGN_WALL && of[START] == SIGN_END &&
           of[GOAL] == SIGN_END && of[meaning->usual_floor == BLANK ? TRAIL : BLANK] == SIGN_TRAIL;
}

static void the_true_meaning_is_among_the_likeliest(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        const mazeimg_recipe recipe = recipe_for(MAZEIMG_GRID_SQUARE, COLUMNS, ROWS, seed);
        maze *board = generated(&recipe);
        uint8_t signs[WIDTH * HEIGHT];
        meaning_list meanings = {.count = 0};
        type_maze(signs, board);
        require(guess_meanings(&(sign_grid){WIDTH, HEIGHT, .signs = signs}, &meanings));
        require(meanings.count >= 2);
        require(is_as_typed(&meanings.items[0]) || is_as_typed(&meanings.items[1]));
        mazeimg_maze_free(board);
    }
}

static void one_sign_alone_has_no_meaning(void **state)
{
    (void)state;
    uint8_t signs[WIDTH * HEIGHT] = {START};
    meaning_list meanings = {.count = 0};
    require(guess_meanings(&(sign_grid){WIDTH, HEIGHT, .signs = signs}, &meanings));
    assert_int_equal(meanings.count, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_true_meaning_is_among_the_likeliest),
        cmocka_unit_test(one_sign_alone_has_no_meaning),
    };
    return RUN_TESTS(tests);
}
