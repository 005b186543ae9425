#include "vision/outline.h"

#include "search/plane_search.h"
#include "vision/morphology.h"

/* In corridors. Narrower openings are flaws in the wall. */
static const double NARROWEST_GAP = 0.3;

bool find_outside(const regions *pieces, const bool *members, int32_t radius, rect *window,
                  plane *outside)
{
    rect box = {0};
    for (size_t i = 0; i < pieces->count; i++)
        if (members[i]) box = rect_union(box, pieces->items[i].box);
    *window = rect_grown(box, radius + 1);
    if (!plane_create(outside, window->width, window->height)) return false;
    paint_regions(outside, rect_corner(*window), pieces, members);
    grow_round(outside, radius);
    plane_invert(outside); /* now: everywhere that the disc's centre fits */
    regions places;
    const bool ok = find_regions(&places, outside, JOIN_AT_SIDES);
    if (ok) {
        plane_fill_rect(outside, plane_rect(outside), false);
        paint_region(outside, (point){0, 0}, &places, 0); /* the one that holds the corner */
        grow_round(outside, radius);
    }
    regions_release(&places);
    return ok;
}

bool find_gaps(const regions *floors, uint32_t which, const plane *fringe, int32_t corridor,
               gap_list *gaps)
{
    plane touching;
    if (!plane_create(&touching, fringe->width, fringe->height)) return false;
    paint_region(&touching, (point){0, 0}, floors, which);
    plane_intersect(&touching, fringe);
    regions mouths;
    const bool ok = find_regions(&mouths, &touching, JOIN_AT_CORNERS);
    for (uint32_t i = 0; ok && i < mouths.count; i++) {
        const rect box = mouths.items[i].box;
        const double width = hypot(box.width - 1, box.height - 1) + 1;
        if (width >= NARROWEST_GAP * corridor)
            gap_list_add(gaps, (gap){middle_of_region(&mouths, i), (int32_t)width, false});
    }
    regions_release(&mouths);
    plane_release(&touching);
    return ok;
}

static bool is_short_walk(const plane *floor, point from, point to, int32_t walk, bool *is_short)
{
    if (point_distance(from, to) >= walk) return true;
    const rect near = rect_grown((rect){from.x, from.y, 1, 1}, walk);
    plane part;
    search_result found = {0};
    const bool ok =
        plane_crop(&part, floor, near) &&
        plane_bfs(&part, (point){walk, walk}, point_minus(to, rect_corner(near)), &found);
    *is_short = found.path.count && found.path.count <= (size_t)walk;
    free(found.path.items);
    plane_release(&part);
    return ok;
}

bool merge_split_gaps(const plane *floor, int32_t walk, gap_list *gaps)
{
    if (gaps->count > MOST_GAPS) return true;
    gap_list kept = {0};
    for (size_t i = 0; i < gaps->count; i++) {
        bool twin = false;
        for (size_t j = 0; j < kept.count && !twin; j++)
            if (!is_short_walk(floor, kept.items[j].middle, gaps->items[i].middle, walk, &twin))
                return false;
        if (!twin) gap_list_add(&kept, gaps->items[i]);
    }
    *gaps = kept;
    return true;
}
