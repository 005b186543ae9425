/* From a picture to its floor plan. */
#ifndef VISION_READ_H
#define VISION_READ_H

#include "image/image.h"
#include "vision/stops.h"

/* Fails with NO_MAZE. Release the plan even if this fails. */
mazeimg_status read_floor_plan(mazeimg_context *context, const image *picture,
                               const mazeimg_solve_options *options, const itinerary *asked,
                               floor_plan *plan);

#endif
