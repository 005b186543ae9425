/* What plane_bfs does on a large plane. It reaches fewer pixels, and can use two threads. */
#ifndef SEARCH_FLOOD_BOTH_ENDS_H
#define SEARCH_FLOOD_BOTH_ENDS_H

#include "search/pixel_graph.h"

bool plane_bfs_from_both_ends(const plane *floor, point start, point goal, search_result *result);

#endif
