/* An answer, the maze's own picture and the maze's cells, laid over each other pixel for pixel. */
#ifndef GRADE_LINE_SHEET_H
#define GRADE_LINE_SHEET_H

#include "image/image.h"
#include "render/scene.h"

/* Lengths are in the sheet's pixels, which are square, and no coarser than the answer's. */
typedef struct {
    scene view;
    int32_t width, height;
    size_t count;
    double corridor, wall;
    double grain; /* the size of a pixel of the coarser picture */
    rgba wall_color;
    rgba *answer, *own;
    uint32_t *cells;    /* NO_CELL outside the maze */
    uint8_t *clearance; /* from the nearest wall; 0 on one */
} sheet;

/* Fails with TOO_LARGE. Release the sheet even then. */
mazeimg_status lay_sheet(mazeimg_context *context, const maze *board, const image *own,
                         const mazeimg_cell_pixels *place, const image *answer, sheet *page);
void sheet_release(sheet *page);

/* Of the nearest pixel that there is. */
static inline size_t pixel_index(const sheet *page, position at)
{
    return (size_t)fmin(fmax(at.y, 0), page->height - 1) * (size_t)page->width +
           (size_t)fmin(fmax(at.x, 0), page->width - 1);
}

static inline position pixel_middle(const sheet *page, size_t pixel)
{
    const size_t row = pixel / (size_t)page->width;
    return (position){(double)(pixel % (size_t)page->width) + 0.5, (double)row + 0.5};
}

/* In the channel that differs most. */
static inline int contrast_of(rgba a, rgba b)
{
    return max_int(max_int(abs(a.r - b.r), abs(a.g - b.g)), abs(a.b - b.b));
}

/* The contrast of a colour with the nearest blend of two others. */
int contrast_with_blends(rgba seen, rgba a, rgba b);

/* The value below which a share of those that were counted lie; 0 if none were. */
int quantile_of(const size_t counts[LEVELS], double share);

#endif
