/* Reduces a picture to the 256 opaque colours that a GIF can hold. */
#ifndef IMAGE_QUANTIZE_H
#define IMAGE_QUANTIZE_H

#include "image/image.h"

/* Makes an 8-bit copy as the picture looks on its paper. An indexed picture loses nothing else.
 * Release the copy even if this fails. */
bool quantize(image *copy, const image *picture);

#endif
