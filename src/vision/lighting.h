/* Takes shadows and uneven light out of a photo. */
#ifndef VISION_LIGHTING_H
#define VISION_LIGHTING_H

#include "vision/shade.h"

/* Divides each pixel by the level of the paper round it; with light ink, the same on the negative.
 * Leaves the shades alone and `changed` false if the light is even already. */
bool even_out_light(shades *levels, mazeimg_ink ink, bool *changed);

#endif
