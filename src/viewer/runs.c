#include "viewer/runs.h"

#include <inttypes.h>
#include <string.h>

#include "maze/generate/generate.h"
#include "viewer/cells.h"

/* A speed is the time that carving or visiting the whole floor takes. So any board is as good to
 * watch, and a solver that does less ends sooner. */
static const struct {
    const char *name;
    double seconds;
} speeds[] = {
    {"steps", INFINITY},          {"1/16x", 64}, {"1/4x", 16}, {"1/2x", 8},
    [NORMAL_SPEED] = {"1x", 4.0}, {"2x", 2},     {"4x", 1},    {"instant", 0},
};

enum { STOP_NAME_CAPACITY = 16 };

static const double SLOWEST_PACE = 2; /* steps a second: each can be followed by eye */

const char *speed_name(const viewer *self)
{
    return speeds[self->speed].name;
}

static bool is_instant(const viewer *self)
{
    return self->speed + 1 == COUNT_OF(speeds);
}

void end_run(viewer *self)
{
    recording_release(&self->run);
    self->state = STATE_READY;
    self->carving = false;
    self->outcome = (search_outcome){0};
}

void forget_runs(viewer *self)
{
    end_run(self);
    memset(self->last, 0, sizeof self->last);
}

static const char *name_of_stop(unsigned stop, char name[STOP_NAME_CAPACITY])
{
    snprintf(name, STOP_NAME_CAPACITY, "checkpoint %c", label_of_stop(stop));
    return stop == STOP_START ? "the start" : stop == STOP_END ? "the end" : name;
}

static void name_missed_stop(viewer *self)
{
    char names[2][STOP_NAME_CAPACITY];
    const char *from = name_of_stop(self->outcome.from, names[0]),
               *goal = name_of_stop(self->outcome.goal, names[1]);
    if (self->outcome.missed_island)
        SET_NOTE(self, "The wall led back to where it began: %s is on an island.", goal);
    else
        SET_NOTE(self, "No way leads from %s to %s.", from, goal);
}

static void finish_run(viewer *self)
{
    if (self->carving) {
        end_run(self);
        return;
    }
    if (!self->outcome.found) name_missed_stop(self);
    self->last[self->solver] = self->outcome;
    self->state = self->outcome.found ? STATE_DONE : STATE_NO_ROUTE;
}

void pass_time(viewer *self, int32_t milliseconds)
{
    if (self->state != STATE_RUNNING) return;
    const double steps = (double)self->run.steps;
    self->steps_due += is_instant(self) ? steps
                                        : fmax((double)self->full_run / speeds[self->speed].seconds,
                                               SLOWEST_PACE) *
                                              milliseconds / 1000;
    const size_t whole = (size_t)self->steps_due;
    self->steps_due -= (double)whole;
    recording_seek(&self->run, self->run.steps_played + whole);
    if (recording_has_ended(&self->run)) finish_run(self);
}

static size_t count_floor(const block_board *board)
{
    size_t count = 0;
    for (uint32_t square = 0; square < board_size(board); square++)
        count += board->squares[square] == SQUARE_FLOOR;
    return count;
}

static void start_playing(viewer *self)
{
    self->full_run = self->carving ? self->run.steps : count_floor(&self->board);
    if (self->run.too_long) SET_NOTE(self, "That took too many steps to replay.");
    recording_seek(&self->run, 0);
    self->state = STATE_RUNNING;
    self->steps_due = 0;
    pass_time(self, 0);
}

void start_search(viewer *self, mazeimg_solver solver)
{
    end_run(self);
    self->solver = solver;
    if (record_search(&self->run, &self->board, solver, &self->outcome)) {
        start_playing(self);
    } else {
        end_run(self);
        SET_NOTE(self, "Out of memory.");
    }
}

bool visited_least(const viewer *self, mazeimg_solver solver)
{
    const search_outcome *own = &self->last[solver];
    for (const search_outcome *each = self->last; each < self->last + SOLVER_COUNT; each++)
        if (!each->known || (each->found && each->visited < own->visited)) return false;
    return own->found;
}

static bool search_at_once(viewer *self, mazeimg_solver solver)
{
    start_search(self, solver);
    if (self->state == STATE_READY) return false;
    recording_seek(&self->run, SIZE_MAX);
    finish_run(self);
    return true;
}

void start_all_searches(viewer *self)
{
    mazeimg_solver best = MAZEIMG_SOLVER_BFS;
    size_t winners = 0;
    for (mazeimg_solver solver = 0; solver_name(solver); solver++)
        if (!search_at_once(self, solver)) return;
    for (mazeimg_solver solver = 0; solver_name(solver); solver++)
        if (visited_least(self, solver) && winners++ == 0) best = solver;
    start_search(self, best);
    if (winners)
        SET_NOTE(self, "%s visited least%s: %" PRIu64 " squares.", solvers[best].title,
                 winners > 1 ? ", in a tie" : "", self->last[best].visited);
    else
        name_missed_stop(self);
}

void take_board(viewer *self, block_board board, uint64_t seed)
{
    forget_runs(self);
    board_release(&self->board);
    self->board = board;
    self->seed = seed;
    self->drag.button = NO_BUTTON;
    const point size = {board.width, board.height};
    if (!same_point(size, self->view.squares)) {
        self->cursor = point_of_square(&board, board.stops[STOP_START]);
        view_fit(&self->view, size);
        view_reveal(&self->view, self->cursor);
    }
}

mazeimg_status take_maze(mazeimg_context *context, viewer *self, const maze *source)
{
    block_board board;
    if (!board_from_maze(&board, source)) return out_of_memory(context);
    take_board(self, board, source->seed);
    return MAZEIMG_OK;
}

mazeimg_status take_next_maze(mazeimg_context *context, viewer *self, bool animated)
{
    maze *made = NULL;
    mazeimg_status status = generate_maze(context, &self->recipe, NULL, &made);
    if (status == MAZEIMG_OK) status = take_maze(context, self, made);
    if (status == MAZEIMG_OK) self->generator = self->recipe.generator;
    if (status == MAZEIMG_OK && animated && !is_instant(self)) {
        self->carving = true;
        status = record_carving(context, &self->run, &self->board, &self->recipe, made);
        if (status == MAZEIMG_OK)
            start_playing(self);
        else
            end_run(self);
    }
    self->recipe.seed = (self->recipe.seed + 1) & MAZEIMG_MAX_SEED;
    mazeimg_maze_free(made);
    return status;
}

static bool has_run(viewer *self)
{
    if (self->state == STATE_READY)
        advise(self, "Nothing is running.", "Press q, w, e, r or space.");
    return self->state != STATE_READY;
}

void toggle_pause(viewer *self)
{
    if (!has_run(self)) return;
    self->state = self->state == STATE_PAUSED ? STATE_RUNNING : STATE_PAUSED;
    pass_time(self, 0);
}

void take_step(viewer *self, bool forward)
{
    recording *run = &self->run;
    if (!has_run(self) || (forward && recording_has_ended(run))) return;
    self->state = STATE_PAUSED;
    recording_seek(run, forward ? run->steps_played + 1 : max_size(run->steps_played, 1) - 1);
    const uint32_t head = recording_head(run);
    if (head != NO_SQUARE) view_reveal(&self->view, point_of_square(&self->board, head));
    if (recording_has_ended(run)) finish_run(self);
}

void change_speed(viewer *self, bool faster)
{
    if (faster && !is_instant(self)) self->speed++;
    if (!faster && self->speed > 0) self->speed--;
    pass_time(self, 0);
}
