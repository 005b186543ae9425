/* Writes numbers on a picture, in a font of three by five squares. */
#ifndef RENDER_DIGITS_H
#define RENDER_DIGITS_H

#include "image/image.h"

/* The text has digits, commas, colons and spaces. */
point label_size(const char *text, int32_t scale);

/* In white on a plate, which is moved into the picture if need be. */
bool draw_label(image *picture, point corner, const char *text, int32_t scale, rgba plate);

#endif
