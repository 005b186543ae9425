/* Reads a large picture at a smaller scale, which is faster and evens out its grain. */
#ifndef VISION_CANVAS_REDUCE_H
#define VISION_CANVAS_REDUCE_H

#include "vision/canvas/canvas.h"

/* Makes the canvas, `scale` times smaller than the picture. Release it even if this fails. */
bool reduce_picture(canvas *sheet, int32_t *scale, const image *picture);

#endif
