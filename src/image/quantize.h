/* Reduces a picture to the few opaque colours that a GIF can hold. */
#ifndef IMAGE_QUANTIZE_H
#define IMAGE_QUANTIZE_H

#include "image/image.h"

/* Makes an 8-bit copy of at most `most` colours, as the picture looks on its paper. Release the
 * copy even if this fails. */
bool quantize(image *copy, const image *picture, unsigned most);

#endif
