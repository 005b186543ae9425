/* Each edge between two cells of a lattice is a wall or open, by how much ink lies along it. */
#include "vision/readers/lattice.h"

static const double CORNER = 0.2;      /* of an edge, at each end: other walls' ink lies there */
static const double WIDEST_WALL = 0.4; /* of a cell; wider ones are read well pixel by pixel */

/* Edge x,y of an axis lies on that axis's line, beside cell x,y and before it. */
typedef struct {
    lattice grid;
    double half_wall[AXES]; /* in cells */
    size_t count;           /* of edges on each axis */
    uint8_t *ink[AXES];
    double histogram[AXES][LEVELS];
} edge_table;

/* Half the width at which the comb's teeth fall to half their height. */
static double measure_half_wall(const profile *along, comb teeth)
{
    const double peak = height_at_teeth(along, teeth),
                 base = height_at_teeth(along, (comb){teeth.pitch, tooth_at(teeth, 0.5), 0});
    double half = 0.5;
    while (half < WIDEST_WALL / 2 * teeth.pitch &&
           height_at_teeth(along, (comb){teeth.pitch, teeth.phase - half, 0}) +
                   height_at_teeth(along, (comb){teeth.pitch, teeth.phase + half, 0}) >
               peak + base)
        half += 0.25;
    return fmax(half, 0.55) / teeth.pitch;
}

/* A strip along an edge, from `near` to `far` cells beside it, less `trim` at each end. */
static rect strip(const edge_table *table, int axis, size_t index, double near, double far,
                  double trim)
{
    const size_t columns = (size_t)table->grid.columns + 1, row = index / columns;
    const double x = (double)(index % columns), y = (double)row;
    return axis == ACROSS ? lattice_rect(&table->grid, (position){x + near, y + trim},
                                         (position){x + far, y + 1 - trim})
                          : lattice_rect(&table->grid, (position){x + trim, y + near},
                                         (position){x + 1 - trim, y + far});
}

/* Things hide what is under them, so they are left out. */
static double mean_contrast(const coloring *colors, const plane *hidden, rect box)
{
    uint32_t sum = 0, count = 0;
    for (int32_t y = box.y; y < box.y + box.height; y++) {
        for (int32_t x = box.x; x < box.x + box.width; x++) {
            const uint32_t shows = !plane_get(hidden, x, y);
            sum += shows * level_row(&colors->contrast, y)[x];
            count += shows;
        }
    }
    return count ? (double)sum / count : 0;
}

/* Against the floor on its paler side, which cancels a shadow. */
static void measure_edges(edge_table *table, const coloring *colors, const plane *hidden, int axis)
{
    const double reach = table->half_wall[axis] + fmax(0.05, 0.8 / table->grid.lines[axis].pitch);
    for (size_t i = 0; i < table->count; i++) {
        const double on =
            mean_contrast(colors, hidden, strip(table, axis, i, -reach, reach, CORNER));
        const double beside =
            fmin(mean_contrast(colors, hidden, strip(table, axis, i, -0.5, -reach, CORNER)),
                 mean_contrast(colors, hidden, strip(table, axis, i, reach, 0.5, CORNER)));
        table->histogram[axis][table->ink[axis][i] = (uint8_t)fmax(on - beside, 0)]++;
    }
}

static void paint_edges(sketch *seen, const edge_table *table, int axis, int32_t cut)
{
    const double half = table->half_wall[axis], reach = half + 1.5 / table->grid.lines[axis].pitch;
    for (size_t i = 0; i < table->count; i++) {
        const int32_t ink = table->ink[axis][i];
        if (2 * ink >= cut)
            plane_fill_rect(ink >= cut ? &seen->walls : &seen->faint,
                            strip(table, axis, i, -half, half, -table->half_wall[!axis]), true);
        if (2 * ink >= cut)
            plane_fill_rect(&seen->loose, strip(table, axis, i, -reach, reach, -CORNER), false);
    }
}

static double mean_between(const double histogram[LEVELS], int32_t from, int32_t to)
{
    double count = 0, sum = 0;
    for (int32_t level = from; level < to; level++)
        count += histogram[level], sum += histogram[level] * level;
    return sum / fmax(count, 1);
}

/* 0 unless the lines above the cut are clearly bolder than those below it. */
static int32_t next_cut(const double histogram[LEVELS], int32_t least)
{
    const int32_t cut = best_cut(histogram, least);
    return cut && 2 * mean_between(histogram, cut, LEVELS) >=
                       3 * mean_between(histogram, least, cut)
               ? cut
               : 0;
}

