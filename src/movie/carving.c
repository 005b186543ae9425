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

void show_carving_step(carving *work, step heard)
{
    if (work->reel->status != MAZEIMG_OK) return;
    if (heard.kind == MAZEIMG_STEP_CARVE || heard.kind == MAZEIMG_STEP_BUILD)
        show_wall(work->board, heard.node, heard.other, heard.kind == MAZEIMG_STEP_BUILD);
    film_note_allocation(work->reel, track_step(&work->cells, heard));
    if (heard.kind == MAZEIMG_STEP_CLEAR)
        clear_walls(work->board, work->finished);
    else if (heard.kind != MAZEIMG_STEP_LEAVE_ALL)
        move_head(work, heard.node);
}

static bool changes_a_wall(step heard)
{
    return heard.kind == MAZEIMG_STEP_CARVE || heard.kind == MAZEIMG_STEP_BUILD;
}

double share_of_step(const carving *work, step heard)
{
    if (heard.kind == MAZEIMG_STEP_CLEAR) return 0; /* which is how the first frame looks */
    const double total = CHANGES_WEIGHT * (work->changes > 0) + (work->moves > 1);
    if (changes_a_wall(heard)) return CHANGES_WEIGHT / (double)work->changes / total;
    return work->moves > 1 ? 1 / (double)work->moves / total : 0;
}

void count_carving_step(void *user, step heard)
{
    carving *work = user;
    ++*(changes_a_wall(heard) ? &work->changes : &work->moves);
}

void begin_carving(carving *work, film *reel, maze_stage *board)
{
    work->reel = reel;
    work->board = board;
    work->head = NO_CELL;
    work->done = 0;
    film_note_allocation(
        reel, tracker_create(&work->cells, work->finished->cells.count, show_state, work));
}

void end_carving(carving *work)
{
    if (work->reel->status == MAZEIMG_OK) {
        empty_working_set(&work->cells);
        move_head(work, NO_CELL);
    }
    tracker_release(&work->cells);
}

static void film_step(void *user, step heard)
{
    carving *work = user;
    work->done += share_of_step(work, heard);
    film_advance(work->reel, moment_in(work->part, fmin(work->done, 1), 1));
    show_carving_step(work, heard);
}

void film_carving(carving *work, film *reel, period part, maze_stage *board,
                  const mazeimg_recipe *recipe)
{
    maze *again = NULL;
    mazeimg_context *silent = silent_twin(reel->context); /* the rehearsal gave the warnings */
    work->part = part;
    begin_carving(work, reel, board);
    film_note_allocation(reel, silent != NULL);
    const mazeimg_status status =
        reel->status == MAZEIMG_OK
            ? generate_maze(silent, recipe, &(step_listener){film_step, work}, &again)
            : MAZEIMG_OK;
    if (status != MAZEIMG_OK && reel->status == MAZEIMG_OK)
        reel->status = FAIL(reel->context, status, "%s", mazeimg_context_message(silent));
    end_carving(work);
    mazeimg_maze_free(again);
    mazeimg_context_free(silent);
}
