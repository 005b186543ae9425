#include "grade/walk.h"

#include <inttypes.h>
#include <string.h>

#include "grade/moves.h"
#include "grade/result.h"
#include "maze/blocks.h"
#include "maze/rim.h"
#include "maze/solve.h"

/* A bit for each side of the cell that a way may mean. */
static unsigned sides_of_way(const maze *board, uint32_t cell, uint32_t way)
{
    enum { RING_SIDES = WAY_OUTWARD - WAY_INWARD };
    const unsigned all = all_sides(board, cell);
    if (way < MOST_SIDES) return all & 1U << way;
    const point p = grid_point_of(&board->cells, cell);
    if (way <= WAY_DOWN) { /* a triangle's level side runs to the right if it is on top */
        const edge level = board->cells.shape->side(&board->cells, p, 0);
        return (level.from.x < level.to.x) == (way == WAY_UP);
    }
    if (way == WAY_OUTWARD) return p.y ? all >> RING_SIDES << RING_SIDES : all;
    return p.y ? 1U << (way - WAY_INWARD) : 0;
}

/* Returns how many of those sides are open, and sets `next` to where one of them leads. */
static unsigned count_passages(const maze *board, uint32_t cell, unsigned sides, uint32_t *next)
{
    unsigned count = 0;
    for (; sides; sides &= sides - 1) {
        const uint32_t beyond = cell_through(board, cell, (unsigned)__builtin_ctz(sides));
        if (beyond != NO_CELL) *next = beyond, count++;
    }
    return count;
}

static bool is_at_end(const graded_walk *done)
{
    const index_list *others = &done->board->other_ends;
    for (size_t i = 0; i < others->count; i++)
        if (others->items[i] == done->cell) return true;
    return done->cell == end_cell(done->board);
}

/* A picture shows a gap in the outer wall at the end, and some answers step out through it. */
static bool leaves_by_exit(const graded_walk *done, bool *leaves)
{
    const maze *board = done->board;
    uint32_t next[MOST_SIDES];
    bool *exterior = NULL;
    *leaves = false;
    if (!is_at_end(done) || done->wall == MOST_SIDES) return true;
    if (!find_exterior(board, &exterior)) return false;
    grid_neighbours(&board->cells, done->cell, next);
    *leaves = is_outside(exterior, next[done->wall]);
    free(exterior);
    return true;
}

/* Sets the result if a move is at fault. */
static bool follow(const move_list *moves, graded_walk *done)
{
    mazeimg_grade *grade = &done->grade;
    for (size_t i = 0; i < moves->count; i++) {
        for (uint32_t left = moves->items[i].times; left-- > 0; grade->steps++) {
            const unsigned sides = sides_of_way(done->board, done->cell, moves->items[i].way);
            uint32_t next = NO_CELL;
            const unsigned passages = count_passages(done->board, done->cell, sides, &next);
            if (passages == 1) {
                done->cell = next;
                if (done->keeps_cells && !index_list_push(&done->cells, next)) return false;
                continue;
            }
            bool is_out = false;
            if (sides && !passages) done->wall = (unsigned)__builtin_ctz(sides);
            if (i + 1 == moves->count && !left && !leaves_by_exit(done, &is_out)) return false;
            const point at = grid_point_of(&done->board->cells, done->cell);
            if (!is_out)
                set_result(grade, passages ? MAZEIMG_RESULT_UNCLEAR : MAZEIMG_RESULT_CROSSES_WALL,
                           "move %" PRId64 " %s from %d,%d", grade->steps + 1,
                           passages ? "could take either of two passages" : "runs into a wall",
                           at.x, at.y);
            return true;
        }
    }
    return true;
}

/* Most walks stop on the shortest route, which saves a search. */
static bool measure_progress(graded_walk *done)
{
    const maze *board = done->board;
    uint32_t left = 0, furthest = 0;
    while (left < board->solution.count &&
           board->solution.items[board->solution.count - 1 - left] != done->cell)
        left++;
    if (left == board->solution.count) {
        uint32_t *distances = maze_distances(board, done->cell, &furthest);
        if (!distances) return false;
        left = distances[end_cell(board)];
        for (size_t i = 0; i < board->other_ends.count; i++)
            if (distances[board->other_ends.items[i]] < left)
                left = distances[board->other_ends.items[i]];
        free(distances);
    }
    set_progress(&done->grade, board, done->cell, left);
    return true;
}

