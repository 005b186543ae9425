/* Among square walls, the way through the fewest cells. The way of fewest pixels cuts every corner,
 * and so prefers a winding route to a straight one that is shorter. */
#ifndef VISION_ROUTE_SHORTEST_H
#define VISION_ROUTE_SHORTEST_H

#include "core/array.h"
#include "vision/outline/plan.h"

/* Given a path of fewest pixels, lists its ends and between them a path down the corridors' middle.
 * Lists nothing if the path squeezes through a narrow place. */
bool find_fewest_cells(const floor_plan *plan, const index_list *path, index_list *fewest);

#endif
