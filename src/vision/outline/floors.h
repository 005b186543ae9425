/* From an outline to the floor plans within it. There are several when mazes share a dark ground,
 * or hollow walls hold a second floor. */
#ifndef VISION_OUTLINE_FLOORS_H
#define VISION_OUTLINE_FLOORS_H

#include "vision/outline/plan.h"
#include "vision/outline/tidy.h"

typedef struct {
    const tidy_walls *tidy;
    const plane *inside;
    plane walls, loose;
    regions floors;
    double *sizes; /* 0 once a floor has had its turn */
    double least;  /* size that is worth a turn */
    bool *kept;
} floor_list;

/* Release the list even if this fails. */
bool list_floors(floor_list *maze, const tidy_walls *tidy, const plane *inside);
void floor_list_release(floor_list *maze);

/* The largest that has not had its turn; NO_REGION if the rest are too small. */
uint32_t next_floor(floor_list *maze);

/* Fills a plan that says only whether it is of a board. Release it even if this fails. */
bool draw_plan(floor_plan *plan, const floor_list *maze, uint32_t main);

#endif
