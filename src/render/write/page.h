/* Where things go on a PDF's page, and what a printer asks of them. Lengths are in points. */
#ifndef RENDER_WRITE_PAGE_H
#define RENDER_WRITE_PAGE_H

#include "render/figure.h"

#define POINTS_A_MILLIMETRE (72 / 25.4)

/* The least that print on demand accepts. */
#define SMALLEST_PRINTED_TYPE 7.0
#define THINNEST_PRINTED_LINE 0.75

typedef struct {
    position corner, size;
} page_box;

/* What lies within the margins. Both are in millimetres, and the margin may be MAZEIMG_AUTO. */
page_box printable_box(position paper, double margin);

/* The largest box of these proportions in the middle of `room`. */
page_box fit_within(page_box room, position size);

/* Frames the scene anew, so that its type is large enough in the box that it returns. */
page_box fit_scene(scene *view, page_box room);

/* As list_strokes, for a scene that is printed with `scale` points a pixel. */
void list_printed_strokes(const scene *view, double scale, stroke strokes[STROKE_COUNT]);

/* In pixels: the thinnest line that prints well, or less where the cells leave no room for it. */
double thinnest_line(const scene *view, double scale);

#endif
