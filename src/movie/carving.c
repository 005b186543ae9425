#include "movie/carving.h"

#include "maze/generate/generate.h"

/* A random walk spends most of its steps on cells that are already carved. So that the film is not
 * all wandering, the changes of walls together get this many times the time of all other steps. */
static const double CHANGES_WEIGHT = 1.2;

static void show_state(void *user, uint32_t cell)
{
    carving *work = user;
    if (cell == NO_CELL || !is_present(work->finished, cell) || is_closed(work->finished, cell))
        return;
    const uint8_t state = work->cells.states[cell];
    tint_cell(work->board, cell,
              cell == work->head   ? TINT_HEAD
              : state & IS_WORKING ? TINT_FRONTIER
              : state & IS_CARVED  ? TINT_FLOOR
                                   : TINT_UNCARVED);
}

static void move_head(carving *work, uint32_t cell)
{
    const uint32_t before = work->head;
    work->head = cell;
    show_state(work, before);
    show_state(work, cell);
}

static void act_out(carving *work, step heard)
{
    if (heard.kind == MAZEIMG_STEP_CARVE || heard.kind == MAZEIMG_STEP_BUILD)
        show_wall(work->board, heard.node, heard.other, heard.kind == MAZEIMG_STEP_BUILD);
    film_note_allocation(work->reel, track_step(&work->cells, heard));
    if (heard.kind == MAZEIMG_STEP_CLEAR)
        clear_walls(work->board, work->finished);
    else if (heard.kind != MAZEIMG_STEP_LEAVE_ALL)
        move_head(work, heard.node);
}

void hear_generator(void *user, step heard)
{
    carving *work = user;
    const bool changes = heard.kind == MAZEIMG_STEP_CARVE || heard.kind == MAZEIMG_STEP_BUILD;
    if (!work->reel) {
        ++*(changes ? &work->changes : &work->moves);
        return;
    }
    const double total = CHANGES_WEIGHT * (work->changes > 0) + (work->moves > 1);
    if (heard.kind != MAZEIMG_STEP_CLEAR) { /* which is how the first frame looks */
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
    mazeimg_status status = MAZEIMG_NO_MEMORY;
    if (tracker_create(&work->cells, work->finished->cells.count, show_state, work) && silent)
        status = generate_maze(silent, recipe, &(step_listener){hear_generator, work}, &again);
    if (status == MAZEIMG_OK) {
        empty_working_set(&work->cells);
        move_head(work, NO_CELL);
    } else if (reel->status == MAZEIMG_OK) {
        reel->status = status == MAZEIMG_NO_MEMORY
                           ? out_of_memory(reel->context)
                           : FAIL(reel->context, status, "%s", mazeimg_context_message(silent));
    }
    mazeimg_maze_free(again);
    mazeimg_context_free(silent);
    tracker_release(&work->cells);
}
