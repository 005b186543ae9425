/* A shortest path scrapes along the walls. This finds the same way down the corridors' middle. */
#ifndef VISION_CENTRE_H
#define VISION_CENTRE_H

#include "core/array.h"
#include "vision/outline/plan.h"

/* Appends to `line` the polyline for a path of pixel nodes on the plan's floor. With loops,
 * the line may take another way, through fewer cells. */
bool centre_path(const floor_plan *plan, const index_list *path, bool has_loops, point_list *line);

/* The same, but exactly along the path. */
bool copy_path(const floor_plan *plan, const index_list *path, point_list *line);

#endif
