/* Holds a maze against the A-Maze-ing rules. */
#include <stdarg.h>
#include <stdio.h>

#include "maze/inspection.h"
#include "maze/points.h"
#include "maze/sets.h"

void report_problem(inspection *found, const char *code, const point *cell, const char *format, ...)
{
    found->count++;
    if (!found->callback) return;
    char message[MESSAGE_CAPACITY];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    found->callback(found->user, code, message, cell);
}

static const char *side_name(const grid *cells, unsigned side)
{
    static const char *const compass[] = {"north side", "east side", "south side", "west side"};
    static const char *const numbered[] = {"side 0", "side 1", "side 2",
                                           "side 3", "side 4", "side 5"};
    return cells->kind == MAZEIMG_GRID_SQUARE ? compass[side % SQUARE_SIDES]
                                              : numbered[side % MOST_SIDES];
}

static void check_cell(inspection *found, uint32_t cell)
{
    const maze *board = found->board;
    const point p = grid_point_of(&board->cells, cell);
    const unsigned disputed = disputed_sides(board, cell);
    uint32_t next[MOST_SIDES];
    for (unsigned side = 0, sides = grid_neighbours(&board->cells, cell, next); side < sides;
         side++) {
        if (!is_present(board, next[side]) && !is_shut(board, cell, side))
            report_problem(
                found, "open_border", &p,
                "cell %d,%d is open on its %s, which is the border; that stays closed, also at "
                "the entry and exit",
                p.x, p.y, side_name(&board->cells, side));
        if (!(disputed >> side & 1) || !is_shut(board, cell, side)) continue;
        const point q = grid_point_of(&board->cells, next[side]);
        report_problem(found, "wall_mismatch", &p,
                       "cell %d,%d has a wall on its %s, but its neighbour %d,%d has none there",
                       p.x, p.y, side_name(&board->cells, side), q.x, q.y);
    }
    if (is_open_area(board, p))
        report_problem(found, "open_area", &p,
                       "the 3x3 cells from %d,%d to %d,%d have no wall between them", p.x, p.y,
                       p.x + 2, p.y + 2);
}

/* Each part other than the largest is named by its first cell. */
static bool check_connection(inspection *found)
{
    const maze *board = found->board;
    set_entry *sets = sets_of_maze(board, NULL);
    if (!sets) return false;
    uint32_t main_part = NO_CELL;
    for (uint32_t cell = 0; cell < board->cells.count; cell++)
        if (is_present(board, cell) && !is_closed(board, cell) &&
            (main_part == NO_CELL || set_size(sets, cell) > set_size(sets, main_part)))
            main_part = cell;
    for (uint32_t cell = 0; cell < board->cells.count; cell++) {
        if (!is_present(board, cell) || is_closed(board, cell)) continue;
        const uint32_t size = set_size(sets, set_root(sets, cell));
        const point p = grid_point_of(&board->cells, cell);
        if (sets_join(sets, main_part, cell))
            report_problem(found, "disconnected", &p,
                           "cell %d,%d is cut off from the rest, in a part of %u cell%s", p.x, p.y,
                           size, size == 1 ? "" : "s");
    }
    free(sets);
    return true;
}

static bool check_end(inspection *found, const char *role, maze_end end, maze_end other)
{
    const uint32_t cell = cell_of_end(found->board, end);
    char text[EXPLANATION_CAPACITY];
    if (!end.stated)
        report_problem(
            found, "missing_end", NULL,
            "the %s is missing; after the rows come an empty line, the entry and the exit as "
            "x,y, and the path",
            role);
    else if (cell == NO_CELL)
        report_problem(
            found, "end_outside", &end.at, "%s",
            explain_stray_point(found->board, role, end.at, other.stated ? &other.at : NULL, text));
    else if (is_closed(found->board, cell))
        report_problem(found, "end_closed", &end.at, "the %s %d,%d is a fully closed cell", role,
                       end.at.x, end.at.y);
    return cell != NO_CELL;
}

