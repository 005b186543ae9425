#include "vision/weave/board.h"

#include "maze/bridges.h"
#include "maze/rim.h"
#include "maze/sets.h"
#include "vision/weave/looks.h"

enum { SAMPLES = 40, FEWEST_CELLS = 9, FEWEST_TO_TELL = 3 /* bridges */ };
enum { MOST_GAPS = 6 }; /* more are the edge of a piece, where the lattice has slipped */

/* Of the cells. A sample also has the titles and drawings round the maze. */
static const double MOST_UNCLEAR = 0.03, MOST_UNCLEAR_IN_SAMPLE = 0.25;

typedef struct {
    grid all; /* the lattice's cells */
    seen_cell *cells;
    rect focus; /* those where the maze was looked for */
} survey;

/* A wrong lattice is known from a few cells. */
static bool try_sample(const level_map *luma, const weave *woven, bool *is_promising)
{
    const size_t count = min_size(SAMPLES, (size_t)woven->grid.columns * (size_t)woven->grid.rows);
    seen_cell *cells = see_cells(luma, woven, count);
    double unclear = 0, passages = 0;
    for (size_t i = 0; cells && i < count; i++)
        unclear += cells[i].kind == CELL_UNCLEAR, passages += is_passage_cell(cells[i]);
    *is_promising = unclear < MOST_UNCLEAR_IN_SAMPLE * passages;
    free(cells);
    return cells != NULL;
}

static unsigned count_passages_round(const survey *seen, uint32_t cell)
{
    uint32_t next[MOST_SIDES];
    unsigned count = 0;
    for (unsigned side = square_neighbours(&seen->all, cell, next); side-- > 0;)
        count += next[side] != NO_CELL && is_passage_cell(seen->cells[next[side]]);
    return count;
}

/* A doubtful cell that sticks out of the maze is more likely an arrow or a word before a gap. */
static void drop_marks(const level_map *luma, const weave *woven, survey *seen)
{
    for (uint32_t cell = 0; cell < seen->all.count; cell++) {
        seen_cell *here = &seen->cells[cell];
        if (here->kind < CELL_UNCLEAR || count_passages_round(seen, cell) >= 2) continue;
        if (here->kind == CELL_UNCLEAR ||
            has_broken_walls(luma, woven, point_in_rows(&seen->all, cell), here->mouths))
            here->kind = CELL_OUTSIDE;
    }
}

/* Corridors side by side are one maze, joined or not. Sets `box` to the maze's cells. */
static bool keep_largest_part(survey *seen, rect *box)
{
    const uint32_t count = seen->all.count;
    set_entry *sets = sets_new(count);
    uint32_t largest = 0, next[MOST_SIDES];
    if (!sets) return false;
    for (uint32_t cell = 0; cell < count; cell++)
        for (unsigned side = square_neighbours(&seen->all, cell, next); side-- > 0;)
            if (next[side] != NO_CELL &&
                min_int(seen->cells[cell].kind, seen->cells[next[side]].kind) >= CELL_UNCLEAR)
                sets_join(sets, cell, next[side]);
    for (uint32_t cell = 0; cell < count; cell++)
        if (rect_contains(seen->focus, point_in_rows(&seen->all, cell)) &&
            set_size(sets, set_root(sets, cell)) > set_size(sets, largest))
            largest = set_root(sets, cell);
    largest = set_root(sets, largest);
    for (uint32_t cell = 0; cell < count; cell++) {
        const point p = point_in_rows(&seen->all, cell);
        if (set_root(sets, cell) == largest)
            *box = rect_union(*box, (rect){p.x, p.y, 1, 1});
        else if (seen->cells[cell].kind != CELL_CLOSED)
            seen->cells[cell].kind = CELL_OUTSIDE;
    }
    free(sets);
    return true;
}

/* Leaves only the cells in the box. */
static void crop(survey *seen, weave *woven, rect box)
{
    for (int32_t y = 0; y < box.height; y++)
        memmove(&seen->cells[(size_t)y * (size_t)box.width],
                &seen->cells[cell_in_rows(&seen->all, (point){box.x, box.y + y})],
                (size_t)box.width * sizeof *seen->cells);
    grid_init(NULL, &seen->all, MAZEIMG_GRID_SQUARE, box.width, box.height);
    comb *lines = woven->grid.lines;
    lines[ACROSS].phase = tooth_at(lines[ACROSS], box.x);
    lines[DOWN].phase = tooth_at(lines[DOWN], box.y);
    woven->grid.columns = box.width, woven->grid.rows = box.height;
}

