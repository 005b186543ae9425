/* From a picture to the readings of it that are worth keeping. */
#ifndef VISION_LOOP_PIPELINE_H
#define VISION_LOOP_PIPELINE_H

#include "image/image.h"
#include "vision/loop/state.h"

/* `probe` may be NULL. Fails with CANCELLED. Release the readings even if this fails. */
mazeimg_status read_picture(mazeimg_context *context, const image *picture,
                            const mazeimg_solve_options *options, const itinerary *asked,
                            const pipeline_probe *probe, picture_readings *found);
void picture_readings_release(picture_readings *found);

#endif
