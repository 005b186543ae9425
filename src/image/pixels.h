/* Pictures on their way in from a decoder or a caller, and out again. */
#ifndef IMAGE_PIXELS_H
#define IMAGE_PIXELS_H

#include "core/context.h"
#include "image/image.h"

/* Fails with BAD_INPUT or TOO_LARGE. */
mazeimg_status check_picture_size(mazeimg_context *context, uint64_t width, uint64_t height);

/* Checks the size, then makes a one-bit image that deepens as rows come. */
mazeimg_status begin_picture(mazeimg_context *context, image *picture, uint64_t width,
                             uint64_t height);

/* Builds the image from whole rows of RGBA. */
mazeimg_status adopt_colors(mazeimg_context *context, image *picture, const uint8_t *colors,
                            int width, int height);

/* Moves `made` into a picture that the caller owns if `status` is OK, and otherwise releases it. */
mazeimg_status hand_over_picture(mazeimg_context *context, mazeimg_status status, image *made,
                                 mazeimg_picture **picture);

#endif
