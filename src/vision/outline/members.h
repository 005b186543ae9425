/* Tells a maze's own pieces of wall from the titles, frames, arrows and drawings round it. */
#ifndef VISION_OUTLINE_MEMBERS_H
#define VISION_OUTLINE_MEMBERS_H

#include "vision/outline/tidy.h"

/* Starts zeroed; its owner frees `has`. */
typedef struct {
    bool *has; /* for each piece */
    rect box;
} wall_group;

/* The seed, and the pieces that interlock with it. */
bool gather_group(wall_group *group, const tidy_walls *tidy, uint32_t seed);

/* Adds the nearest long piece outside, which may be the outer wall or may be a frame. `added` is
 * false if there is none. */
bool add_outer_piece(wall_group *group, const tidy_walls *tidy, bool *added);

/* Makes a plane of all that a disc cannot reach as it rolls round the group. */
bool outline_group(plane *inside, const wall_group *group, const tidy_walls *tidy);

/* A game's board or a cropped maze has no outer wall, and ends where its walls within `area` do.
 * Leaves `tidy` zeroed if they make no corridors. */
bool outline_board(plane *inside, tidy_walls *tidy, const sketch *seen, const regions *pieces,
                   rect area, bool seal);

#endif
