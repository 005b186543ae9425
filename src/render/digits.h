/* Writes coordinates on a picture, in a font of three by five squares. */
#ifndef RENDER_DIGITS_H
#define RENDER_DIGITS_H

#include "image/image.h"

/* Writes "x,y" for a point on a plate beside it, `gap` pixels away and within the picture. */
bool label_point(image *picture, point at, int32_t gap, int32_t scale, rgba plate);

#endif
