#include "maze/generate.h"
#include "viewer/cells.h"
#include "viewer/record.h"

enum { IS_CARVED = 1, IS_WORKING = 2, IS_LISTED = 4 };

typedef struct {
    recording *run;
    const block_board *board;
    const maze *finished;
    uint8_t *states;    /* of each cell */
    index_list working; /* the cells that are IS_LISTED */
    bool out_of_memory;
} carving;

static point middle_of(const carving *work, uint32_t cell)
{
    return block_of_cell(grid_point_of(&work->finished->cells, cell));
}

static uint8_t mark_at(const carving *work, point p)
{
    const uint32_t square = square_at(work->board, p);
    return square == NO_SQUARE ? MARK_WALL : work->run->marks[square];
}

static void mark(carving *work, point p, uint8_t value)
{
    record_mark(work->run, square_at(work->board, p), value);
}

/* A passage between two working cells is coloured as they are, so that a stack reads as a line. */
static void change_state(carving *work, uint32_t cell, uint8_t added, uint8_t removed)
{
    const uint8_t state = work->states[cell] = (uint8_t)((work->states[cell] | added) & ~removed);
    const point middle = middle_of(work, cell);
    const bool working = state & IS_WORKING;
    mark(work, middle, working ? MARK_FRONTIER : state & IS_CARVED ? MARK_FLOOR : MARK_WALL);
    for (unsigned side = 0; side < SQUARE_SIDES; side++) {
        const point passage = point_plus(middle, side_moves[side]);
        if (mark_at(work, passage) == MARK_WALL) continue;
        const uint8_t beyond = mark_at(work, point_plus(passage, side_moves[side]));
        mark(work, passage, working && beyond == MARK_FRONTIER ? MARK_FRONTIER : MARK_FLOOR);
    }
}

static void change_wall(carving *work, step heard)
{
    const point a = middle_of(work, heard.node), b = middle_of(work, heard.other);
    const point wall = {(a.x + b.x) / 2, (a.y + b.y) / 2}, along = {wall.y - a.y, wall.x - a.x};
    mark(work, wall, heard.kind == STEP_BUILD ? MARK_WALL : MARK_FLOOR);
    if (heard.kind == STEP_BUILD) {
        mark(work, point_plus(wall, along), MARK_WALL);
        mark(work, point_minus(wall, along), MARK_WALL);
    }
    change_state(work, heard.node, IS_CARVED, 0);
    change_state(work, heard.other, IS_CARVED, 0);
}

static bool lies_among_open_cells(const maze *finished, point square)
{
    const rect round = cells_round(square);
    for (int32_t y = round.y; y < round.y + round.height; y++) {
        for (int32_t x = round.x; x < round.x + round.width; x++) {
            const uint32_t cell = maze_cell_at(finished, (point){x, y});
            if (cell == NO_CELL || is_closed(finished, cell)) return false;
        }
    }
    return true;
}

static void open_all(carving *work)
{
    for (uint32_t square = 0; square < board_size(work->board); square++)
        if (lies_among_open_cells(work->finished, point_of_square(work->board, square)))
            record_mark(work->run, square, MARK_FLOOR);
    for (uint32_t cell = 0; cell < work->finished->cells.count; cell++)
        work->states[cell] |= IS_CARVED;
}

static void enter(carving *work, uint32_t cell)
{
    if (!(work->states[cell] & IS_LISTED) && !index_list_push(&work->working, cell))
        work->out_of_memory = true;
    change_state(work, cell, IS_WORKING | IS_LISTED, 0);
}

static void empty_working_set(carving *work)
{
    while (work->working.count)
        change_state(work, work->working.items[--work->working.count], 0, IS_WORKING | IS_LISTED);
}

static void hear_generator(void *user, step heard)
{
    carving *work = user;
    if (work->run->too_long) return;
    if (heard.kind != STEP_LEAVE_ALL) {
        const uint32_t head = square_at(work->board, middle_of(work, heard.node));
        record_step(work->run, head, work->run->marks[head]);
    }
    switch (heard.kind) {
    case STEP_ENTER: enter(work, heard.node); break;
    case STEP_LEAVE: change_state(work, heard.node, 0, IS_WORKING); break;
    case STEP_LEAVE_ALL: empty_working_set(work); break;
    case STEP_VISIT: change_state(work, heard.node, IS_CARVED, 0); break;
    case STEP_CARVE:
    case STEP_BUILD: change_wall(work, heard); break;
    case STEP_CLEAR: open_all(work); break;
    }
}

mazeimg_status record_carving(mazeimg_context *context, recording *run, const block_board *board,
                              const mazeimg_recipe *recipe, const maze *finished)
{
    carving work = {run, board, finished, calloc(finished->cells.count, 1), {0}, false};
    maze *again = NULL;
    mazeimg_status status = status_of_allocation(
        context, work.states && recording_begin(run, board_size(board), MARK_WALL));
    if (status == MAZEIMG_OK)
        status = generate_maze(context, recipe, &(step_listener){hear_generator, &work}, &again);
    if (status == MAZEIMG_OK) empty_working_set(&work);
    mazeimg_maze_free(again);
    free(work.states);
    free(work.working.items);
    return work.out_of_memory ? out_of_memory(context) : status;
}
