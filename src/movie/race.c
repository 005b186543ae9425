/* Each search is run first and kept as a script. The film then plays a beat of each script in turn:
 * a cell that is visited, or one of the route. Generators differ far more in their steps than
 * solvers do, so each is given the same time, and its count tells the rest. */
#include "movie/race.h"

#include <inttypes.h>
#include <stdio.h>

#include "maze/generate/generate.h"
#include "maze/solve.h"
#include "movie/carving.h"
#include "movie/flood.h"
#include "movie/maze_stage.h"
#include "movie/panels.h"
#include "search/route.h"

enum { LABEL_CAPACITY = 64 };

static const period WHOLE = {0.03, 1}, CARVING_FIRST = {0.02, 0.58}, SEARCHING_NEXT = {0.65, 1};
static const double TRACING_SHARE = 0.15; /* of the longest search: the time that a route takes */

typedef struct {
    const char *title;
    const maze *finished;
    maze *own;    /* a generator's */
    carving work; /* and its steps */
    step *steps;
    size_t step_count, step_capacity;
    mazeimg_solver solver;
    mazeimg_route *route; /* NULL if it finds none */
    index_list script;    /* a cell, then its tint */
    bool lost_script;
    uint64_t visits;
} entrant;

/* An entrant on the stage. */
typedef struct {
    entrant *entry;
    scene view;
    maze_stage board;
    rect label;
    size_t carved, played, traced;
    uint64_t visited, cost;
    bool has_finished;
    char counts[LABEL_CAPACITY]; /* as they are drawn */
} lane;

typedef struct {
    bool carves, searches;
    mazeimg_solve_options search;
    entrant entries[MAZEIMG_MAX_RACERS];
    const mazeimg_route *shortest;
    panel_layout layout;
    stage set;
    lane lanes[MAZEIMG_MAX_RACERS];
    size_t count;
    uint64_t longest; /* visits */
} race;

static void write_script(void *user, uint32_t cell, tint color)
{
    entrant *self = user;
    self->lost_script |=
        !index_list_push(&self->script, cell) || !index_list_push(&self->script, color);
}

