#include "maze/generate/layout.h"

#include "maze/sets.h"

enum {
    LEAST_CONTRAST = 32, /* a mask with less is of one tone */
    /* Where a mask's edge runs between cells' centres it can leave a few cells on their own. */
    LARGEST_CRUMB = 4,
    CRUMB_ONE_IN = 20, /* of the main piece's cells, at most */
};

/* Dark is relative, so that a yellow star on white is a star. */
static void apply_mask(maze *board, const stencil *mask)
{
    int32_t darkest = UINT8_MAX, lightest = 0;
    for (uint32_t cell = 0; cell < board->cells.count; cell++) {
        const uint8_t luma = luma_under(mask, &board->cells, cell);
        darkest = min_int(darkest, luma);
        lightest = max_int(lightest, luma);
    }
    const int32_t threshold =
        lightest - darkest < LEAST_CONTRAST ? LEVELS / 2 : (darkest + lightest + 1) / 2;
    for (uint32_t cell = 0; cell < board->cells.count; cell++) {
        if (luma_under(mask, &board->cells, cell) < threshold) continue;
        board->walls[cell] |= ABSENT;
        board->masked = true;
    }
}

static mazeimg_status reserve_forty_two(mazeimg_context *context, maze *board)
{
    static const char *const digits[PATTERN_HEIGHT] = {"#...###", "#.....#", "###.###", "..#.#..",
                                                       "..#.###"};
    const grid *cells = &board->cells;
    if (!has_room_for_pattern(cells)) {
        warn(context, "no_pattern", "the 42 needs a square grid of at least 9x7, and is left out");
        return MAZEIMG_OK;
    }
    const point corner = {cells->width / 2 - PATTERN_WIDTH / 2,
                          cells->height / 2 - PATTERN_HEIGHT / 2};
    for (point p = {0, 0}; p.y < PATTERN_HEIGHT; p.y++) {
        for (p.x = 0; p.x < PATTERN_WIDTH; p.x++) {
            if (digits[p.y][p.x] != '#') continue;
            const uint32_t cell = maze_cell_at(board, point_plus(corner, p));
            if (cell == NO_CELL)
                return FAIL(
                    context, MAZEIMG_BAD_ARGUMENT,
                    "the mask leaves no room for the 42 in the middle; pass {pattern none}");
            board->walls[cell] |= RESERVED;
        }
    }
    return MAZEIMG_OK;
}

/* The free cells, joined wherever they touch; NULL when out of memory. */
static set_entry *find_pieces(const maze *board, uint32_t *largest)
{
    set_entry *sets = sets_new(board->cells.count);
    *largest = NO_CELL;
    for (uint32_t cell = 0; sets && cell < board->cells.count; cell++) {
        uint32_t next[MOST_SIDES];
        for (unsigned side = grid_neighbours(&board->cells, cell, next); side-- > 0;)
            if (is_free_cell(board, cell) && is_free_cell(board, next[side]))
                sets_join(sets, cell, next[side]);
    }
    for (uint32_t cell = 0; sets && cell < board->cells.count; cell++)
        if (is_free_cell(board, cell) &&
            (*largest == NO_CELL || set_size(sets, cell) > set_size(sets, *largest)))
            *largest = cell;
    return sets;
}

static void sweep_crumbs(maze *board, set_entry *sets, uint32_t largest)
{
    for (uint32_t cell = 0; cell < board->cells.count; cell++) {
        const uint32_t root = set_root(sets, cell), size = set_size(sets, root);
        if (is_free_cell(board, cell) && root != largest && size <= LARGEST_CRUMB &&
            size * CRUMB_ONE_IN <= set_size(sets, largest))
            board->walls[cell] |= ABSENT;
    }
}

/* Where a cell of the space between the pieces was reached from. A piece's own is itself. */
typedef struct {
    uint32_t before, source;
} way_back;

static void open_corridor(maze *board, const way_back *ways, uint32_t cell)
{
    for (; ways[cell].before != cell; cell = ways[cell].before)
        board->walls[cell] &= (uint8_t)~ABSENT;
}

/* All pieces spread at once, so the first two to meet are the nearest. */
static bool join_pieces(maze *board, set_entry *sets)
{
    way_back *ways = calloc(board->cells.count, sizeof *ways);
    index_list queue = {0};
    bool ok = ways != NULL;
    for (uint32_t cell = 0; ok && cell < board->cells.count; cell++) {
        ways[cell] = (way_back){is_free_cell(board, cell) ? cell : NO_CELL, cell};
        if (is_free_cell(board, cell)) ok = index_list_push(&queue, cell);
    }
    for (size_t done = 0; ok && done < queue.count; done++) {
        const uint32_t cell = queue.items[done];
        uint32_t next[MOST_SIDES];
        for (unsigned side = grid_neighbours(&board->cells, cell, next); ok && side-- > 0;) {
            const uint32_t other = next[side];
            if (other == NO_CELL || board->walls[other] & RESERVED) continue;
            if (ways[other].before == NO_CELL) {
                ways[other] = (way_back){cell, ways[cell].source};
                ok = index_list_push(&queue, other);
            } else if (sets_join(sets, ways[cell].source, ways[other].source)) {
                open_corridor(board, ways, cell);
                open_corridor(board, ways, other);
            }
        }
    }
    free(ways);
    free(queue.items);
    return ok;
}

static mazeimg_status check_mask(mazeimg_context *context, maze *board, const image *mask)
{
    const grid *cells = &board->cells;
    uint32_t largest;
    set_entry *sets = find_pieces(board, &largest);
    if (!sets) return out_of_memory(context);
    const bool resampled = cells->kind != MAZEIMG_GRID_SQUARE || mask->width != cells->width ||
                           mask->height != cells->height;
    const bool too_small = largest == NO_CELL || set_size(sets, largest) < 2;
    if (resampled && !too_small) sweep_crumbs(board, sets, largest);
    const bool ok = too_small || join_pieces(board, sets);
    free(sets);
    if (!too_small) return status_of_allocation(context, ok);
    return FAIL(context, MAZEIMG_BAD_ARGUMENT,
                "the mask covers no two neighbouring cells; its dark parts become the maze, so "
                "it needs a solid dark shape, or a larger {size}");
}

mazeimg_status lay_out_cells(mazeimg_context *context, maze *board, const mazeimg_recipe *recipe,
                             const stencil *shape)
{
    const grid *cells = &board->cells;
    if (cells->count < 2)
        return FAIL(context, MAZEIMG_BAD_ARGUMENT,
                    "the size 1x1 is too small: the entry and the exit need a cell each");
    if (cells->kind == MAZEIMG_GRID_TRIANGLE && cells->width == 1 && cells->height > 2)
        return FAIL(context, MAZEIMG_BAD_ARGUMENT,
                    "a column of triangles is not connected; make it at least 2 wide");
    warn_if_illegible(context, shape, cells);
    if (shape->picture) apply_mask(board, shape);
    mazeimg_status status = MAZEIMG_OK;
    if (recipe->pattern == MAZEIMG_PATTERN_42) status = reserve_forty_two(context, board);
    return status == MAZEIMG_OK && shape->picture ? check_mask(context, board, shape->picture)
                                                  : status;
}
