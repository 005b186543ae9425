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

static const char *const solver_names[] = {[MAZEIMG_SOLVER_BFS] = "BFS",
                                           [MAZEIMG_SOLVER_ASTAR] = "A*",
                                           [MAZEIMG_SOLVER_DIJKSTRA] = "Dijkstra",
                                           [MAZEIMG_SOLVER_DFS] = "DFS"};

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
    add(line, "  %s  visited %" PRIu64, solver_names[self->solver],
        played < outcome->visited ? played : outcome->visited);
    if (traces)
        add(line, "  route %" PRIu64, played - outcome->visited - 1);
    else
        add(line, "  route -");
}

/* Closes the gaps between the fields of a line that is too long for the screen. */
static void squeeze(char *line, int32_t columns)
{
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

static void describe_results(const viewer *self, char line[STATUS_CAPACITY])
{
    static const mazeimg_solver key_order[] = {MAZEIMG_SOLVER_DFS, MAZEIMG_SOLVER_BFS,
                                               MAZEIMG_SOLVER_DIJKSTRA, MAZEIMG_SOLVER_ASTAR};
    add(line, "visited/route:");
    for (size_t i = 0; i < COUNT_OF(key_order); i++) {
        const search_outcome *last = &self->last[key_order[i]];
        add(line, "  %s ", solver_names[key_order[i]]);
        if (last->known) add(line, "%" PRIu64 "/", last->visited);
        if (last->found)
            add(line, "%" PRIu64, last->length);
        else
            add(line, "-");
    }
}

static void describe_hint(const viewer *self, char line[STATUS_CAPACITY])
{
    if (self->note[0])
        add(line, "%s", self->note);
    else if (self->state == STATE_PAUSED)
        add(line, "p resume  . step forward  , step back  z clear the run  ? help  Esc quit");
    else
        add(line, "q w e r solve  space new maze  g %s  p pause  ? help  Esc quit",
            generator_name(self->recipe.generator));
    for (char *each = line; *each; each++)
        if (*each < ' ' || *each > '~') *each = '?';
}

void describe_viewer(const viewer *self, status_lines *lines)
{
    *lines = (status_lines){0};
    describe_run(self, lines->run);
    describe_results(self, lines->results);
    describe_hint(self, lines->hint);
    add(lines->place, "%dx%d  zoom %d", self->board.width / 2, self->board.height / 2,
        self->view.zoom + 1);
    if (self->shows_cursor) add(lines->place, "  at %d,%d", self->cursor.x, self->cursor.y);
    squeeze(lines->run, self->view.screen.x);
    squeeze(lines->results, self->view.screen.x);
}
