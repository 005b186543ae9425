/* Takes shadows and uneven light out of a photo. */
#ifndef VISION_CANVAS_LIGHTING_H
#define VISION_CANVAS_LIGHTING_H

#include "vision/canvas/levels.h"

/* Makes `even` the luma divided by that of the paper round each pixel. Leaves it absent if the
 * light is even already, or the ink is not dark. */
bool even_out_light(level_map *even, const level_map *luma);

#endif