/* The search runs twice, as the flood's colours depend on how far it gets. */
static mazeimg_status rehearse(mazeimg_context *context, const race *meet, entrant *self)
{
    const uint32_t cells = self->finished->cells.count;
    mazeimg_solve_options search = meet->search;
    flood water = {write_script, self, .distances = calloc(cells, sizeof(uint32_t))};
    mazeimg_status status = status_of_allocation(context, water.distances != NULL);
    search.solver = self->solver;
    for (int run = 0; run < 2 && (status == MAZEIMG_OK || status == MAZEIMG_NO_ROUTE); run++) {
        if (run) flood_roll(&water, NULL, WHOLE, cells);
        mazeimg_route_free(self->route);
        status = solve_maze(context, self->finished, &search, &(step_listener){hear_search, &water},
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
    const caption words = {text,
                           {fmax(fmin(left, box.x + box.width - size * widest), box.x), baseline},
                           size,
                           strlen(text)};
    layer_add_caption(&meet->set.layers[LAYER_WALLS], &words);
}

static void update_counts(race *meet, lane *self)
{
    char counts[LABEL_CAPACITY];
    const bool is_searching = meet->searches && (!meet->carves || self->visited);
    const int used =
        snprintf(counts, sizeof counts, "%s %" PRIu64, is_searching ? "visited" : "steps",
                 is_searching ? self->visited : self->carved);
    if (self->traced)
        snprintf(counts + used, sizeof counts - (size_t)used, "   cost %" PRIu64, self->cost);
    else if (self->has_finished && !self->entry->route)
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
        color = (tint)self->entry->script.items[self->played + 1];
        flood_cell(&self->board, self->entry->script.items[self->played], color);
    }
    self->visited++;
}

static void dim_lane(lane *self)
{
    for (size_t i = 0; i < self->entry->script.count; i += 2) {
        const tint color = tint_of_cell(&self->board, self->entry->script.items[i]);
        if (color < TINT_DIMMED && color != TINT_FLOOR)
            tint_cell(&self->board, self->entry->script.items[i],
                      color == TINT_FRONTIER ? TINT_FLOOR : color + FLOOD_LEVELS);
    }
}

static void trace_until(lane *self, double share)
{
    const index_list *way = &self->entry->route->cells;
    const uint8_t *weights = self->entry->route->weights;
    for (; self->traced < way->count && (double)self->traced < share * (double)way->count;
         self->traced++) {
        show_route_cell(&self->board, self->traced);
        if (self->traced) self->cost += weights ? weights[way->items[self->traced]] : 1;
    }
}

static void play_beat(lane *self, uint64_t beat, uint64_t tracing)
{
    if (beat < self->entry->visits) {
        play_visit(self);
        return;
    }
    if (!self->has_finished) dim_lane(self);
    self->has_finished = true;
    if (self->entry->route)
        trace_until(self, (double)(beat + 1 - self->entry->visits) / (double)tracing);
}

static void carve_all(film *reel, race *meet, period part)
{
    const lane *end = meet->lanes + meet->count;
    for (lane *each = meet->lanes; each < end; each++)
        begin_carving(&each->entry->work, reel, &each->board);
    for (int32_t beat = 0; beat <= reel->frames; beat++) {
        const double share = beat < reel->frames ? (double)beat / reel->frames : INFINITY;
        film_advance(reel, beat ? moment_in(part, beat, reel->frames) : 0);
        for (lane *each = meet->lanes; each < end; each++) {
            entrant *entry = each->entry;
            for (; each->carved < entry->step_count; each->carved++) {
                const double done =
                    entry->work.done + share_of_step(&entry->work, entry->steps[each->carved]);
                if (done > share) break;
                entry->work.done = done;
                show_carving_step(&entry->work, entry->steps[each->carved]);
            }
        }
    }
    for (lane *each = meet->lanes; each < end; each++)
        end_carving(&each->entry->work);
}

static void act(film *reel, void *actors)
{
    race *meet = actors;
    const uint64_t tracing = (uint64_t)(TRACING_SHARE * (double)meet->longest) + 1,
                   beats = meet->searches ? meet->longest + tracing : 0;
    if (meet->carves) carve_all(reel, meet, meet->searches ? CARVING_FIRST : WHOLE);
    for (size_t i = 0; i < meet->count; i++)
        show_task(&meet->lanes[i].board, meet->searches ? &meet->search : NULL);
    for (uint64_t beat = 0; beat < beats && reel->status == MAZEIMG_OK; beat++) {
        film_advance(reel, moment_in(meet->carves ? SEARCHING_NEXT : WHOLE, (double)beat + 1,
                                     (double)beats));
        for (size_t i = 0; i < meet->count; i++)
            play_beat(&meet->lanes[i], beat, tracing);
    }
}

/* A solver that fails still shows the ends and the weights of one that does not. */
static mazeimg_status set_lane(mazeimg_context *context, race *meet, size_t index)
{
    lane *self = &meet->lanes[index];
    const entrant *entry = self->entry = &meet->entries[index];
    self->label = label_of_panel(&meet->layout, (int32_t)index);
    mazeimg_status status = scene_create(context, &self->view, entry->finished,
                                         entry->route || entry->own ? entry->route : meet->shortest,
                                         &meet->layout.style);
    if (status != MAZEIMG_OK) return status;
    const rect place = {self->label.x + (self->label.width - (int32_t)self->view.size.x) / 2,
                        self->label.y + self->label.height, (int32_t)self->view.size.x,
                        (int32_t)self->view.size.y};
    shift_scene(&self->view, (position){place.x, place.y});
    if (index == 0)
        status = create_maze_set(context, &meet->set, &self->view, meet->layout.size, true);
    if (status == MAZEIMG_OK)
        status =
            maze_stage_create(context, &self->board, &meet->set, place, &self->view, meet->carves);
    if (status == MAZEIMG_OK)
        write_line(meet, self, entry->title, meet->layout.type,
                   self->label.y + 1.4 * meet->layout.type);
    return status;
}

static mazeimg_status tell(film *reel, void *subject)
{
    race *meet = subject;
    const mazeimg_movie facts = {.steps = meet->shortest ? (int64_t)meet->shortest->steps : -1,
                                 .seed = meet->entries[0].finished->seed};
    mazeimg_status status = MAZEIMG_OK;
    for (size_t i = 0; status == MAZEIMG_OK && i < meet->count; i++)
        status = set_lane(reel->context, meet, i);
    if (status == MAZEIMG_OK) {
        if (meet->layout.title.text)
            layer_add_caption(&meet->set.layers[LAYER_WALLS], &meet->layout.title);
        stage_refresh(&meet->set, image_rect(&meet->set.canvas));
        status = film_shoot(reel, &meet->set, (story){act, update_stage, meet}, facts);
    }
    for (lane *each = meet->lanes; each < meet->lanes + meet->count; each++) {
        maze_stage_release(&each->board);
        scene_release(&each->view);
        *each = (lane){0};
    }
    stage_release(&meet->set);
    return status;
}

static mazeimg_status rehearse_all(mazeimg_context *context, race *meet)
{
    mazeimg_status status = MAZEIMG_OK;
    for (entrant *each = meet->entries; each < meet->entries + meet->count; each++) {
        status = rehearse(context, meet, each);
        if (status != MAZEIMG_OK && status != MAZEIMG_NO_ROUTE) return status;
        if (each->route && (!meet->shortest || each->route->steps < meet->shortest->steps))
            meet->shortest = each->route;
        if (each->visits > meet->longest) meet->longest = each->visits;
    }
    return meet->shortest ? MAZEIMG_OK : status;
}

/* Does nothing but free the race unless `status` is OK. */
static mazeimg_status run_race(film *reel, race *meet, const mazeimg_style *style,
                               mazeimg_status status)
{
    if (status == MAZEIMG_OK)
        status = lay_out_panels(reel->context, &meet->layout, meet->entries[0].finished, style,
                                (int32_t)meet->count);
    if (status == MAZEIMG_OK && meet->searches) status = rehearse_all(reel->context, meet);
    if (status == MAZEIMG_OK) status = film_story(reel, tell, meet);
    for (entrant *each = meet->entries; each < meet->entries + meet->count; each++) {
        mazeimg_route_free(each->route);
        mazeimg_maze_free(each->own);
        free(each->script.items);
        free(each->steps);
    }
    free(meet);
    return status;
}

mazeimg_status race_solvers(film *reel, const maze *board, const mazeimg_solve_options *options,
                            const mazeimg_style *style)
{
    race *meet = calloc(1, sizeof *meet);
    if (!meet) return out_of_memory(reel->context);
    meet->searches = true;
    meet->count = reel->options.racer_count;
    for (size_t i = 0; i < meet->count; i++) {
        const mazeimg_solver solver = reel->options.racers[i];
        meet->entries[i] =
            (entrant){solver_name(solver) ? solvers[solver].title : "", board, .solver = solver};
    }
    return run_race(reel, meet, style, import_solve_options(reel->context, options, &meet->search));
}

static void keep_step(void *user, step heard)
{
    entrant *self = user;
    step *steps =
        array_reserve(self->steps, &self->step_capacity, self->step_count + 1, sizeof *steps);
    self->lost_script |= !steps;
    if (!steps) return;
    self->steps = steps;
    steps[self->step_count++] = heard;
    count_carving_step(&self->work, heard);
}

mazeimg_status race_generators(film *reel, mazeimg_recipe recipe,
                               const mazeimg_solve_options *options, const mazeimg_style *style)
{
    race *meet = calloc(1, sizeof *meet);
    if (!meet) return out_of_memory(reel->context);
    meet->carves = reel->options.show_generating;
    meet->searches = reel->options.show_solving;
    meet->count = reel->options.generator_count;
    mazeimg_status status = import_solve_options(reel->context, options, &meet->search);
    if (!meet->carves && !meet->searches)
        status = FAIL(reel->context, MAZEIMG_BAD_ARGUMENT,
                      "there is nothing to show: both carving and solving are left out");
    if (recipe.difficulty > 0)
        status = FAIL(reel->context, MAZEIMG_BAD_ARGUMENT,
                      "generators race on one size, so {difficulty} does not apply; give {size}");
    for (size_t i = 0; status == MAZEIMG_OK && i < meet->count; i++) {
        entrant *each = &meet->entries[i];
        mazeimg_recipe checked;
        recipe.generator = reel->options.generators[i];
        status = import_recipe(reel->context, &recipe, &checked);
        if (status == MAZEIMG_OK)
            status = generate_maze(reel->context, &checked, &(step_listener){keep_step, each},
                                   &each->own);
        if (status == MAZEIMG_OK && each->lost_script) status = out_of_memory(reel->context);
        each->finished = each->work.finished = each->own;
        each->title = generator_name(recipe.generator);
        each->solver = meet->search.solver;
    }
    return run_race(reel, meet, style, status);
}
