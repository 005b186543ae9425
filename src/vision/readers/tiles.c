/* Each tile of a lattice is wall or floor, by its mean colour. */
#include "vision/readers/lattice.h"

enum { SAMPLED_LINES = 128 };

static const double BORDER = 0.14; /* of a tile, on each side: grid lines and bevels lie there */
/* Of the way from the walls' colour to the floor's. */
static const double WALL_WITHIN = 0.5, FAINT_WITHIN = 0.7;

/* Adds how much the `width` pixels before each point of a line differ from those after it. */
static void add_differences(const profile *along, const canvas *sheet, point from, point move,
                            int32_t width)
{
    tone before = {{0}}, after = {{0}};
    for (int32_t at = -2 * width; at < along->length; at++) {
        const int32_t ends[3] = {at - width, at, at + width};
        tone seen[3];
        for (size_t i = 0; i < 3; i++) {
            const int32_t kept = clamp_int(ends[i], 0, along->length - 1);
            seen[i] = tone_at(sheet, (point){from.x + kept * move.x, from.y + kept * move.y});
        }
        if (at >= 0) along->sums[at] += (float)tone_distance(before, after);
        for (size_t i = 0; i < CHANNELS; i++) {
            before.of[i] += seen[1].of[i] - seen[0].of[i];
            after.of[i] += seen[2].of[i] - seen[1].of[i];
        }
    }
}

/* Tiles meet where one whole tile differs most from the next, whatever is drawn within them. */
static bool find_seams(const subject *task, int axis, comb *teeth)
{
    const rect box = task->where.box;
    profile along;
    if (!profile_create(&along, box, axis)) return false;
    for (uint32_t i = 0; i < SAMPLED_LINES; i++) {
        const point p = scattered_point(box, i);
        add_differences(&along, task->sheet,
                        axis == ACROSS ? (point){box.x, p.y} : (point){p.x, box.y},
                        (point){axis == ACROSS, axis == DOWN}, (int32_t)lround(teeth->pitch));
    }
    *teeth = fit_comb(&along, *teeth);
    teeth->phase -= 0.5; /* each sum is that of a pixel's near side */
    free(along.sums);
    return true;
}

static tone mean_tone(const canvas *sheet, rect box)
{
    tone mean = {{0}};
    for (size_t i = 0; i < CHANNELS; i++) {
        uint64_t sum = 0;
        for (int32_t y = box.y; y < box.y + box.height; y++)
            for (int32_t x = box.x; x < box.x + box.width; x++)
                sum += level_row(&sheet->channels[i], y)[x];
        mean.of[i] = (int32_t)((double)sum / rect_area(box) + 0.5);
    }
    return mean;
}

static rect tile_rect(const lattice *grid, size_t index, double border)
{
    const size_t row = index / (size_t)grid->columns, column = index % (size_t)grid->columns;
    const double x = (double)column, y = (double)row;
    return lattice_rect(grid, (position){x + border, y + border},
                        (position){x + 1 - border, y + 1 - border});
}

/* A tile weighs as much as it differs from its neighbours, so the page weighs nothing. */
static bool measure_tiles(swatch_list *tiles, const lattice *grid, const canvas *sheet)
{
    const size_t columns = (size_t)grid->columns;
    for (size_t i = 0; i < columns * (size_t)grid->rows; i++) {
        rect box = tile_rect(grid, i, BORDER);
        if (box.width == 0) box = tile_rect(grid, i, 0);
        if (box.width == 0) box = tile_rect(grid, i, -1);
        if (!swatch_list_push(tiles, (swatch){mean_tone(sheet, box), 0})) return false;
        const size_t earlier[] = {i % columns ? i - 1 : i, i >= columns ? i - columns : i};
        for (size_t j = 0; j < COUNT_OF(earlier); j++) {
            swatch *a = &tiles->items[i], *b = &tiles->items[earlier[j]];
            const double apart = sqrt(tone_distance(a->color, b->color));
            a->weight += apart, b->weight += apart;
        }
    }
    return true;
}

static bool try_scheme(const subject *task, const lattice *grid, const swatch_list *tiles,
                       color_scheme scheme, sketch_list *out)
{
    sketch *seen = add_sketch(out, READER_TILES, scheme, NULL);
    seen->corridor = (int32_t)fmin(grid->lines[ACROSS].pitch, grid->lines[DOWN].pitch);
    const bool ok = plane_create(&seen->walls, grid->bounds.width, grid->bounds.height) &&
                    plane_copy(&seen->faint, &seen->walls) &&
                    find_things(&seen->own_objects, task->sheet, &scheme);
    for (size_t i = 0; ok && i < tiles->count; i++) {
        const tone color = tiles->items[i].color;
        const double off = tone_distance(color, scheme.wall),
                     way = off / (off + tone_distance(color, scheme.floor));
        if (way > FAINT_WITHIN || is_thing_color(&scheme, color)) continue;
        const bool is_wall = way < WALL_WITHIN && off < WALL_WITHIN * 2 * scheme.cut;
        plane_fill_rect(is_wall ? &seen->walls : &seen->faint, tile_rect(grid, i, 0), true);
    }
    return ok;
}

static bool try_spacing(const subject *task, comb lines[AXES], sketch_list *out)
{
    if (!find_seams(task, ACROSS, &lines[ACROSS]) || !find_seams(task, DOWN, &lines[DOWN]))
        return false;
    const lattice grid = lattice_over(lines, task->where.box, canvas_rect(task->sheet));
    swatch_list tiles = {0};
    tone classes[MOST_CLASSES];
    bool ok = measure_tiles(&tiles, &grid, task->sheet);
    const size_t count = ok ? find_classes(&tiles, classes) : 0;
    for (size_t wall = 0; ok && count > 1 && wall < count; wall++) {
        const tone floor = classes[wall == 0];
        const color_scheme scheme = {floor, classes[wall], tone_distance(floor, classes[wall]) / 2,
                                     0};
        if (scheme.cut > 0 && suits_ink(&scheme, task->ink))
            ok = try_scheme(task, &grid, &tiles, scheme, out);
    }
    free(tiles.items);
    return ok;
}

bool read_tiles(const subject *task, sketch_list *out)
{
    profile along[AXES] = {{0}};
    comb spacings[MOST_SPACINGS][AXES];
    size_t count = 0;
    const uint8_t most = (uint8_t)(4 * task->edges->step);
    bool ok = profile_of_steps(&along[ACROSS], task->sheet, task->where.box, ACROSS, most) &&
              profile_of_steps(&along[DOWN], task->sheet, task->where.box, DOWN, most) &&
              find_spacings(along, spacings, &count);
    for (size_t i = 0; ok && i < count; i++)
        ok = try_spacing(task, spacings[i], out);
    free(along[ACROSS].sums);
    free(along[DOWN].sums);
    return ok;
}
