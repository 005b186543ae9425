#include "vision/colors/patches.h"

#include "vision/shapes/morphology.h"
#include "vision/shapes/regions.h"

enum {
    SHADE = 8, /* levels in a bin: the colours in neighbouring bins are alike */
    BINS = LEVELS / SHADE + 2,
    NEIGHBOURS = 27,
    LEAST_SIDE = 3,   /* pixels */
    VIVID_WALLS = 50, /* levels from the floor, both in luma and in colour */
    MOST_ALIKE = 5,   /* times a patch's area has its colour */
};

static int32_t bin_of(tone color, int32_t neighbour)
{
    return (((color.of[LUMA] / SHADE + neighbour / 9) * BINS + color.of[BLUENESS] / SHADE +
             neighbour / 3 % 3) *
                BINS +
            color.of[REDNESS] / SHADE + neighbour % 3);
}

static bool is_rare(const uint32_t *census, tone color, uint32_t area)
{
    uint32_t alike = 0;
    for (int32_t neighbour = 0; neighbour < NEIGHBOURS; neighbour++)
        alike += census[bin_of(color, neighbour)];
    return alike <= MOST_ALIKE * area && 4 * alike >= area;
}

static bool paint_rare(plane *patches, const canvas *sheet, const regions *flat, int32_t longest)
{
    uint32_t *census = calloc((size_t)BINS * BINS * BINS, sizeof *census);
    bool *chosen = calloc(flat->count + 1, sizeof *chosen);
    const bool ok = census && chosen;
    for (size_t i = 0; ok && i < flat->run_count; i++) {
        const run each = flat->runs[i];
        const tone color = tone_at(sheet, (point){(each.from + each.to) / 2, each.y});
        census[bin_of(color, NEIGHBOURS / 2)] += (uint32_t)(each.to - each.from);
    }
    for (size_t i = 0; ok && i < flat->count; i++) {
        const region *area = &flat->items[i];
        chosen[i] = shorter_side(area->box) >= LEAST_SIDE && is_compact(area, longest) &&
                    is_rare(census, tone_at(sheet, rect_middle(area->box)), area->area);
    }
    if (ok) paint_regions(patches, (point){0, 0}, flat, chosen);
    free(census), free(chosen);
    return ok;
}

bool find_patches(plane *patches, const canvas *sheet, const plane *edges, rect box)
{
    regions flat;
    if (!plane_create(patches, edges->width, edges->height)) return false;
    plane_fill_rect(patches, box, true);
    plane_subtract(patches, edges);
    drop_thin_parts(patches, 2);
    bool ok = find_regions(&flat, patches, JOIN_AT_SIDES);
    plane_fill_rect(patches, box, false);
    ok = ok && paint_rare(patches, sheet, &flat, longer_side(box) / 4);
    /* The last row and column of each are its edge. */
    plane_add_shifted(patches, patches, (point){1, 0});
    plane_add_shifted(patches, patches, (point){0, 1});
    regions_release(&flat);
    return ok;
}

static bool has_vivid_walls(const color_scheme *scheme)
{
    const int32_t *wall = scheme->wall.of, *floor = scheme->floor.of;
    return abs(wall[LUMA] - floor[LUMA]) >= VIVID_WALLS &&
           length_of(wall[BLUENESS] - floor[BLUENESS], wall[REDNESS] - floor[REDNESS]) >=
               VIVID_WALLS;
}

static void select_colorless(plane *chosen, const canvas *sheet, const color_scheme *scheme)
{
    int32_t way[CHANNELS];
    for (size_t i = 0; i < CHANNELS; i++)
        way[i] = scheme->wall.of[i] - scheme->floor.of[i];
    const int32_t color = way[BLUENESS] * way[BLUENESS] + way[REDNESS] * way[REDNESS];
    for (point p = {0, 0}; p.y < chosen->height; p.y++) {
        for (p.x = 0; p.x < chosen->width; p.x++) {
            const tone seen = tone_at(sheet, p);
            const int32_t *floor = scheme->floor.of;
            if (2 * (seen.of[LUMA] - floor[LUMA]) * way[LUMA] > way[LUMA] * way[LUMA] &&
                4 * ((seen.of[BLUENESS] - floor[BLUENESS]) * way[BLUENESS] +
                     (seen.of[REDNESS] - floor[REDNESS]) * way[REDNESS]) <
                    color)
                plane_set(chosen, p.x, p.y);
        }
    }
}

bool add_colorless_spots(plane *patches, const canvas *sheet, const color_scheme *scheme)
{
    plane chosen;
    regions spots = {0};
    if (!has_vivid_walls(scheme)) return true;
    if (!plane_create(&chosen, patches->width, patches->height)) return false;
    select_colorless(&chosen, sheet, scheme);
    drop_thin_parts(&chosen, LEAST_SIDE + 2); /* JPEG takes the colour out of thin walls */
    const bool ok = find_regions(&spots, &chosen, JOIN_AT_SIDES);
    for (uint32_t i = 0; ok && spots.count <= MOST_ALIKE && i < spots.count; i++)
        if (is_compact(&spots.items[i], longer_side(plane_rect(patches)) / 8))
            paint_region(patches, (point){0, 0}, &spots, i);
    regions_release(&spots);
    plane_release(&chosen);
    return ok;
}
