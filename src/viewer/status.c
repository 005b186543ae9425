#include "viewer/status.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "maze/generate/generate.h"
#include "viewer/runs.h"

static const char *const state_names[] = {[STATE_READY] = "Ready",
                                          [STATE_RUNNING] = "Running",
                                          [STATE_PAUSED] = "Paused",
                                          [STATE_DONE] = "Done",
                                          [STATE_NO_ROUTE] = "No route"};

static void add(char line[STATUS_CAPACITY], const char *format, ...) PRINTF_LIKE(2, 3);
static void add(char line[STATUS_CAPACITY], const char *format, ...)
{
    const size_t used = strlen(line);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line + used, STATUS_CAPACITY - used, format, arguments);
    va_end(arguments);
}

/* A search's steps are its visits and then the squares of its route. */
static void describe_search(const viewer *self, char line[STATUS_CAPACITY])
{
    const search_outcome *outcome = &self->outcome;
    const uint64_t played =
        self->run.too_long ? outcome->visited + outcome->length + 1 : self->run.steps_played;
    const bool traces = outcome->found && played > outcome->visited;
    add(line, "  %s  visited %" PRIu64, solvers[self->solver].title,
        played < outcome->visited ? played : outcome->visited);
    if (traces)
        add(line, "  route %" PRIu64, played - outcome->visited - 1);
    else
        add(line, "  route -");
    if (self->state == STATE_DONE && outcome->cost != outcome->length)
        add(line, "  cost %" PRIu64, outcome->cost);
}

static size_t squeezed_length(const char *line)
{
    size_t length = strlen(line);
    for (; (line = strstr(line, "  ")); line += 2)
        length--;
    return length;
}

/* Fits a line to the screen by closing the gaps between its fields, and by dropping the last ones
 * if need be: a number that is cut short would read as another. */
static void squeeze(char *line, int32_t columns)
{
    while (squeezed_length(line) > (size_t)columns) {
        char *last = line;
        for (char *gap = line; (gap = strstr(gap, "  ")); gap += 2)
            last = gap;
        *last = '\0';
    }
    for (char *gap; strlen(line) > (size_t)columns && (gap = strstr(line, "  "));)
        memmove(gap, gap + 1, strlen(gap));
}

static void describe_run(const viewer *self, char line[STATUS_CAPACITY])
{
    const bool generated = self->seed != MAZEIMG_FRESH_SEED;
    add(line, "%s", state_names[self->state]);
    if (self->outcome.known)
        describe_search(self, line);
    else if (generated)
        add(line, "  %s", generator_name(self->generator));
    if (self->carving) add(line, "  step %zu of %zu", self->run.steps_played, self->run.steps);
    add(line, "  speed %s", speed_name(self));
    if (generated) add(line, "  seed %" PRIu64, self->seed);
}

static void describe_result(const viewer *self, mazeimg_solver solver, int letters,
                            char line[STATUS_CAPACITY])
{
    const search_outcome *last = &self->last[solver];
    add(line, "%s%c%c%.*s ", *line ? "  " : "", key_of_solver(solver),
        visited_least(self, solver) ? '>' : ' ', letters, solvers[solver].title);
    if (last->known) add(line, "%" PRIu64 "/", last->visited);
    if (last->found)
        add(line, "%" PRIu64, last->cost);
    else
        add(line, "-");
}

/* The solvers' names are shortened until their figures fit. */
static void describe_results(const viewer *self, size_t row, char line[STATUS_CAPACITY])
{
    enum { IN_A_ROW = 4, LONGEST_NAME = 16, SHORTEST_NAME = 3 };
    static const mazeimg_solver first_keys[IN_A_ROW] = {
        MAZEIMG_SOLVER_DFS, MAZEIMG_SOLVER_BFS, MAZEIMG_SOLVER_DIJKSTRA, MAZEIMG_SOLVER_ASTAR};
    for (int letters = LONGEST_NAME; letters >= SHORTEST_NAME; letters--) {
        snprintf(line, STATUS_CAPACITY, "%s",
                 row || letters == SHORTEST_NAME ? "" : "visited/cost:");
        for (size_t i = 0; i < IN_A_ROW; i++)
            describe_result(self, row ? (mazeimg_solver)(IN_A_ROW + i) : first_keys[i], letters,
                            line);
        if (squeezed_length(line) <= (size_t)self->view.screen.x) break;
    }
    squeeze(line, self->view.screen.x);
}

/* g is the cost of the search's way to the square, h the estimate of the rest, and f their sum. Two
 * of the solvers have no one way from the start. */
static void describe_cursor(const viewer *self, char line[STATUS_CAPACITY])
{
    add(line, "at %d,%d", self->cursor.x, self->cursor.y);
    if (self->carving || kind_at(&self->board, self->cursor) != SQUARE_FLOOR) return;
    const mark_change *change = last_change(&self->run, square_at(&self->board, self->cursor));
    const bool has_cost = change && change->after != MARK_NONE &&
                          self->solver != MAZEIMG_SOLVER_BIDIRECTIONAL &&
                          self->solver != MAZEIMG_SOLVER_DEAD_END_FILL;
    const point apart = point_minus(
        self->cursor,
        point_of_square(&self->board, self->board.stops[has_cost ? change->goal : STOP_END]));
    const uint32_t rest = (uint32_t)(abs(apart.x) + abs(apart.y));
    if (has_cost)
        add(line, "  g %" PRIu32 " h %" PRIu32 " f %" PRIu32, change->cost, rest,
            change->cost + rest);
    else
        add(line, "  g - h %" PRIu32 " f -", rest);
}

static void describe_hint(const viewer *self, char line[STATUS_CAPACITY])
{
    if (self->note[0])
        add(line, "%s%s%s", self->note, self->advice ? " " : "", self->advice ? self->advice : "");
    else if (self->state == STATE_PAUSED)
        add(line, "p resume  . step forward  , step back  z clear the run  ? help  Esc quit");
    else
        add(line, "space new maze  g %s  m %s  p pause  v undo  ? help  Esc quit",
            generator_name(self->recipe.generator), self->brush ? "weights" : "walls");
    for (char *each = line; *each; each++)
        if (*each < ' ' || *each > '~') *each = '?';
}

void describe_viewer(const viewer *self, status_lines *lines)
{
    *lines = (status_lines){0};
    describe_run(self, lines->run);
    for (size_t row = 0; row < COUNT_OF(lines->results); row++)
        describe_results(self, row, lines->results[row]);
    describe_hint(self, lines->hint);
    add(lines->size, "%dx%d  zoom %d", self->board.width / 2, self->board.height / 2,
        self->view.zoom + 1);
    if (self->shows_cursor) describe_cursor(self, lines->cursor);
    squeeze(lines->run, self->view.screen.x);
}
