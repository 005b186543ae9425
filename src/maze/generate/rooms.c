#include "maze/generate/rooms.h"

#include "maze/bridges.h"
#include "maze/generate/layout.h"
#include "maze/generate/weave.h"
#include "maze/rim.h"

/* A room's radius is this share of the maze's longer side, but reaches at least the cells that
 * share a corner with the end. */
static const double ROOM_SHARE = 0.06, LEAST_RADIUS = 1.7;

enum { ROOMY_SIDE = 8 }; /* cells; in a maze of no more, one cell is room enough */

static bool is_on_rim(const maze *board, const bool *exterior, uint32_t cell)
{
    uint32_t next[MOST_SIDES];
    for (unsigned side = grid_neighbours(&board->cells, cell, next); side-- > 0;)
        if (is_outside(exterior, next[side])) return true;
    return false;
}

static void mark_room(const maze *board, point end, bool *in_room)
{
    const grid *cells = &board->cells;
    const position extent = cells->shape->extent(cells), middle = cells->shape->centre(cells, end);
    const double side = fmax(extent.x, extent.y), room = cells->shape->roominess,
                 radius = fmax(ROOM_SHARE * side, LEAST_RADIUS * room);
    for (uint32_t cell = 0; side > ROOMY_SIDE * room && cell < cells->count; cell++)
        in_room[cell] |= is_free_cell(board, cell) &&
                         distance_between(cells->shape->centre(cells, grid_point_of(cells, cell)),
                                          middle) <= radius;
}

/* Its two passages then meet. */
static void flatten_bridge(maze *board, uint32_t cell, const step_listener *listener)
{
    const unsigned under = has_wall(board, cell, NORTH) ? NORTH : EAST;
    const uint32_t ends[] = {square_beyond(&board->cells, cell, under),
                             square_beyond(&board->cells, cell, under ^ 2)};
    set_passage(board, ends[0], ends[1], true);
    report_step(listener, MAZEIMG_STEP_BUILD, ends[1], ends[0]);
    for (size_t i = 0; i < COUNT_OF(ends); i++) {
        set_passage(board, cell, ends[i], false);
        report_step(listener, MAZEIMG_STEP_CARVE, ends[i], cell);
    }
}

static void open_rooms(maze *board, const bool *in_room, set_entry *sets,
                       const step_listener *listener)
{
    for (uint32_t cell = 0; cell < board->cells.count; cell++)
        if (in_room[cell] && is_bridge(board, cell)) flatten_bridge(board, cell, listener);
    for (uint32_t cell = 0; cell < board->cells.count; cell++) {
        uint32_t next[MOST_SIDES];
        for (unsigned side = in_room[cell] ? grid_neighbours(&board->cells, cell, next) : 0;
             side-- > 0;) {
            if (next[side] == NO_CELL || !in_room[next[side]]) continue;
            sets_join(sets, cell, next[side]);
            if (!has_wall(board, cell, side)) continue;
            set_wall(board, cell, side, next[side], false);
            report_step(listener, MAZEIMG_STEP_CARVE, next[side], cell);
        }
    }
}

/* The passages of bridges are kept first, since they cannot be closed singly. */
static void close_loops(maze *board, const bool *in_room, set_entry *sets,
                        const step_listener *listener)
{
    for (uint32_t cell = 0; cell < board->cells.count; cell++)
        if (is_bridge(board, cell) && !join_round_bridge(&board->cells, sets, cell))
            flatten_bridge(board, cell, listener);
    for (uint32_t cell = 0; cell < board->cells.count; cell++) {
        uint32_t next[MOST_SIDES];
        for (unsigned side = grid_neighbours(&board->cells, cell, next); side-- > 0;) {
            const uint32_t other = next[side];
            if (other > cell || has_wall(board, cell, side) || (in_room[cell] && in_room[other]) ||
                is_bridge(board, cell) || is_bridge(board, other) || sets_join(sets, cell, other))
                continue;
            set_wall(board, cell, side, other, true);
            report_step(listener, MAZEIMG_STEP_BUILD, other, cell);
        }
    }
}

bool clear_rooms(maze *board, bool is_perfect, const step_listener *listener)
{
    const maze_end ends[] = {board->start, board->end};
    bool *exterior = NULL, *in_room = calloc(board->cells.count, sizeof *in_room);
    set_entry *sets = sets_new(board->cells.count);
    const bool ok = in_room && sets && find_exterior(board, &exterior);
    for (size_t i = 0; ok && i < COUNT_OF(ends); i++)
        if (!is_on_rim(board, exterior, cell_of_end(board, ends[i])))
            mark_room(board, ends[i].at, in_room);
    if (ok) open_rooms(board, in_room, sets, listener);
    if (ok && is_perfect) close_loops(board, in_room, sets, listener);
    free(exterior);
    free(in_room);
    free(sets);
    return ok;
}
