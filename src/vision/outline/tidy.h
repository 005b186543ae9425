/* Clears a sketch's walls of what is too small to be one, and closes their cracks. */
#ifndef VISION_OUTLINE_TIDY_H
#define VISION_OUTLINE_TIDY_H

#include "vision/readers/sketch.h"

/* Starts zeroed. */
typedef struct {
    plane walls, loose;
    regions pieces; /* of those walls */
    int32_t corridor, wall;
    bool has_blocks; /* its walls are whole cells */
    bool is_sealed;  /* sealing changed something */
} tidy_walls;

/* `pieces` are those of the sketch's walls, and `seed` is NULL or the one that a maze is grown
 * from. Release the result even if this fails. */
bool tidy_sketch(tidy_walls *tidy, const sketch *seen, const regions *pieces, const region *seed,
                 int32_t corridor, int32_t wall, bool seal);
void tidy_release(tidy_walls *tidy);

/* A wall that stands alone has a whole corridor to each side. If several of the chosen pieces float
 * half as far from the walls, they are numbers or the steps of a trail, and are chosen no more. */
void drop_floating_pieces(bool *chosen, const regions *pieces, const plane *walls,
                          int32_t corridor);

#endif
