#include "maze/maze.h"

#include <string.h>

maze *maze_new(const grid *cells)
{
    maze *board = malloc(sizeof *board);
    uint8_t *walls = malloc(cells->count);
    if (!board || !walls) {
        free(board);
        free(walls);
        return NULL;
    }
    memset(walls, WALL_BITS, cells->count);
    *board = (maze){.cells = *cells, .walls = walls, .seed = MAZEIMG_FRESH_SEED};
    return board;
}

void mazeimg_maze_free(mazeimg_maze *board)
{
    if (!board) return;
    free(board->walls);
    free(board->solution.items);
    free(board->other_ends.items);
    free(board->path);
    free(board->route);
    free(board->stored_path);
    free(board);
}

uint32_t maze_cell_at(const maze *board, point p)
{
    const uint32_t cell = grid_cell_at(&board->cells, p);
    return is_present(board, cell) ? cell : NO_CELL;
}

uint32_t cell_of_end(const maze *board, maze_end end)
{
    return end.stated ? maze_cell_at(board, end.at) : NO_CELL;
}

static unsigned links_of_weave(const maze *board, uint32_t cell, uint32_t next[MOST_LINKS])
{
    unsigned count = 0;
    for (unsigned side = 0; side < SQUARE_SIDES; side++) {
        next[count] = cell_through(board, cell, side);
        count += next[count] != NO_CELL;
    }
    return count;
}

unsigned maze_links(const maze *board, uint32_t cell, uint32_t next[MOST_LINKS])
{
    if (board->bridges) return links_of_weave(board, cell, next);
    uint32_t beyond[MOST_SIDES];
    const unsigned sides = grid_neighbours(&board->cells, cell, beyond);
    unsigned count = 0;
    for (unsigned open = ~(unsigned)board->walls[cell] & ((1U << sides) - 1); open;
         open &= open - 1) {
        const unsigned side = (unsigned)__builtin_ctz(open);
        const uint32_t other = beyond[side];
        if (other != NO_CELL &&
            (is_generated(board) ||
             !has_wall(board, other, opposite_side(&board->cells, cell, side, other))))
            next[count++] = other;
    }
    return count;
}

unsigned disputed_sides(const maze *board, uint32_t cell)
{
    uint32_t next[MOST_SIDES];
    unsigned disputed = 0;
    for (unsigned side = grid_neighbours(&board->cells, cell, next); side-- > 0;)
        if (is_present(board, cell) && is_present(board, next[side]) &&
            is_shut(board, cell, side) !=
                is_shut(board, next[side], opposite_side(&board->cells, cell, side, next[side])))
            disputed |= 1U << side;
    return disputed;
}

uint32_t cell_through(const maze *board, uint32_t cell, unsigned side)
{
    uint32_t next[MOST_SIDES];
    if (side >= grid_neighbours(&board->cells, cell, next) || has_wall(board, cell, side))
        return NO_CELL;
    while (is_bridge(board, next[side]) && has_wall(board, next[side], side))
        square_neighbours(&board->cells, next[side], next);
    const uint32_t other = next[side];
    return is_present(board, other) &&
                   !has_wall(board, other, opposite_side(&board->cells, cell, side, other))
               ? other
               : NO_CELL;
}

bool is_open_area(const maze *board, point corner)
{
    const grid *cells = &board->cells;
    if (cells->kind != MAZEIMG_GRID_SQUARE ||
        !rect_contains((rect){0, 0, cells->width - 2, cells->height - 2}, corner))
        return false;
    const uint8_t *row = &board->walls[grid_cell_at(cells, corner)];
    for (unsigned y = 0; y < 3; y++, row += cells->width) {
        for (unsigned x = 0; x < 3; x++) {
            const int inner =
                (y > 0) << NORTH | (x < 2) << EAST | (y < 2) << SOUTH | (x > 0) << WEST;
            if (row[x] & inner) return false;
        }
    }
    return true;
}

static unsigned graph_links(const void *owner, uint32_t node, uint32_t next[MOST_LINKS])
{
    return maze_links(owner, node, next);
}

_Static_assert(NO_CELL == NO_WAY, "a side with no passage is the same to mazes and to graphs");

static unsigned graph_sides(const void *owner, uint32_t node, uint32_t beyond[MOST_LINKS])
{
    const maze *board = owner;
    const point p = grid_point_of(&board->cells, node);
    uint32_t next[MOST_SIDES];
    const unsigned sides = grid_neighbours(&board->cells, node, next);
    for (unsigned i = 0, side = 0; i < sides; side = next_side(&board->cells, p, side, sides))
        beyond[i++] = is_present(board, next[side]) ? cell_through(board, node, side) : OUTER_WALL;
    return is_present(board, node) ? sides : 0;
}

/* One move changes the row by at most one, and off a circle the column too; it changes both only
 * among hexagons. Under bridges it goes further. */
static uint32_t graph_estimate(const void *owner, uint32_t node, uint32_t goal)
{
    const maze *board = owner;
    const grid *cells = &board->cells;
    const point apart = point_minus(grid_point_of(cells, node), grid_point_of(cells, goal));
    const int32_t across = cells->shape->round ? 0 : abs(apart.x), down = abs(apart.y);
    if (cells->kind == MAZEIMG_GRID_HEXAGON) return (uint32_t)max_int(across, down);
    return ((uint32_t)(across + down) + board->longest_tunnel) / (board->longest_tunnel + 1);
}

graph maze_graph(const maze *board, const uint8_t *weights)
{
    return (graph){.owner = board,
                   .node_count = board->cells.count,
                   .links = graph_links,
                   .estimate = graph_estimate,
                   .sides = graph_sides,
                   .weights = weights};
}

static char letter_of_side(const grid *cells, unsigned side)
{
    return (cells->kind == MAZEIMG_GRID_SQUARE ? "NESW" : "012345")[side];
}

unsigned side_of_letter(const grid *cells, char letter)
{
    if (letter >= '0' && letter < '0' + MOST_SIDES) return (unsigned)(letter - '0');
    for (unsigned side = 0; side < SQUARE_SIDES; side++)
        if (letter == letter_of_side(cells, side)) return side;
    return MOST_SIDES;
}

char *spell_path(const grid *cells, const index_list *way)
{
    char *path = calloc(way->count + 1, 1);
    for (size_t i = 1; path && i < way->count; i++)
        path[i - 1] =
            letter_of_side(cells, grid_side_towards(cells, way->items[i - 1], way->items[i]));
    return path;
}
