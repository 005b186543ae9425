/* EXIF orientation: how a camera was held. */
#ifndef IMAGE_DECODE_EXIF_H
#define IMAGE_DECODE_EXIF_H

#include "core/source.h"
#include "image/image.h"

/* The orientation, 1..8, in a block of EXIF data; 0 if it has none or is damaged. */
unsigned exif_orientation(bytes exif);

bool turn_upright(image *picture, unsigned orientation);

/* 0 if it is not stated, or differs across and down. */
uint32_t exif_pixels_per_metre(bytes exif);

#endif
