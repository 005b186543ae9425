/* Each search is run first and kept as a script. The film then plays a beat of each script in turn:
 * a cell that is visited, or one of the route. */
#include "movie/race.h"

#include <inttypes.h>
#include <stdio.h>

#include "maze/solve.h"
#include "movie/flood.h"
#include "movie/maze_stage.h"
#include "movie/panels.h"
#include "search/route.h"

enum { LABEL_CAPACITY = 64 };

static const period RUNNING = {0.03, 1};
static const double TRACING_SHARE = 0.15; /* of the longest search: the time that a route takes */

typedef struct {
    mazeimg_solver solver;
    mazeimg_route *route; /* NULL if it finds none */
    index_list script;    /* a cell, then its tint */
    bool lost_script;
    uint64_t visits;
    scene view;
    maze_stage board;
    rect label;
    size_t played, traced;
    uint64_t visited, cost;
    bool has_finished;
    char counts[LABEL_CAPACITY]; /* as they are drawn */
} lane;

typedef struct {
    const maze *board;
    mazeimg_solve_options search;
    panel_layout layout;
    stage set;
    lane lanes[MAZEIMG_MAX_RACERS];
    size_t count;
    uint64_t longest; /* visits */
} race;

static void write_script(void *user, uint32_t cell, tint color)
{
    lane *self = user;
    self->lost_script |=
        !index_list_push(&self->script, cell) || !index_list_push(&self->script, color);
}

/* The search runs twice, as the flood's colours depend on how far it gets. */
static mazeimg_status rehearse(mazeimg_context *context, const race *meet, lane *self)
{
    const uint32_t cells = meet->board->cells.count;
    mazeimg_solve_options search = meet->search;
    flood water = {write_script, self, .distances = calloc(cells, sizeof(uint32_t))};
    mazeimg_status status = status_of_allocation(context, water.distances != NULL);
    search.solver = self->solver;
    for (int run = 0; run < 2 && (status == MAZEIMG_OK || status == MAZEIMG_NO_ROUTE); run++) {
        if (run) flood_roll(&water, NULL, RUNNING, cells);
        mazeimg_route_free(self->route);
        status = solve_maze(context, meet->board, &search, &(step_listener){hear_search, &water},
                            &self->route);
    }
    self->visits = water.visits;
    free(water.distances);
    return self->lost_script ? out_of_memory(context) : status;
}

static void write_line(race *meet, const lane *self, const char *text, double size, double baseline)
{
    const rect box = self->label;
    const double widest = text_width("visited 00000   cost 00000");
    size = fmin(size, box.width / fmax(widest, text_width(text)));
    const double left = box.x + (box.width - self->view.size.x) / 2 + self->view.margin;
    const caption words = {
        text, {fmax(fmin(left, box.x + box.width - size * widest), box.x), baseline}, size};
    layer_add_caption(&meet->set.layers[LAYER_WALLS], &words);
}

static void update_counts(race *meet, lane *self)
{
    char counts[LABEL_CAPACITY];
    const int used = snprintf(counts, sizeof counts, "visited %" PRIu64, self->visited);
    if (self->traced)
        snprintf(counts + used, sizeof counts - (size_t)used, "   cost %" PRIu64, self->cost);
    else if (self->has_finished && !self->route)
        snprintf(counts + used, sizeof counts - (size_t)used, "   no route");
    if (strcmp(counts, self->counts) == 0) return;
    memcpy(self->counts, counts, sizeof counts);
    const int32_t type = meet->layout.type, name = type * 7 / 4;
    const rect line = {self->label.x, self->label.y + name, self->label.width,
                       self->label.height - name};
    stage_erase(&meet->set, LAYER_WALLS, line);
    write_line(meet, self, counts, 0.8 * type, line.y + line.height - type / 4.0);
    stage_refresh(&meet->set, line);
}

static void update_stage(void *actors)
{
    race *meet = actors;
    for (lane *each = meet->lanes; each < meet->lanes + meet->count; each++) {
        paint_pending_cells(&each->board);
        update_counts(meet, each);
    }
}

static void play_visit(lane *self)
{
    for (tint color = TINT_FRONTIER; color == TINT_FRONTIER; self->played += 2) {
        color = (tint)self->script.items[self->played + 1];
        flood_cell(&self->board, self->script.items[self->played], color);
    }
    self->visited++;
}

static void dim_lane(lane *self)
{
    for (size_t i = 0; i < self->script.count; i += 2) {
        const tint color = tint_of_cell(&self->board, self->script.items[i]);
        if (color < TINT_DIMMED && color != TINT_FLOOR)
            tint_cell(&self->board, self->script.items[i],
                      color == TINT_FRONTIER ? TINT_FLOOR : color + FLOOD_LEVELS);
    }
}

