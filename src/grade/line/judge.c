/* The stages report what they saw, and all is decided here. */
#include "grade/line/judge.h"

#include "grade/line/joints.h"
#include "grade/line/walls.h"
#include "grade/result.h"
#include "maze/solve.h"

static const double MOST_CHANGED = 0.2; /* of the walls; with more it is another picture */
static const double LONGEST_STRAY =
    0.75; /* corridors: a mark apart from the line that is ignored */
static const double NEARLY_ALL = 0.9, MOST_FILLED = 0.7; /* of the wrong cells; of the floor */
enum { FEW_CELLS = 4 };

typedef struct {
    sheet page;
    ink_map ink;
    wall_survey walls;
    joint_list joints;
    bool *is_started;   /* for each set of pieces, whether it has ink in the start's cell */
    bool *is_reached;   /* for each cell, whether such ink is in it */
    uint32_t *from_end; /* each cell's distance */
} evidence;

static bool is_on_line(const evidence *seen, size_t pixel)
{
    const uint32_t piece = seen->ink.pieces[pixel];
    return piece != NO_PIECE && seen->is_started[set_root(seen->joints.lines, piece)];
}

static bool follow_line(evidence *seen)
{
    const sheet *page = &seen->page;
    const maze *board = page->view.board;
    uint32_t furthest = 0;
    seen->is_started = calloc(piece_of_dot(&seen->ink, END) + 1, sizeof(bool));
    seen->is_reached = calloc(board->cells.count, sizeof(bool));
    seen->from_end = maze_distances(board, end_cell(board), &furthest);
    if (!seen->is_started || !seen->is_reached || !seen->from_end) return false;
    seen->is_started[set_root(seen->joints.lines, piece_of_dot(&seen->ink, START))] = true;
    for (size_t i = 0; i < page->count; i++)
        if (page->cells[i] == start_cell(board) && seen->ink.pieces[i] != NO_PIECE)
            seen->is_started[set_root(seen->joints.lines, seen->ink.pieces[i])] = true;
    for (size_t i = 0; i < page->count; i++)
        if (is_on_line(seen, i)) seen->is_reached[page->cells[i]] = true;
    seen->is_reached[end_cell(board)] |=
        seen->is_started[set_root(seen->joints.lines, piece_of_dot(&seen->ink, END))];
    return true;
}

static uint32_t nearest_to_end(const evidence *seen)
{
    const maze *board = seen->page.view.board;
    uint32_t best = start_cell(board);
    for (uint32_t cell = 0; cell < board->cells.count; cell++)
        if (seen->is_reached[cell] && seen->from_end[cell] < seen->from_end[best]) best = cell;
    return best;
}

static bool shows_on_walls(const evidence *seen)
{
    return contrast_of(seen->ink.color, seen->page.wall_color) > 2 * LEAST_THRESHOLD;
}

/* Whether the pen, and not the wall, shows all the way between two inked pixels. */
static bool covers_wall(const evidence *seen, const uint32_t pair[2])
{
    const sheet *page = &seen->page;
    const position a = pixel_middle(page, pair[0]), b = pixel_middle(page, pair[1]);
    const int contrast = contrast_of(seen->ink.color, page->wall_color);
    for (int i = 0; i < distance_between(a, b); i++) {
        const rgba color =
            page->answer[pixel_index(page, position_along(a, direction_between(a, b), i))];
        if (2 * contrast_of(color, page->wall_color) < contrast) return false;
    }
    return shows_on_walls(seen);
}

/* Whether the ink fills the cells that it has reached, as paint does and a line does not. */
static bool fills_cells(const evidence *seen)
{
    const sheet *page = &seen->page;
    size_t floor = 0, inked = 0;
    for (size_t i = 0; i < page->count; i++) {
        if (page->cells[i] == NO_CELL || !seen->is_reached[page->cells[i]] ||
            page->clearance[i] <= seen->ink.blur)
            continue;
        floor++;
        inked += seen->ink.pieces[i] != NO_PIECE;
    }
    return (double)inked > MOST_FILLED * (double)floor;
}

/* What the ink does at walls. A cell is NO_CELL if there is no such place. */
typedef struct {
    uint32_t crossed; /* where the line goes through one */
    uint32_t touched; /* where it may do so, or may only brush it from both sides */
} wall_faults;

/* Of several, the one that is furthest from the end is likely to be the first. */
static wall_faults find_wall_faults(const evidence *seen)
{
    const index_list *pairs = &seen->joints.crossings;
    const bool is_paint = shows_on_walls(seen) && fills_cells(seen); /* which touches every wall */
    wall_faults found = {NO_CELL, NO_CELL};
    for (size_t i = 0; i < pairs->count; i++) {
        if (!is_on_line(seen, pairs->items[i])) continue;
        const uint32_t cell = seen->page.cells[pairs->items[i]];
        const bool is_covered = covers_wall(seen, &pairs->items[i & ~(size_t)1]),
                   is_sure = is_covered || !is_on_line(seen, pairs->items[i ^ 1]);
        if (is_paint && !is_covered) continue;
        uint32_t *place = is_sure ? &found.crossed : &found.touched;
        if (*place == NO_CELL || seen->from_end[cell] > seen->from_end[*place]) *place = cell;
    }
    return found;
}

/* The cell of a long mark in the maze that is no part of the line, or NO_CELL. */
static uint32_t find_stray_ink(const evidence *seen)
{
    for (size_t i = 0; i < seen->page.count; i++) {
        const uint32_t piece = seen->ink.pieces[i];
        if (piece != NO_PIECE && seen->page.cells[i] != NO_CELL && !is_on_line(seen, i) &&
            seen->from_end[seen->page.cells[i]] != UNREACHED &&
            seen->ink.lengths.items[piece] > LONGEST_STRAY * seen->page.corridor)
            return seen->page.cells[i];
    }
    return NO_CELL;
}

