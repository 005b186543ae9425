/* From an outline to the floor plans within it. There are several when mazes share a dark ground,
 * or hollow walls hold a second floor. */
#ifndef VISION_OUTLINE_FLOORS_H
#define VISION_OUTLINE_FLOORS_H

#include "vision/outline/plan.h"
#include "vision/outline/tidy.h"

/* Takes over a plan, and says in log odds how likely it is to be a maze. Returns false when no more
 * are wanted. */
typedef struct {
    bool (*take)(void *user, floor_plan *plan, double *promise);
    void *user;
} plan_taker;

/* Returns false when no more plans are wanted, or when out of memory. */
bool offer_floors(const tidy_walls *tidy, const plane *inside, bool is_board, plan_taker taker,
                  plan_report *report);

#endif
