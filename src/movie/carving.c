#include "movie/carving.h"

#include "maze/generate.h"

enum { IS_CARVED = 1, IS_WORKING = 2, IS_LISTED = 4 };

/* A random walk spends most of its steps on cells that are already carved. So that the film is not
 * all wandering, the changes of walls together get this many times the time of all other steps. */
static const double CHANGES_WEIGHT = 1.2;

static void show_state(carving *work, uint32_t cell)
{
    if (cell == NO_CELL || !is_present(work->finished, cell) || is_closed(work->finished, cell))
        return;
    const uint8_t state = work->states[cell];
    tint_cell(work->board, cell,
              cell == work->head   ? TINT_HEAD
              : state & IS_WORKING ? TINT_FRONTIER
              : state & IS_CARVED  ? TINT_FLOOR
                                   : TINT_UNCARVED);
}

static void change_state(carving *work, uint32_t cell, uint8_t added, uint8_t removed)
{
    work->states[cell] = (uint8_t)((work->states[cell] | added) & ~removed);
    show_state(work, cell);
}

static void move_head(carving *work, uint32_t cell)
{
    const uint32_t before = work->head;
    work->head = cell;
    show_state(work, before);
    show_state(work, cell);
}

static void enter(carving *work, uint32_t cell)
{
    if (!(work->states[cell] & IS_LISTED))
        film_note_allocation(work->reel, index_list_push(&work->working, cell));
    change_state(work, cell, IS_WORKING | IS_LISTED, 0);
}

static void empty_working_set(carving *work)
{
    while (work->working.count)
        change_state(work, work->working.items[--work->working.count], 0, IS_WORKING | IS_LISTED);
}

static void act_out(carving *work, step heard)
{
    switch (heard.kind) {
    case STEP_ENTER: enter(work, heard.node); break;
    case STEP_LEAVE: change_state(work, heard.node, 0, IS_WORKING); break;
    case STEP_LEAVE_ALL: empty_working_set(work); return;
    case STEP_VISIT: change_state(work, heard.node, IS_CARVED, 0); break;
    case STEP_CARVE:
    case STEP_BUILD:
        show_wall(work->board, heard.node, heard.other, heard.kind == STEP_BUILD);
        change_state(work, heard.other, IS_CARVED, 0);
        change_state(work, heard.node, IS_CARVED, 0);
        break;
    case STEP_CLEAR:
        memset(work->states, IS_CARVED, work->finished->cells.count);
        clear_walls(work->board, work->finished);
        return;
    }
    move_head(work, heard.node);
}

void hear_generator(void *user, step heard)
{
    carving *work = user;
    const bool changes = heard.kind == STEP_CARVE || heard.kind == STEP_BUILD;
    if (!work->reel) {
        ++*(changes ? &work->changes : &work->moves);
        return;
    }
    const double total = CHANGES_WEIGHT * (work->changes > 0) + (work->moves > 1);
    if (heard.kind != STEP_CLEAR) { /* which is how the first frame looks */
        work->done += changes ? CHANGES_WEIGHT / (double)work->changes
                              : (work->moves > 1) / (double)work->moves;
        film_advance(work->reel, moment_in(work->part, fmin(work->done, total), total));
    }
    if (work->reel->status == MAZEIMG_OK) act_out(work, heard);
}

void film_carving(carving *work, film *reel, period part, maze_stage *board,
                  const mazeimg_recipe *recipe)
{
    maze *again = NULL;
    mazeimg_context *silent = silent_twin(reel->context); /* the rehearsal gave the warnings */
    work->reel = reel;
    work->part = part;
    work->board = board;
    work->head = NO_CELL;
    work->states = calloc(work->finished->cells.count, 1);
    mazeimg_status status = MAZEIMG_NO_MEMORY;
    if (work->states && silent)
        status = generate_maze(silent, recipe, &(step_listener){hear_generator, work}, &again);
    if (status == MAZEIMG_OK) {
        empty_working_set(work);
        move_head(work, NO_CELL);
    } else if (reel->status == MAZEIMG_OK) {
        reel->status = status == MAZEIMG_NO_MEMORY
                           ? out_of_memory(reel->context)
                           : FAIL(reel->context, status, "%s", mazeimg_context_message(silent));
    }
    mazeimg_maze_free(again);
    mazeimg_context_free(silent);
    free(work->states);
    free(work->working.items);
}
