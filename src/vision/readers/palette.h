/* Picks out a picture's own pixels by their colour, with no canvas in between. */
#ifndef VISION_READERS_PALETTE_H
#define VISION_READERS_PALETTE_H

#include "core/plane.h"
#include "image/image.h"

/* Of an indexed picture: those whose index is chosen. */
bool select_indices(plane *selected, const image *picture, const bool chosen[PALETTE_CAPACITY]);

/* The same pixels, with the colours spread from black to white if they are all nearly black, as in
 * a mask that was saved as 0 and 1. It borrows the picture's memory. */
image with_visible_colors(const image *picture);

/* Of any picture: those whose luma on its paper is below a threshold. */
bool select_darker(plane *selected, const image *picture, int32_t threshold);

#endif
