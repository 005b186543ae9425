/* A scene as shapes, which the raster and the SVG writer both draw. All is in pixels. */
#ifndef RENDER_FIGURE_H
#define RENDER_FIGURE_H

#include "render/scene.h"

/* A straight line, or the shorter arc about `centre` if it has a radius. */
typedef struct {
    position from, to;
    position centre;
    double radius;
} curve;

typedef struct {
    void (*draw)(void *user, curve piece);
    void *user;
} pen;

/* Lines of one colour and width. A line of no length is a dot. */
typedef struct {
    void (*trace)(const scene *view, const pen *tip);
    double width;
    rgba color;
    bool square; /* its ends and corners are square, and its edges fall between pixels */
} stroke;

enum { WALL_STROKE = 4, STROKE_COUNT = 9 };

/* From the bottom to the top; the cells' colours lie under them all, and the captions above. */
void list_strokes(const scene *view, stroke strokes[STROKE_COUNT]);

/* A cell's sides, each starting where the last one ended. Returns how many. */
unsigned cell_outline(const scene *view, uint32_t cell, curve outline[MOST_SIDES]);

curve side_curve(const scene *view, point cell, unsigned side);

/* A dot at each corner of a square cell. */
void trace_posts(const scene *view, point cell, const pen *tip);

/* The wall that fills a picture round blocks, as wide as the padding; and a gap's floor, as wide as
 * a wall, where it is not plain or goes through that. */
void trace_padding(const scene *view, const pen *tip);
void trace_gap_floor(const scene *view, scene_end end, const pen *tip);

/* The route's line within its cell number `index`, from door to door. */
void trace_route_cell(const scene *view, size_t index, const pen *tip);

void trace_route(const scene *view, const pen *tip);

/* Where the route passes within an end's cell. */
position pixel_of_end(const scene *view, scene_end end);

void trace_arrows(const scene *view, const pen *tip);
double arrow_width(const scene *view);

static inline bool has_dot(const scene *view, scene_end end)
{
    return end.cell != NO_CELL && (end.gap == NO_GAP || view->marks == MAZEIMG_MARKS_DOTS);
}

bool has_square_marks(const scene *view);
double mark_width(const scene *view);

/* Whether an arc turns clockwise on the picture. */
bool turns_clockwise(curve arc);

/* The straight pieces that an arc is drawn with, and the point after `done` of them. */
int32_t piece_count(curve line);
position point_along(curve line, int32_t done, int32_t pieces);

#endif
