#include "maze/generate/generate.h"
#include "maze/generate/tracker.h"
#include "viewer/cells.h"
#include "viewer/record.h"

typedef struct {
    recording *run;
    const block_board *board;
    const maze *finished;
    cell_tracker cells;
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
static void show_state(void *user, uint32_t cell)
{
    carving *work = user;
    const uint8_t state = work->cells.states[cell];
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
    mark(work, wall, heard.kind == MAZEIMG_STEP_BUILD ? MARK_WALL : MARK_FLOOR);
    if (heard.kind == MAZEIMG_STEP_BUILD) {
        mark(work, point_plus(wall, along), MARK_WALL);
        mark(work, point_minus(wall, along), MARK_WALL);
    }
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
}

static void hear_generator(void *user, step heard)
{
    carving *work = user;
    if (work->run->too_long) return;
    if (heard.kind != MAZEIMG_STEP_LEAVE_ALL) {
        const uint32_t head = square_at(work->board, middle_of(work, heard.node));
        record_step(work->run, head, work->run->marks[head]);
    }
    if (heard.kind == MAZEIMG_STEP_CARVE || heard.kind == MAZEIMG_STEP_BUILD)
        change_wall(work, heard);
    if (heard.kind == MAZEIMG_STEP_CLEAR) open_all(work);
    work->out_of_memory |= !track_step(&work->cells, heard);
}

mazeimg_status record_carving(mazeimg_context *context, recording *run, const block_board *board,
                              const mazeimg_recipe *recipe, const maze *finished)
{
    carving work = {.run = run, .board = board, .finished = finished};
    maze *again = NULL;
    mazeimg_status status = status_of_allocation(
        context, tracker_create(&work.cells, finished->cells.count, show_state, &work) &&
                     recording_begin(run, board_size(board), MARK_WALL));
    if (status == MAZEIMG_OK)
        status = generate_maze(context, recipe, &(step_listener){hear_generator, &work}, &again);
    if (status == MAZEIMG_OK) empty_working_set(&work.cells);
    mazeimg_maze_free(again);
    tracker_release(&work.cells);
    return work.out_of_memory ? out_of_memory(context) : status;
}
