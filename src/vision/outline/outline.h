/* Where each maze of a sketch ends and the page begins. */
#ifndef VISION_OUTLINE_OUTLINE_H
#define VISION_OUTLINE_OUTLINE_H

#include "vision/outline/floors.h"

/* Offers a floor plan for each likely outline. `area` is where the sketch's colours were taken.
 * A sketch whose first plans promise less than `hopeless` gets no more. Returns false when no more
 * plans are wanted, or when out of memory. */
bool offer_plans(const sketch *seen, rect area, double hopeless, plan_taker taker,
                 plan_report *result);

#endif
