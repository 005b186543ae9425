/* A graded list of moves as a picture: the good part in green, and a ring round the first fault. */
#include "grade/walk.h"
#include "image/pixels.h"
#include "render/raster.h"
#include "render/route_line.h"
#include "render/style.h"

enum { RING_PIECES = 48 };
static const double RING_RADIUS = 0.55;   /* of a cell's room */
static const double LEAST_RADIUS = 0.012; /* of the picture, so that it is seen in a fine maze */

typedef struct {
    const scene *view;
    layer *marks;
} brush;

static void mark_piece(void *user, curve piece)
{
    const brush *paint = user;
    layer_add_curve(paint->marks, piece, paint->view->route_width);
}

static void mark_way(layer *marks, const void *view)
{
    trace_route(view, &(pen){mark_piece, &(brush){view, marks}});
}

/* The subject is a curve, of which only the centre and the radius count. */
static void mark_ring(layer *marks, const void *subject)
{
    const curve *ring = subject;
    position last = {ring->centre.x + ring->radius, ring->centre.y};
    for (int i = 1; i <= RING_PIECES; i++) {
        const double angle = 2 * M_PI * i / RING_PIECES;
        const position next =
            position_along(ring->centre, (position){cos(angle), sin(angle)}, ring->radius);
        layer_add_line(marks, last, next, fmax(ring->radius / 5, 1.5));
        last = next;
    }
}

static curve ring_of_fault(const scene *view, const graded_walk *done)
{
    const grid *cells = &view->board->cells;
    const point cell = grid_point_of(cells, done->cell);
    return (curve){.centre = done->wall == MOST_SIDES
                                 ? scene_place(view, cells->shape->centre(cells, cell))
                                 : pose_along(side_curve(view, cell, done->wall), 0.5).at,
                   .radius = fmax(RING_RADIUS * view->pitch * cells->shape->roominess,
                                  LEAST_RADIUS * fmax(view->size.x, view->size.y))};
}

static bool draw_walk(scene view, const graded_walk *done, rgba color, image *canvas)
{
    const bool is_solved = done->grade.result == MAZEIMG_RESULT_SOLVED;
    const curve ring = ring_of_fault(&view, done);
    view.route = &done->cells;
    if (!is_solved) view.ends[END] = (scene_end){done->cell, NO_GAP};
    return paint_layer(canvas, color, mark_way, &view) &&
           (is_solved || paint_layer(canvas, view.look.end, mark_ring, &ring));
}

static mazeimg_status draw_grade(mazeimg_context *context, const graded_walk *done,
                                 mazeimg_style style, image *canvas)
{
    scene view;
    style.blocks &= !done->board->is_blocks;
    mazeimg_status status = scene_create(context, &view, done->board, NULL, &style);
    if (status == MAZEIMG_OK) status = draw_scene(context, &view, canvas);
    const rgba color = style.path_color == MAZEIMG_AUTO ? view.look.start : view.look.route;
    if (status == MAZEIMG_OK)
        status = status_of_allocation(context, draw_walk(view, done, color, canvas));
    canvas->paper = paper_of(&style);
    scene_release(&view);
    return status;
}

mazeimg_status mazeimg_maze_draw_grade(mazeimg_context *context, const mazeimg_maze *board,
                                       const char *moves, mazeimg_unit unit,
                                       const mazeimg_style *style, mazeimg_picture **picture)
{
    graded_walk done = {.keeps_cells = true};
    image canvas = {0};
    mazeimg_style look;
    mazeimg_status status = import_style(context, style, &look);
    look.hint = 1;
    if (status == MAZEIMG_OK) status = walk_moves(context, board, moves, unit, false, &done);
    if (status == MAZEIMG_OK) status = draw_grade(context, &done, look, &canvas);
    graded_walk_release(&done);
    return hand_over_picture(context, status, &canvas, picture);
}
