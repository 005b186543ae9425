/* From a picture to the readings of it that are worth keeping. */
#ifndef VISION_PIPELINE_H
#define VISION_PIPELINE_H

#include "image/image.h"
#include "vision/judge/docket.h"

/* Starts zeroed. */
typedef struct {
    docket proposals;
    int32_t scale;     /* how many times smaller than the picture their planes are */
    plane first_walls; /* of the first sketch: all there is to show if no maze is found */
} picture_readings;

/* For fitting the judge. */
typedef struct {
    bool goes_on; /* even once the judge is sure */
    /* Unless NULL, is shown each proposal, and cancels the reading by returning false. */
    bool (*see)(void *user, const proposal *maze, int32_t scale);
    void *user;
} pipeline_probe;

/* `probe` may be NULL. Fails with CANCELLED. Release the readings even if this fails. */
mazeimg_status read_picture(mazeimg_context *context, const image *picture,
                            const mazeimg_solve_options *options, const itinerary *asked,
                            const pipeline_probe *probe, picture_readings *found);
void picture_readings_release(picture_readings *found);

#endif
