#include "vision/outline/plan.h"

#include "vision/shapes/morphology.h"

void plan_release(floor_plan *plan)
{
    plane_release(&plan->floor);
    plane_release(&plan->main);
    plane_release(&plan->walls);
    plane_release(&plan->inside);
    plane_release(&plan->loose);
    *plan = (floor_plan){0};
}

bool find_rim(plane *rim, const plane *inside)
{
    plane outside;
    bool ok = plane_copy(&outside, inside);
    if (ok) plane_invert(&outside);
    ok = ok && grow_by_sides(rim, &outside);
    plane_release(&outside);
    if (!ok) return false;
    const int32_t width = rim->width, height = rim->height;
    const rect borders[] = {
        {0, 0, width, 1}, {0, height - 1, width, 1}, {0, 0, 1, height}, {width - 1, 0, 1, height}};
    for (size_t i = 0; i < COUNT_OF(borders); i++)
        plane_fill_rect(rim, borders[i], true);
    plane_intersect(rim, inside);
    return true;
}

bool find_mouths(regions *mouths, const plane *inside, const plane *floor)
{
    plane rim = {0};
    bool ok = find_rim(&rim, inside);
    if (ok) plane_intersect(&rim, floor);
    ok = ok && find_regions(mouths, &rim, JOIN_AT_CORNERS);
    plane_release(&rim);
    return ok;
}
