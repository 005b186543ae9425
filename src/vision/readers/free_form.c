#include "vision/readers/free_form.h"

#include "vision/shapes/morphology.h"
#include "vision/shapes/widths.h"

/* As shares of the best cut. The first is low, for thin lines that smoothing has paled: a cut that
 * is too low blocks the way, which shows, and one that is too high opens a short cut, which may
 * not. The others are for walls on a patterned floor, and for the faintest walls. */
static const double FIRST_CUT = 0.6, other_cuts[] = {1.45, 0.28};

static const double MENDED_CRACK = 0.4; /* corridors */
static const double FAR_BEHIND = 5;     /* in log odds, for a coloring to get no second try */

typedef enum { AS_CUT, MENDED } retouch;

typedef struct {
    double cut; /* as a share */
    bool things_are_floor;
    retouch change;
} method;

/* Never so low that it would run through the floor's own grain. */
static int32_t cut_at(const subject *task, const color_scheme *scheme, double share)
{
    const int32_t lowest = min_int(scheme->cut, 2 * scheme->spread + task->edges->step / 2);
    return clamp_int((int32_t)(share * scheme->cut), lowest, UINT8_MAX);
}

static void mend(sketch *seen, rect box, const plan_report *best)
{
    const int32_t corridor =
        best->promise > -FAR_BEHIND ? best->corridor : usual_corridor(&seen->walls, box);
    seen->thickened = (int32_t)lround(MENDED_CRACK / 2 * corridor);
    grow_square(&seen->walls, seen->thickened);
}

static bool try_method(subject *task, size_t which, method way)
{
    const coloring *colors = &task->colorings.items[which];
    const plane *erased = way.things_are_floor ? &colors->objects.all : &colors->objects.spots;
    sketch seen = {
        .reader = READER_FREE_FORM, .objects = &colors->objects, .scheme = colors->scheme};
    plan_report report = {.promise = -INFINITY};
    bool ok = select_levels(&seen.walls, &colors->contrast, cut_at(task, &colors->scheme, way.cut),
                            UINT8_MAX) &&
              select_levels(&seen.faint, &colors->contrast,
                            cut_at(task, &colors->scheme, way.cut / 2), UINT8_MAX) &&
              plane_copy(&seen.covered, erased);
    if (ok) {
        grow_square(&seen.covered, 1); /* a thing's soft edge is too pale to have a colour */
        plane_subtract(&seen.faint, &seen.covered);
        plane_intersect(&seen.covered, erased);
        plane_intersect(&seen.covered, &seen.walls);
        plane_subtract(&seen.walls, erased);
        if (way.change == MENDED) mend(&seen, task->where.box, &task->best[which]);
        ok = task->take(task->user, &seen, &report);
    }
    if (report.promise > task->best[which].promise) {
        task->best[which] = report;
        task->things_are_floor[which] = way.things_are_floor;
    }
    sketch_release(&seen);
    return ok;
}

/* Whatever else has a colour of its own may be a route and pellets, or walls of many colours. A
 * route is never tried as a wall: it would leave a fair maze on one side, with a longer way. */
static bool may_things_be_walls(const subject *task, size_t which)
{
    const things *objects = &task->colorings.items[which].objects;
    return !task->best[which].shows_route &&
           100 * (plane_count(&objects->all) - plane_count(&objects->spots)) >
               plane_count(&task->edges->pixels);
}

bool read_free_form(subject *task)
{
    bool ok = true;
    for (size_t i = 0; ok && i < task->colorings.count; i++) {
        coloring *colors = &task->colorings.items[i];
        task->best[i].promise = -INFINITY;
        task->things_are_floor[i] = true;
        ok = complete_coloring(colors) && try_method(task, i, (method){FIRST_CUT, true, AS_CUT}) &&
             (!may_things_be_walls(task, i) ||
              try_method(task, i, (method){FIRST_CUT, false, AS_CUT})) &&
             try_method(task, i, (method){1, task->things_are_floor[i], AS_CUT});
    }
    return ok;
}

static bool try_other_methods(subject *task, size_t which)
{
    const bool things_are_floor = task->things_are_floor[which];
    bool ok = true;
    for (size_t i = 0; ok && i < COUNT_OF(other_cuts); i++)
        ok = try_method(task, which, (method){other_cuts[i], things_are_floor, AS_CUT});
    /* Thickened walls would close the narrow places that a drawn route shows to be open. */
    return ok && (task->best[which].promise > CLEAR_MAZE || task->best[which].shows_route ||
                  try_method(task, which, (method){1, things_are_floor, MENDED}));
}

bool read_free_form_again(subject *task)
{
    double best = -INFINITY;
    for (size_t i = 0; i < task->colorings.count; i++)
        best = fmax(best, task->best[i].promise);
    bool ok = true;
    for (size_t i = 0; ok && i < task->colorings.count; i++)
        if (best < 0 || task->best[i].promise > best - FAR_BEHIND) ok = try_other_methods(task, i);
    return ok;
}

static bool try_threshold(subject *task, bool dark)
{
    const tone white = {{UINT8_MAX, NEUTRAL, NEUTRAL}}, black = {{0, NEUTRAL, NEUTRAL}};
    things objects = {0};
    sketch seen = {.reader = READER_FREE_FORM,
                   .objects = &objects,
                   .scheme = {dark ? white : black, dark ? black : white, NEUTRAL, 0}};
    if (!suits_ink(&seen.scheme, task->ink)) return true;
    for (size_t i = task->colorings.count; i-- > 0;)
        if (has_dark_walls(&task->colorings.items[i].scheme) == dark)
            seen.scheme = task->colorings.items[i].scheme;
    plan_report report;
    bool ok = select_levels(&seen.walls, &task->sheet->channels[LUMA], dark ? 0 : task->threshold,
                            dark ? task->threshold - 1 : UINT8_MAX) &&
              find_things(&objects, task->sheet, &seen.scheme);
    if (ok) plane_subtract(&seen.walls, &objects.spots);
    ok = ok && task->take(task->user, &seen, &report);
    if (ok) plane_subtract(&seen.walls, &objects.all);
    ok = ok && task->take(task->user, &seen, &report);
    things_release(&objects);
    sketch_release(&seen);
    return ok;
}

bool read_at_threshold(subject *task)
{
    return try_threshold(task, true) && try_threshold(task, false);
}
