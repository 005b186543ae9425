/* Makes a clean page look like a photo of a print, with a seeded warp, shading, blur and grain. */
#ifndef TESTS_SCENES_CAMERA_H
#define TESTS_SCENES_CAMERA_H

#include "paint.h"
#include "vision/shapes/projection.h"

typedef struct {
    projection to_page; /* from the photo */
    position shadow;    /* its centre */
    double shadow_radius, shadow_depth, slope, blur;
    int32_t grain;
    position glare_edge, glare_side; /* a point on its edge, and the way into it */
    double glare;
    material table;
} camera;

/* `zoom` is about how many times larger the page appears, and `turn` the most radians. */
camera random_camera(rng *random, const image *page, double zoom, double turn);

/* Now and then, adds glare or a view from well to one side. */
void worsen_camera(camera *lens, rng *random);

/* The caller releases the results. The second only turns or scales, with no change of light. */
image photograph(rng *random, const camera *lens, const image *page);
image resample(const image *page, const projection *to_page, rgba paper);

/* Saves a picture as a JPEG, and reads it back in its place. */
void pass_through_jpeg(image *picture);

#endif