/* A side that is open, but leads to no corridor, is a gap if the outside lies beyond it. */
static bool copy_cell(const survey *seen, const bool *exterior, uint32_t cell, weave *woven)
{
    const seen_cell here = seen->cells[cell];
    uint32_t next[MOST_SIDES];
    unsigned walls = here.walls;
    for (unsigned side = square_neighbours(&seen->all, cell, next); side-- > 0;) {
        const bool has_mouth = here.mouths >> side & 1, is_walled = here.walls >> side & 1;
        const cell_kind beyond =
            next[side] == NO_CELL ? CELL_OUTSIDE : seen->cells[next[side]].kind;
        if (has_mouth ? beyond >= CELL_FLOOR : is_walled) continue;
        if (here.kind == CELL_FLOOR) walls |= 1U << side;
        if (here.kind != CELL_FLOOR || !is_outside(exterior, next[side]))
            woven->unclear += beyond != CELL_UNCLEAR;
        else if (!index_list_push(&woven->gaps, SQUARE_SIDES * cell + side))
            return false;
    }
    woven->board->walls[cell] = (uint8_t)(walls | (here.kind == CELL_BRIDGE ? MAZEIMG_BRIDGE : 0));
    return true;
}

static bool copy_cells(const survey *seen, weave *woven)
{
    maze *board = woven->board = maze_new(&seen->all);
    bool *exterior = NULL;
    size_t round_turns = 0, turns = 0;
    for (uint32_t cell = 0; board && cell < seen->all.count; cell++) {
        if (seen->cells[cell].kind != CELL_OUTSIDE) continue;
        board->walls[cell] |= ABSENT;
        board->masked = true;
    }
    bool ok = board && find_exterior(board, &exterior);
    for (uint32_t cell = 0; ok && cell < seen->all.count; cell++) {
        const seen_cell here = seen->cells[cell];
        woven->unclear += here.kind == CELL_UNCLEAR;
        if (!is_passage_cell(here)) continue;
        ok = copy_cell(seen, exterior, cell, woven);
        turns += is_turn(here.mouths), round_turns += here.is_round_turn;
    }
    woven->is_rounded = 2 * round_turns > turns;
    free(exterior);
    if (ok) count_bridges(board);
    return ok;
}

/* Rows of stripes that merely cross are no maze, so most cells must be joined. */
static bool judge_board(weave *woven, bool *is_weave)
{
    const maze *board = woven->board;
    set_entry *sets = sets_of_maze(board, NULL);
    size_t present = 0, joined = 0;
    for (uint32_t cell = 0; sets && cell < board->cells.count; cell++) {
        present += is_present(board, cell);
        joined = max_size(joined, set_size(sets, cell));
    }
    const size_t gaps = woven->gaps.count, doubts = woven->unclear + max_size(gaps, 2) - 2;
    /* The lines of a ruled board make bridges too, on a lattice that fits it badly. */
    woven->shows_bridges |= board->bridges >= FEWEST_TO_TELL + doubts;
    *is_weave = joined >= FEWEST_CELLS && 2 * joined > present && gaps <= MOST_GAPS &&
                board->bridges > 2 * doubts && (double)doubts <= MOST_UNCLEAR * (double)present;
    free(sets);
    return sets != NULL;
}

/* A place may hold only a part of its maze. Returns the cells that the lattice had. */
static rect extend_lattice(lattice *net)
{
    const lattice part = *net;
    *net = lattice_over(part.lines, part.bounds, part.bounds);
    int32_t first[AXES];
    for (int axis = ACROSS; axis < AXES; axis++)
        first[axis] = (int32_t)lround((part.lines[axis].phase - net->lines[axis].phase) /
                                      net->lines[axis].pitch);
    return (rect){first[ACROSS], first[DOWN], part.columns, part.rows};
}

bool read_board(const level_map *luma, weave *woven)
{
    survey seen = {.cells = NULL};
    rect box = {0};
    bool is_weave = false;
    if (!try_sample(luma, woven, &is_weave)) return false;
    seen.focus = extend_lattice(&woven->grid);
    if (!is_weave ||
        grid_init(NULL, &seen.all, MAZEIMG_GRID_SQUARE, woven->grid.columns, woven->grid.rows))
        return true;
    seen.cells = see_cells(luma, woven, seen.all.count);
    if (!seen.cells) return false;
    drop_marks(luma, woven, &seen);
    bool ok = keep_largest_part(&seen, &box);
    if (ok) crop(&seen, woven, box);
    ok = ok && copy_cells(&seen, woven) && judge_board(woven, &is_weave);
    if (!is_weave) weave_release(woven);
    free(seen.cells);
    return ok;
}