/* The contrast of a wall's middle. Painted walls are a little wider than the true ones. */
static int32_t ink_of_walls(const plane *walls, const level_map *contrast)
{
    double histogram[LEVELS] = {0};
    for (int32_t y = 0; y < walls->height; y++)
        for (int32_t x = plane_find(walls, y, 0, true); x < walls->width;
             x = plane_find(walls, y, x + 1, true))
            histogram[level_row(contrast, y)[x]]++;
    return level_at_share(histogram, 0.6);
}

/* On a floor of several colours, a wall may stand out less than others and fall below the cut. A
 * faint edge that has the walls' own ink is therefore left for the check of the route. */
static bool add_missed_walls(sketch *seen, const subject *task)
{
    const level_map *contrast = &task->colors->contrast;
    plane ink;
    if (!select_levels(&ink, contrast, ink_of_walls(&seen->walls, contrast) * 7 / 8 + 1, UINT8_MAX))
        return false;
    plane_intersect(&ink, &seen->faint);
    plane_subtract(&ink, things_on_floor(task));
    if (seen->missed.words) plane_add(&ink, &seen->missed);
    plane_release(&seen->missed);
    seen->missed = ink;
    return true;
}

/* The first cut parts lines from no lines, and a second parts bold lines from a grid's. */
static bool try_cuts(const subject *task, const edge_table *table, sketch_list *out)
{
    const coloring *colors = task->colors;
    int32_t cuts[AXES] = {0, 0};
    for (int round = 0; round < 2; round++) {
        for (int axis = ACROSS; axis < AXES; axis++)
            cuts[axis] = next_cut(table->histogram[axis], cuts[axis]);
        if (!cuts[ACROSS] || !cuts[DOWN]) break;
        sketch *seen = add_sketch(out, READER_EDGES, colors->scheme, &colors->objects);
        if (!plane_create(&seen->walls, table->grid.bounds.width, table->grid.bounds.height) ||
            !plane_copy(&seen->faint, &seen->walls) ||
            !select_levels(&seen->loose, &colors->contrast, colors->scheme.cut, UINT8_MAX))
            return false;
        for (int axis = ACROSS; axis < AXES; axis++)
            paint_edges(seen, table, axis, cuts[axis]);
        plane_subtract(&seen->loose, &colors->objects.all);
        /* Lines that are fainter than the walls are the paper's grid. */
        if (round == 1)
            plane_release(&seen->loose);
        else if (!find_fine_walls(seen, task) || !add_missed_walls(seen, task))
            return false;
    }
    return true;
}

static bool try_spacing(const subject *task, const profile along[AXES], comb lines[AXES],
                        sketch_list *out)
{
    edge_table table = {.count = 0};
    for (int axis = ACROSS; axis < AXES; axis++) {
        lines[axis] = fit_comb(&along[axis], lines[axis]);
        table.half_wall[axis] = measure_half_wall(&along[axis], lines[axis]);
        if (2 * table.half_wall[axis] >= WIDEST_WALL) return true;
    }
    table.grid = lattice_over(lines, task->where.box, canvas_rect(task->sheet));
    table.count = ((size_t)table.grid.columns + 1) * ((size_t)table.grid.rows + 1);
    table.ink[ACROSS] = malloc(AXES * table.count);
    if (!table.ink[ACROSS]) return false;
    table.ink[DOWN] = table.ink[ACROSS] + table.count;
    for (int axis = ACROSS; axis < AXES; axis++)
        measure_edges(&table, task->colors, things_on_floor(task), axis);
    const bool ok = try_cuts(task, &table, out);
    free(table.ink[ACROSS]);
    return ok;
}

bool read_edges(const subject *task, sketch_list *out)
{
    profile along[AXES] = {{0}};
    comb spacings[MOST_SPACINGS][AXES];
    size_t count = 0;
    const level_map *contrast = &task->colors->contrast;
    bool ok = profile_of_levels(&along[ACROSS], contrast, task->where.box, ACROSS) &&
              profile_of_levels(&along[DOWN], contrast, task->where.box, DOWN) &&
              find_spacings(along, spacings, &count);
    for (int axis = ACROSS; ok && axis < AXES; axis++)
        soften(&along[axis]);
    for (size_t i = 0; ok && i < count; i++)
        ok = try_spacing(task, along, spacings[i], out);
    free(along[ACROSS].sums);
    free(along[DOWN].sums);
    return ok;
}
