#include "vision/loop/tries.h"

#include "vision/colors/patches.h"
#include "vision/locate/slant.h"
#include "vision/readers/free_form.h"
#include "vision/readers/lattice.h"

/* As shares of the best cut. The first is low, for thin lines that smoothing has paled: a cut that
 * is too low blocks the way, which shows, and one that is too high opens a short cut, which may
 * not. The others are for walls on a patterned floor, and for the faintest walls. */
static const double FIRST_CUT = 0.6, HIGH_CUT = 1.45, LOW_CUT = 0.28;

static const double FAR_BEHIND = 5; /* in log odds, for a coloring to get no second try */
static const double LEAST_TILT = 0.004, CLEAR_TILT = 0.03; /* radians */

static void add_try(try_list *tries, try_kind kind, size_t which, double cut)
{
    tries->items[tries->count++] = (reading_try){kind, which, cut};
}

static void add_later_tries(try_list *tries)
{
    const size_t count = tries->colorings.count;
    if (count) add_try(tries, TRY_SLANTED, 0, 1);
    for (size_t i = 0; i < min_size(count, 2); i++)
        add_try(tries, TRY_EDGES, i, 1);
    for (size_t i = 0; i < count; i++) {
        add_try(tries, TRY_OTHER_CUT, i, HIGH_CUT);
        add_try(tries, TRY_OTHER_CUT, i, LOW_CUT);
        add_try(tries, TRY_MENDING, i, 1);
    }
}

bool list_tries(try_list *tries, const loop_state *state, const canvas *sheet, const canvas *evened,
                const mazeimg_solve_options *options)
{
    const bool is_free = options->threshold == MAZEIMG_AUTO;
    *tries = (try_list){.task = {sheet, state->edges, *state->where, .ink = options->ink,
                                 .threads = state->threads},
                        .threshold = options->threshold,
                        .best_first_cut = -INFINITY};
    if (!list_colorings(&tries->colorings, sheet, is_free ? evened : NULL, state->where->box,
                        state->edges->step, options->ink) ||
        !find_patches(&tries->patches, sheet, &state->edges->pixels, state->where->box))
        return false;
    for (size_t i = 0; i < MOST_COLORINGS; i++)
        tries->colorings.items[i].patches = &tries->patches;
    if (!is_free) tries->colorings.items[0].sheet = sheet; /* even if there is no coloring */
    /* Dark walls and light ones both come before cells. */
    const size_t last_usual = min_size(evened ? 2 : 1, tries->colorings.count - 1);
    if (!is_free) add_try(tries, TRY_THRESHOLD, 0, 1);
    for (size_t i = 0; is_free && i < tries->colorings.count; i++) {
        tries->best[i] = NO_PLAN;
        add_try(tries, TRY_THINGS_AS_FLOOR, i, FIRST_CUT);
        add_try(tries, TRY_THINGS_AS_WALLS, i, FIRST_CUT);
        add_try(tries, TRY_CUT, i, 1);
        if (i == last_usual && !state->is_sure_elsewhere) add_try(tries, TRY_CELLS, 0, 1);
    }
    /* Beside a maze that is sure, other places are mostly toolbars and drawings. */
    if (is_free && !state->is_sure_elsewhere) add_later_tries(tries);
    return true;
}

void try_list_release(try_list *tries)
{
    for (size_t i = 0; i < tries->colorings.count; i++)
        coloring_release(&tries->colorings.items[i]);
    plane_release(&tries->patches);
}

/* Whatever else has a colour of its own may be a route and pellets, or walls of many colours. */
static bool has_many_things(const try_list *tries, const things *objects)
{
    return 100 * (plane_count(&objects->all) - plane_count(&objects->spots)) >
           plane_count(&tries->task.edges->pixels);
}

/* A drawn route is never tried as a wall, which would leave a fair maze on one side of it with a
 * longer way. Nor are the walls thickened then: it shows the narrow places to be open. */
static bool is_worth_trying(const try_list *tries, reading_try next)
{
    const plan_report best = tries->best[next.coloring];
    const things *objects = &tries->colorings.items[next.coloring].objects;
    const double tilt = fabs(tries->task.where.tilt);
    const bool keeps_up =
        tries->best_first_cut < 0 || best.maze_odds > tries->best_first_cut - FAR_BEHIND;
    switch (next.kind) {
    case TRY_THINGS_AS_WALLS: return !best.shows_route && has_many_things(tries, objects);
    case TRY_SLANTED: return tilt > LEAST_TILT || tries->task.edges->grain > 0;
    case TRY_EDGES: /* a texture may seem slanted, and hexagons fit a lattice after a fashion */
        return tries->task.where.is_square && (!tries->is_slanted || tilt <= CLEAR_TILT);
    case TRY_OTHER_CUT: return keeps_up;
    case TRY_MENDING: return keeps_up && best.maze_odds <= CLEAR_MAZE && !best.shows_route;
    default: return true;
    }
}

static bool takes_things_for_walls(const try_list *tries, reading_try next)
{
    return next.kind == TRY_THINGS_AS_WALLS || tries->things_are_walls[next.coloring];
}

bool make_sketches(try_list *tries, size_t which, sketch_list *out)
{
    const reading_try next = tries->items[which];
    const plan_report best = tries->best[next.coloring];
    coloring *colors = &tries->colorings.items[next.coloring];
    subject *task = &tries->task;
    task->colors = colors;
    if (next.kind == TRY_THRESHOLD)
        return read_at_threshold(task, &tries->colorings, tries->threshold, out);
    if (!is_worth_trying(tries, next)) return true;
    if (!complete_coloring(colors)) return false;
    task->things_are_floor = !takes_things_for_walls(tries, next);
    switch (next.kind) {
    case TRY_SLANTED:
        tries->is_slanted = find_slant(&tries->slant, &task->where, &task->edges->pixels);
        return !tries->is_slanted || read_slanted(task, &tries->slant, out);
    case TRY_CELLS: return read_cells(task, out);
    case TRY_EDGES: return read_edges(task, out);
    case TRY_MENDING:
        if (!read_free_form(task, next.cut, out)) return false;
        mend_walls(out->items, task->where.box, best.maze_odds > -FAR_BEHIND ? best.corridor : 0);
        return true;
    default: return read_free_form(task, next.cut, out);
    }
}

bool finish_sketch(const try_list *tries, size_t which, sketch *seen)
{
    return (tries->items[which].kind != TRY_SLANTED ||
            turn_back(seen, &tries->slant, canvas_rect(tries->task.sheet))) &&
           complete_sketch(seen, tries->task.colors);
}

void note_result(try_list *tries, size_t which, plan_report report)
{
    const reading_try done = tries->items[which];
    if (done.kind <= TRY_CUT) tries->best_first_cut = fmax(tries->best_first_cut, report.maze_odds);
    if ((done.kind >= TRY_SLANTED && done.kind <= TRY_EDGES) ||
        report.maze_odds <= tries->best[done.coloring].maze_odds)
        return;
    tries->best[done.coloring] = report;
    tries->things_are_walls[done.coloring] = takes_things_for_walls(tries, done);
}
