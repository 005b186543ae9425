/* A picture at another size. */
#ifndef IMAGE_RESAMPLE_H
#define IMAGE_RESAMPLE_H

#include "image/image.h"

/* The mean of the pixels within `reach` of a place, in which the nearer and the more opaque count
 * for more. */
rgba color_near(const image *picture, position at, double reach);

/* Release the copy even if this fails. */
bool resize_picture(image *copy, const image *picture, point size);

/* The same at a size that is sharp in print, for a small picture within an SVG or a PDF. */
bool copy_to_embed(image *copy, const image *picture);

#endif