static mazeimg_status grade_walk(mazeimg_context *context, const move_list *moves,
                                 graded_walk *done)
{
    mazeimg_grade *grade = &done->grade;
    const mazeimg_status status = begin_grade(context, done->board, grade);
    if (status != MAZEIMG_OK) return status;
    done->cell = start_cell(done->board);
    done->wall = MOST_SIDES;
    grade->steps = 0;
    if (!index_list_push(&done->cells, done->cell) || !follow(moves, done) ||
        !measure_progress(done))
        return out_of_memory(context);
    if (grade->result != MAZEIMG_RESULT_NO_ATTEMPT) return MAZEIMG_OK;
    if (moves->count == 0)
        set_result(grade, MAZEIMG_RESULT_NO_ATTEMPT, "there are no moves");
    else if (is_at_end(done))
        set_result(grade, MAZEIMG_RESULT_SOLVED, "the moves reach the end");
    else
        set_result(grade, MAZEIMG_RESULT_UNFINISHED, "the moves stop at %d,%d", grade->at.x,
                   grade->at.y);
    return MAZEIMG_OK;
}

/* Moves that are read in the wrong unit soon meet a wall, or get less far. */
static bool is_better(const mazeimg_grade *one, const mazeimg_grade *other)
{
    if (one->result == MAZEIMG_RESULT_SOLVED) return true;
    if (one->steps != other->steps) return one->steps > other->steps;
    return one->progress > other->progress;
}

static mazeimg_status try_other_unit(mazeimg_context *context, const move_list *moves,
                                     bool is_required, graded_walk *done)
{
    graded_walk other = {.keeps_cells = done->keeps_cells};
    mazeimg_status status = in_other_unit(context, done->board, &other.converted);
    other.board = other.converted;
    if (status == MAZEIMG_OK) status = grade_walk(context, moves, &other);
    if (status == MAZEIMG_OK && (is_required || is_better(&other.grade, &done->grade))) {
        graded_walk_release(done);
        *done = other;
        return MAZEIMG_OK;
    }
    graded_walk_release(&other);
    return is_required || status == MAZEIMG_NO_MEMORY ? status : MAZEIMG_OK;
}

mazeimg_status walk_moves(mazeimg_context *context, const maze *board, const char *text,
                          mazeimg_unit unit, bool takes_either, graded_walk *done)
{
    if ((unsigned)unit > MAZEIMG_UNIT_BLOCK)
        return FAIL(context, MAZEIMG_BAD_ARGUMENT, "there is no unit %d", (int)unit);
    move_list moves = {0};
    char fault[sizeof done->grade.reason] = "";
    mazeimg_status status = parse_moves(context, text, board->cells.kind, &moves);
    const bool is_unclear = status == MAZEIMG_BAD_INPUT;
    if (is_unclear) {
        strncpy(fault, mazeimg_context_message(context), sizeof fault - 1);
        moves.count = 0;
        status = MAZEIMG_OK;
    }
    done->board = board;
    if (status == MAZEIMG_OK) status = grade_walk(context, &moves, done);
    const bool is_required = unit != MAZEIMG_UNIT_AUTO && unit != done->grade.unit,
               may_help = unit == MAZEIMG_UNIT_AUTO && (takes_either || board->is_blocks) &&
                          done->grade.result != MAZEIMG_RESULT_SOLVED;
    if (status == MAZEIMG_OK && (is_required || may_help))
        status = try_other_unit(context, &moves, is_required, done);
    if (is_unclear) set_result(&done->grade, MAZEIMG_RESULT_UNCLEAR, "%s", fault);
    free(moves.items);
    return status;
}

void graded_walk_release(graded_walk *done)
{
    mazeimg_maze_free(done->converted);
    free(done->cells.items);
}

mazeimg_status mazeimg_maze_grade_moves(mazeimg_context *context, const mazeimg_maze *board,
                                        const char *moves, mazeimg_unit unit, mazeimg_grade *grade,
                                        size_t size)
{
    graded_walk done = {0};
    const mazeimg_status status = walk_moves(context, board, moves, unit, false, &done);
    options_export(grade, size, &done.grade, sizeof done.grade);
    graded_walk_release(&done);
    return status;
}