/* Side numbers belong to our own format; the school's has letters only. */
static unsigned side_of_move(const maze *board, char move)
{
    const bool is_number = move >= '0' && move <= '9';
    return is_number && is_school_maze(board) ? MOST_SIDES : side_of_letter(&board->cells, move);
}

/* Follows the moves as far as passages allow. Returns how many it made. */
static size_t follow(const maze *board, const char *moves, uint32_t *cell)
{
    size_t made = 0;
    for (; moves[made]; made++) {
        const uint32_t next = cell_through(board, *cell, side_of_move(board, moves[made]));
        if (next == NO_CELL) break;
        *cell = next;
    }
    return made;
}

static bool leads(const maze *board, point from, point to)
{
    uint32_t cell = maze_cell_at(board, from);
    return cell != NO_CELL && !board->stored_path[follow(board, board->stored_path, &cell)] &&
           cell == maze_cell_at(board, to);
}

static const char *path_hint(const maze *board)
{
    const point start = board->start.at, end = board->end.at;
    if (leads(board, end, start)) return "; it leads from the exit to the entry instead";
    if (leads(board, (point){start.y, start.x}, (point){end.y, end.x}))
        return "; it fits if the entry and exit are row,col, but they are x,y";
    if (leads(board, (point){start.x - 1, start.y - 1}, (point){end.x - 1, end.y - 1}))
        return "; it fits if cells count from 1, but they count from 0";
    return "";
}

static void check_path(inspection *found)
{
    const maze *board = found->board;
    const char *moves = board->stored_path;
    uint32_t cell = cell_of_end(board, board->start);
    const size_t made = follow(board, moves, &cell);
    const point p = grid_point_of(&board->cells, cell);
    if (moves[made] && side_of_move(board, moves[made]) == MOST_SIDES)
        report_problem(found, "bad_path", &p, "the path's move %zu, at '%.12s', is not %s",
                       made + 1, moves + made,
                       is_school_maze(board) ? "N, E, S or W" : "a side's number");
    else if (moves[made])
        report_problem(found, "bad_path", &p,
                       "the path's move %zu (%c) runs into a wall of cell %d,%d%s", made + 1,
                       moves[made], p.x, p.y, path_hint(board));
    else if (!same_point(p, board->end.at))
        report_problem(found, "bad_path", &p, "the path stops at %d,%d, not at the exit %d,%d%s",
                       p.x, p.y, board->end.at.x, board->end.at.y, path_hint(board));
    else if (made + 1 > board->solution.count)
        report_problem(found, "path_not_shortest", NULL,
                       "the path takes %zu steps where %zu are enough", made,
                       board->solution.count - 1);
}

static void check_route(inspection *found)
{
    const maze *board = found->board;
    const point start = board->start.at, end = board->end.at;
    const bool has_start = check_end(found, "entry", board->start, board->end);
    const bool has_ends = check_end(found, "exit", board->end, board->start) && has_start;
    if (has_ends && same_point(start, end))
        report_problem(found, "same_ends", &end, "the entry and the exit are both %d,%d", end.x,
                       end.y);
    if (has_ends && board->solution.count == 0)
        report_problem(found, "no_route", &end,
                       "no route leads from the entry %d,%d to the exit %d,%d", start.x, start.y,
                       end.x, end.y);
    if (is_generated(board)) return;
    if (!board->stored_path)
        report_problem(found, "missing_path", NULL,
                       "the path is missing; the last line spells a shortest route");
    else if (has_ends)
        check_path(found);
}

mazeimg_status mazeimg_maze_check(mazeimg_context *context, const mazeimg_maze *board,
                                  mazeimg_problem_callback *callback, void *user,
                                  uint64_t *problems)
{
    inspection found = {board, callback, user, 0};
    for (uint32_t cell = 0; cell < board->cells.count; cell++)
        if (is_present(board, cell)) check_cell(&found, cell);
    const bool ok = check_connection(&found);
    if (ok) check_route(&found);
    *problems = found.count;
    return status_of_allocation(context, ok);
}
