#include "vision/plan.h"

void gap_list_add(gap_list *gaps, gap found)
{
    size_t at = gaps_kept(gaps);
    gaps->count++;
    for (; at > 0 && gaps->items[at - 1].width < found.width; at--)
        if (at < MOST_GAPS) gaps->items[at] = gaps->items[at - 1];
    if (at < MOST_GAPS) gaps->items[at] = found;
}

void plan_release(floor_plan *plan)
{
    plane_release(&plan->floor);
    plane_release(&plan->walls);
    plane_release(&plan->inside);
    *plan = (floor_plan){0};
}
