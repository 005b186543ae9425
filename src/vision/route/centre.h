/* A shortest path scrapes along the walls. This finds the same way down the corridors' middle. */
#ifndef VISION_CENTRE_H
#define VISION_CENTRE_H

#include "line/polyline.h"
#include "vision/outline/plan.h"

static inline corridors corridors_of(const floor_plan *plan)
{
    return (corridors){&plan->walls, &plan->floor, plan->corridor};
}

/* Lists the corners of the polyline for a path of pixel nodes on the plan's floor. With loops, it
 * may take another way, through fewer cells. Unless the walls are square, it has stair steps. */
bool centre_path(const floor_plan *plan, const index_list *path, bool has_loops,
                 point_list *corners, bool *is_square);

#endif
