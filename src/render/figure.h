/* A scene as shapes, which the raster and the SVG writer both draw. All is in pixels. */
#ifndef RENDER_FIGURE_H
#define RENDER_FIGURE_H

#include "render/scene.h"

/* Lines of one colour and width. A line of no length is a dot. */
typedef struct {
    void (*trace)(const scene *view, const pen *tip);
    double width;
    rgba color;
    bool square; /* its ends and corners are square, and its edges fall between pixels */
} stroke;

enum { GROUND_STROKE = 3, WALL_STROKE = 5, STROKE_COUNT = 10 };

/* From the bottom to the top; the cells' colours lie under them all, and the captions above. */
void list_strokes(const scene *view, stroke strokes[STROKE_COUNT]);

/* A cell's sides, each starting where the last one ended. Returns how many. */
unsigned cell_outline(const scene *view, uint32_t cell, curve outline[MOST_SIDES]);

/* A dot at each corner of a square cell. */
void trace_posts(const scene *view, point cell, const pen *tip);

/* The wall that fills a picture round blocks, as wide as the padding; and a gap's floor, as wide as
 * a wall, where it is not plain or goes through that. */
void trace_padding(const scene *view, const pen *tip);
void trace_gap_floor(const scene *view, scene_end end, const pen *tip);

void trace_arrows(const scene *view, const pen *tip);
double arrow_width(const scene *view);

bool has_square_marks(const scene *view);
double mark_width(const scene *view);

#endif