static void trace_until(lane *self, double share)
{
    const index_list *way = &self->route->cells;
    const uint8_t *weights = self->route->weights;
    for (; self->traced < way->count && (double)self->traced < share * (double)way->count;
         self->traced++) {
        show_route_cell(&self->board, self->traced);
        if (self->traced) self->cost += weights ? weights[way->items[self->traced]] : 1;
    }
}

static void play_beat(lane *self, uint64_t beat, uint64_t tracing)
{
    if (beat < self->visits) {
        play_visit(self);
        return;
    }
    if (!self->has_finished) dim_lane(self);
    self->has_finished = true;
    if (self->route) trace_until(self, (double)(beat + 1 - self->visits) / (double)tracing);
}

static void act(film *reel, void *actors)
{
    race *meet = actors;
    const uint64_t tracing = (uint64_t)(TRACING_SHARE * (double)meet->longest) + 1,
                   beats = meet->longest + tracing;
    for (uint64_t beat = 0; beat < beats && reel->status == MAZEIMG_OK; beat++) {
        film_advance(reel, moment_in(RUNNING, (double)beat + 1, (double)beats));
        for (size_t i = 0; i < meet->count; i++)
            play_beat(&meet->lanes[i], beat, tracing);
    }
}

/* A solver that fails still shows the ends and the weights of one that does not. */
static mazeimg_status set_lane(mazeimg_context *context, race *meet, size_t index,
                               const mazeimg_route *found)
{
    lane *self = &meet->lanes[index];
    self->label = label_of_panel(&meet->layout, (int32_t)index);
    mazeimg_status status = scene_create(context, &self->view, meet->board,
                                         self->route ? self->route : found, &meet->layout.style);
    if (status != MAZEIMG_OK) return status;
    const rect place = {self->label.x + (self->label.width - (int32_t)self->view.size.x) / 2,
                        self->label.y + self->label.height, (int32_t)self->view.size.x,
                        (int32_t)self->view.size.y};
    shift_scene(&self->view, (position){place.x, place.y});
    if (index == 0)
        status = create_maze_set(context, &meet->set, &self->view, meet->layout.size, true);
    if (status == MAZEIMG_OK)
        status = maze_stage_create(context, &self->board, &meet->set, place, &self->view, false);
    if (status != MAZEIMG_OK) return status;
    show_task(&self->board, &meet->search);
    write_line(meet, self, solvers[self->solver].title, meet->layout.type,
               self->label.y + 1.4 * meet->layout.type);
    return MAZEIMG_OK;
}

static mazeimg_status line_up(mazeimg_context *context, race *meet, const mazeimg_solver *racers,
                              const mazeimg_route **found)
{
    mazeimg_status status = MAZEIMG_OK;
    for (size_t i = 0; i < meet->count; i++) {
        lane *each = &meet->lanes[i];
        each->solver = racers[i];
        status = rehearse(context, meet, each);
        if (status != MAZEIMG_OK && status != MAZEIMG_NO_ROUTE) return status;
        if (each->route && (!*found || each->route->steps < (*found)->steps)) *found = each->route;
        if (each->visits > meet->longest) meet->longest = each->visits;
    }
    if (!*found) return status;
    status = MAZEIMG_OK;
    for (size_t i = 0; status == MAZEIMG_OK && i < meet->count; i++)
        status = set_lane(context, meet, i, *found);
    if (status != MAZEIMG_OK) return status;
    if (meet->layout.title.text)
        layer_add_caption(&meet->set.layers[LAYER_WALLS], &meet->layout.title);
    stage_refresh(&meet->set, image_rect(&meet->set.canvas));
    return MAZEIMG_OK;
}

mazeimg_status film_race(film *reel, const maze *board, const mazeimg_solve_options *options,
                         const mazeimg_style *style)
{
    mazeimg_context *context = reel->context;
    const mazeimg_route *found = NULL;
    race *meet = calloc(1, sizeof *meet);
    if (!meet) return out_of_memory(context);
    meet->board = board;
    meet->count = reel->options.racer_count;
    mazeimg_status status = import_solve_options(context, options, &meet->search);
    if (status == MAZEIMG_OK)
        status = lay_out_panels(context, &meet->layout, board, style, (int32_t)meet->count);
    if (status == MAZEIMG_OK) status = line_up(context, meet, reel->options.racers, &found);
    if (status == MAZEIMG_OK && found)
        status = film_shoot(reel, &meet->set, (story){act, update_stage, meet},
                            (mazeimg_movie){.steps = (int64_t)found->steps, .seed = board->seed});
    for (lane *each = meet->lanes; each < meet->lanes + meet->count; each++) {
        maze_stage_release(&each->board);
        scene_release(&each->view);
        mazeimg_route_free(each->route);
        free(each->script.items);
    }
    stage_release(&meet->set);
    free(meet);
    return status;
}
