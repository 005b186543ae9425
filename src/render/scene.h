/* A maze made ready to draw: its sizes in pixels, its colours, and where its ends open. */
#ifndef RENDER_SCENE_H
#define RENDER_SCENE_H

#include "image/image.h"
#include "image/type.h"
#include "line/curve.h"
#include "maze/maze.h"
#include "render/theme.h"

#define NO_GAP MOST_SIDES

typedef struct {
    uint32_t cell; /* NO_CELL if the maze has no such end */
    unsigned gap;  /* the side that opens to the outside; NO_GAP for an end that is marked */
} scene_end;

enum { START, END };

typedef struct {
    position from, to;
} pixel_box;

static inline pixel_box box_round(position middle, position half)
{
    return (pixel_box){position_along(middle, half, -1), position_along(middle, half, 1)};
}

typedef struct {
    const image *picture; /* NULL for none */
    pixel_box box;
} end_picture;

typedef struct {
    const maze *board;
    const index_list *route; /* cells; NULL if none is drawn */
    double hint;             /* the share of it that is */
    const uint8_t *weights;  /* the route's, or NULL */
    scene_end ends[2];
    theme look;
    bool blocks;
    int32_t pitch, wall, margin, route_width;
    int32_t inset; /* from a cell's side to the middle of its wall; 0 unless there are bridges */
    position origin, size; /* where the grid's corner lies, and the whole picture's */
    double padding; /* how far the outer wall reaches beyond its place, to fill the picture */
    bool is_closed;
    mazeimg_marks marks;
    edge arrows[2];                       /* from tail to tip */
    caption captions[2 + 2 * MOST_LINES]; /* a word for each end, a title and a caption */
    size_t arrow_count, caption_count;
    end_picture pictures[2];
    mazeimg_style style; /* what it points to must outlive the scene */
    double printed_type; /* the smallest type that a page allows; 0 unless it is on one */
    uint32_t *heat;      /* each cell's level, UNREACHED for none; NULL without heat */
} scene;

/* `route` and `style` may be NULL. Fails with BAD_ARGUMENT. Release the scene even if this fails.
 */
mazeimg_status scene_create(mazeimg_context *context, scene *view, const maze *board,
                            const mazeimg_route *route, const mazeimg_style *style);
void scene_release(scene *view);

/* The part of creating it that sets the origin, size, captions, arrows and pictures, from the
 * pitch, the margin and the gaps. */
void frame_scene(scene *view, const mazeimg_style *style);

/* The inset that goes with its pitch and its wall. */
int32_t inset_for(const scene *view);

/* Moves all that is drawn. */
void shift_scene(scene *view, position by);

/* Whether all edges fall between pixels, so that nothing needs smoothing. */
static inline bool scene_is_crisp(const scene *view)
{
    return view->board->cells.kind == MAZEIMG_GRID_SQUARE;
}

/* The width of the largest disc between the middles of a cell's walls. */
static inline double room_of_cell(const scene *view)
{
    return view->pitch * view->board->cells.shape->roominess - 2 * view->inset;
}

/* How far the drawing reaches beyond the grid. */
static inline double rim_width(const scene *view)
{
    return view->wall / 2.0 + view->inset;
}

static inline bool has_pictures(const scene *view)
{
    return view->pictures[START].picture || view->pictures[END].picture;
}

static inline bool has_floor(const scene *view)
{
    return view->style.floor_color != MAZEIMG_NO_COLOR;
}

/* From the grid's geometry to pixels. */
static inline position scene_place(const scene *view, position at)
{
    return (position){view->origin.x + at.x * view->pitch, view->origin.y + at.y * view->pitch};
}

/* Likewise a line, which on a round grid may be an arc. */
curve curve_between(const scene *view, position from, position to);
curve side_curve(const scene *view, point cell, unsigned side);

/* Where the wall of a side stands, which is on the side unless it is inset. */
curve wall_curve(const scene *view, point cell, unsigned side);

/* How many of the route's cells are drawn. A hint shows at least one step. Among squares
 * the line stops in the middle of the last, and on other grids it leaves it. */
static inline size_t shown_cells(const scene *view)
{
    if (!view->route) return 0;
    const size_t half = scene_is_crisp(view), count = view->route->count;
    return min_size(half + (size_t)fmax(round(view->hint * (double)(count - half)), 1), count);
}

static inline bool has_dot(const scene *view, scene_end end)
{
    return end.cell != NO_CELL && (end.gap == NO_GAP || view->marks == MAZEIMG_MARKS_DOTS);
}

/* A bit for each side of a present cell on which the picture shows a wall, as far as that cell
 * goes. */
static inline unsigned shown_walls(const scene *view, uint32_t cell)
{
    unsigned walls = view->board->walls[cell] & WALL_BITS;
    for (const scene_end *end = view->ends; end <= &view->ends[END]; end++)
        if (end->cell == cell) walls &= ~(1U << end->gap);
    return walls;
}

static inline bool shows_wall(const scene *view, uint32_t cell, unsigned side)
{
    return shown_walls(view, cell) >> side & 1;
}

/* Returns false for a cell that is plain floor. */
bool cell_color(const scene *view, uint32_t cell, rgba *color);

#endif
