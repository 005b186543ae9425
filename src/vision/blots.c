#include "vision/blots.h"

#include "vision/corridor.h"
#include "vision/morphology.h"
#include "vision/regions.h"
#include "vision/stops.h"

enum { THICKER_THAN_WALLS = 2 };

/* In corridors. */
static const double SMALLEST_BLOT = 0.3, LARGEST_DISC = 2, TALLEST_LETTER = 1.6;
static const double SOLID = 0.9; /* of its box: that is a pillar or a straight wall, not a letter */

static bool add_blot(marker_list *blots, const region *shape)
{
    const rect box = shape->box;
    if (blots->count == MOST_MARKERS) return false;
    blots->items[blots->count++] =
        (marker){box, {box.x + box.width / 2, box.y + box.height / 2}, shape->area, .tone = NO_HUE};
    return true;
}

/* What remains of the ink once all that is about as thin as a wall is taken away. */
static bool find_discs(const floor_plan *plan, const plane *ink, int32_t wall, marker_list *blots)
{
    const int32_t side =
        max_int(THICKER_THAN_WALLS * wall + 1, (int32_t)(SMALLEST_BLOT * plan->corridor));
    plane thick;
    regions discs = {0};
    bool ok = plane_copy(&thick, ink);
    if (ok) {
        seal_cracks(&thick, wall + 1); /* a disc may have a letter in it */
        plane_invert(&thick);
        seal_cracks(&thick, side);
        plane_invert(&thick);
        ok = find_regions(&discs, &thick, JOIN_AT_CORNERS);
    }
    for (const region *each = discs.items; ok && each < discs.items + discs.count; each++) {
        const int32_t longer = longer_side(each->box), shorter = shorter_side(each->box);
        if (longer <= LARGEST_DISC * plan->corridor && shorter >= side && longer < 2 * shorter)
            add_blot(blots, each);
    }
    regions_release(&discs);
    plane_release(&thick);
    return ok;
}

/* A wall that stands free is at least a cell long, or straight. */
static bool find_letters(const floor_plan *plan, const plane *ink, marker_list *blots)
{
    regions pieces;
    const bool ok = find_regions(&pieces, ink, JOIN_AT_CORNERS);
    for (const region *each = pieces.items; ok && each < pieces.items + pieces.count; each++) {
        const int32_t longer = longer_side(each->box), shorter = shorter_side(each->box);
        if (longer >= SMALLEST_BLOT * plan->corridor && longer <= TALLEST_LETTER * plan->corridor &&
            shorter <= plan->corridor && 3 * shorter >= longer &&
            each->area < SOLID * longer * shorter)
            add_blot(blots, each);
    }
    regions_release(&pieces);
    return ok;
}

bool find_blots(const floor_plan *plan, marker_list *blots)
{
    plane ink;
    int32_t wall = 0;
    marker_list found = {.count = 0};
    blots->count = 0;
    if (!plane_copy(&ink, &plan->walls)) return false;
    plane_intersect(&ink, &plan->inside);
    bool ok = measure_wall_width(&ink, &wall) && find_discs(plan, &ink, wall, &found);
    if (ok && found.count == 0) ok = find_letters(plan, &ink, &found);
    plane_release(&ink);
    if (found.count == MOST_MARKERS) return ok;
    group_markers(&found);
    for (marker *each = found.items; each < found.items + found.count; each++) {
        const point middle = each->middle;
        if (find_nearest_floor(&plan->floor, middle, &each->middle) &&
            point_distance(middle, each->middle) <= LARGEST_DISC * plan->corridor / 2)
            blots->items[blots->count++] = *each;
    }
    return ok;
}
