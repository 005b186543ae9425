/* A short cut to the rows of an ordinary PNG: libdeflate inflates them all at once, faster than
 * zlib does under libpng. Whatever is unusual or damaged is left to libpng. */
#ifndef IMAGE_DECODE_PNG_ROWS_H
#define IMAGE_DECODE_PNG_ROWS_H

#include "core/source.h"

typedef struct {
    size_t count;
    size_t size;       /* bytes in a row */
    size_t pixel_size; /* bytes in a pixel: 1, also for less; 3; or 4 */
    uint8_t *lines;    /* its owner frees them */
} png_rows;

/* Fills in `lines`, for a file that is not interlaced. Returns false if it cannot, for any reason.
 */
bool inflate_png_rows(bytes file, png_rows *rows);

/* Each row follows the byte that named its filter, and a row of zeros lies before the first. */
static inline uint8_t *png_row(const png_rows *rows, size_t y)
{
    return rows->lines + (y + 1) * (1 + rows->size) + 1;
}

#endif
