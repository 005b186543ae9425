/* No one threshold suits every picture, so several readings are tried and compared. */
#ifndef VISION_CONTEST_H
#define VISION_CONTEST_H

#include "vision/reading.h"

/* Fails with NO_MAZE, and then leaves the likeliest ink as the plan's walls. */
mazeimg_status hold_contest(mazeimg_context *context, const reading_input *input, floor_plan *plan);

#endif
