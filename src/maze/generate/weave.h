/* A weave's bridges are laid first, each with its two passages. A generator then joins up the rest,
 * and leaves the bridges alone as it does masked cells. */
#ifndef MAZE_GENERATE_WEAVE_H
#define MAZE_GENERATE_WEAVE_H

#include "maze/generate/carver.h"
#include "maze/sets.h"

/* Fails with NO_MEMORY or CANCELLED. */
mazeimg_status lay_bridges(carver *work, double share);

/* Joins the two pairs of cells round a bridge, unless that would make a loop. Returns whether it
 * did. */
bool join_round_bridge(const grid *cells, set_entry *sets, uint32_t bridge);

/* For a tree that has just reached the list's last cell. The cells that bridges already join to
 * that one are marked as carved, and added to the list. */
bool follow_bridges(carver *work, index_list *reached);

#endif
