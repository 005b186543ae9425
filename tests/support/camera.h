/* Makes a clean render look like a photo of a print, with a seeded warp, shading, blur and grain.
 */
#ifndef TESTS_CAMERA_H
#define TESTS_CAMERA_H

#include "judge.h"
#include "vision/rectify.h"

typedef struct {
    projection to_page; /* from the photo */
    position shadow;    /* its centre */
    double shadow_radius, shadow_depth, slope, blur;
    int32_t grain;
    rgba table;
} camera;

/* `zoom` is about how many times larger the page appears. */
camera random_camera(rng *random, const image *page, double zoom);
image *photograph(rng *random, const camera *lens, const image *page);

/* An `unwarp` whose user is the camera. */
position page_position(const void *user, position at);

/* Saves a picture as a JPEG, frees it, and reads it back. */
image *through_jpeg(image *picture);

#endif