/* Short marks outside the maze are more likely the smeared letters of a title. */
static bool is_drawn_on(const evidence *seen)
{
    for (size_t i = 0; i < seen->page.count; i++) {
        const uint32_t piece = seen->ink.pieces[i];
        if (piece != NO_PIECE && (seen->page.cells[i] != NO_CELL ||
                                  seen->ink.lengths.items[piece] > 2 * seen->page.corridor))
            return true;
    }
    return false;
}

/* Paint or specks all over the maze join its ends too, but show no route. */
static bool is_smothered(const evidence *seen)
{
    const maze *board = seen->page.view.board;
    double cells = 0, reached = 0;
    for (uint32_t cell = 0; cell < board->cells.count; cell++) {
        cells += seen->from_end[cell] != UNREACHED;
        reached += seen->is_reached[cell];
    }
    const double route = (double)board->solution.count;
    return reached - route > fmax(FEW_CELLS, NEARLY_ALL * (cells - route)) &&
           ((double)seen->ink.lengths.count > cells / 2 || fills_cells(seen));
}

static void set_result_at(mazeimg_grade *grade, mazeimg_result result, const char *what,
                          const evidence *seen, uint32_t cell)
{
    const point at = grid_point_of(&seen->page.view.board->cells, cell);
    set_result(grade, result, "%s at %d,%d", what, at.x, at.y);
}

static void judge_line(evidence *seen, mazeimg_grade *grade)
{
    const maze *board = seen->page.view.board;
    const wall_faults faults = find_wall_faults(seen);
    const uint32_t last = faults.crossed != NO_CELL ? faults.crossed : nearest_to_end(seen),
                   stray = find_stray_ink(seen);
    set_progress(grade, board, last, seen->from_end[last]);
    if (seen->walls.erased + seen->walls.added)
        set_result_at(grade, MAZEIMG_RESULT_CROSSES_WALL, "the walls are redrawn", seen,
                      seen->walls.cell);
    else if (faults.crossed != NO_CELL)
        set_result_at(grade, MAZEIMG_RESULT_CROSSES_WALL, "the line passes through a wall", seen,
                      last);
    else if (!is_drawn_on(seen))
        set_result(grade, MAZEIMG_RESULT_NO_ATTEMPT, "nothing is drawn on the picture");
    else if (last == start_cell(board) && !seen->is_reached[last])
        set_result_at(grade, MAZEIMG_RESULT_UNFINISHED, "no line leaves the start", seen, last);
    else if (last != end_cell(board))
        set_result_at(grade, MAZEIMG_RESULT_UNFINISHED, "the line stops", seen, last);
    else if (faults.touched != NO_CELL)
        set_result_at(grade, MAZEIMG_RESULT_UNCLEAR, "the line may pass through a wall", seen,
                      faults.touched);
    else if (stray != NO_CELL)
        set_result_at(grade, MAZEIMG_RESULT_UNCLEAR, "there is a second line", seen, stray);
    else if (is_smothered(seen))
        set_result(grade, MAZEIMG_RESULT_UNCLEAR, "there is ink all over the maze");
    else
        set_result(grade, MAZEIMG_RESULT_SOLVED, "the line reaches the end");
}

static bool judge_sheet(evidence *seen, mazeimg_grade *grade)
{
    if (!find_ink(&seen->page, &seen->ink)) return false;
    const wall_survey *walls = &seen->walls;
    seen->walls = survey_walls(&seen->page, &seen->ink);
    const bool is_other = walls->contrast < LEAST_THRESHOLD ||
                          (double)walls->erased > MOST_CHANGED * (double)walls->all;
    if (is_other || seen->ink.doubt) {
        set_result(grade, MAZEIMG_RESULT_UNCLEAR, "%s",
                   is_other ? "the picture does not show this maze's walls" : seen->ink.doubt);
        return true;
    }
    if (!find_joints(&seen->page, &seen->ink, &seen->joints) || !follow_line(seen)) return false;
    judge_line(seen, grade);
    return true;
}

mazeimg_status grade_line(mazeimg_context *context, const maze *board, const image *own,
                          const mazeimg_cell_pixels *place, const image *answer,
                          mazeimg_grade *grade)
{
    evidence seen = {.is_started = NULL};
    mazeimg_status status = begin_grade(context, board, grade);
    if (status == MAZEIMG_OK) status = lay_sheet(context, board, own, place, answer, &seen.page);
    if (status == MAZEIMG_OK) status = status_of_allocation(context, judge_sheet(&seen, grade));
    sheet_release(&seen.page);
    ink_release(&seen.ink);
    joints_release(&seen.joints);
    free(seen.is_started);
    free(seen.is_reached);
    free(seen.from_end);
    return status;
}

mazeimg_status mazeimg_maze_grade_picture(mazeimg_context *context, const mazeimg_maze *board,
                                          const mazeimg_style *style, const mazeimg_picture *answer,
                                          mazeimg_grade *grade, size_t size)
{
    mazeimg_grade found = {0};
    mazeimg_cell_pixels place;
    image *own = NULL;
    mazeimg_status status = mazeimg_maze_cell_pixels(context, board, style, &place, sizeof place);
    if (status == MAZEIMG_OK) status = mazeimg_maze_draw(context, board, NULL, style, &own);
    if (status == MAZEIMG_OK) status = grade_line(context, board, own, &place, answer, &found);
    mazeimg_picture_free(own);
    options_export(grade, size, &found, sizeof found);
    return status;
}
