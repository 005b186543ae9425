/* Picks out a picture's own pixels by their colour, with no canvas in between. */
#ifndef VISION_READERS_PALETTE_H
#define VISION_READERS_PALETTE_H

#include "core/plane.h"
#include "image/image.h"

/* Of an indexed picture: those whose index is chosen. */
bool select_indices(plane *selected, const image *picture, const bool chosen[PALETTE_CAPACITY]);

/* Of any picture: those whose luma on its paper is below a threshold. */
bool select_darker(plane *selected, const image *picture, int32_t threshold);

#endif
