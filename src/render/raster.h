/* A scene as pixels. */
#ifndef RENDER_RASTER_H
#define RENDER_RASTER_H

#include "image/image.h"
#include "render/figure.h"
#include "render/layer.h"

/* Fails with TOO_LARGE. */
mazeimg_status check_canvas(mazeimg_context *context, const scene *view);

/* Makes an empty picture of the scene's size, if that passes the check. */
mazeimg_status create_canvas(mazeimg_context *context, const scene *view, image *canvas);

/* Release the canvas even if this fails. */
mazeimg_status draw_scene(mazeimg_context *context, const scene *view, image *canvas);

mazeimg_status draw_route_alone(mazeimg_context *context, const scene *view, image *canvas);

/* The subject is a scene. */
layer_painter mark_captions;

void layer_add_curve(layer *marks, curve line, double width);

/* The pixels of a level or upright line with square ends. */
rect square_line_box(curve line, double width);

/* Calls `visit` for each row's stretch of the pixels whose centres are in the cell. Neighbours get
 * each pixel once between them. */
typedef void span_visitor(void *user, rect pixels);
void scan_cell(const scene *view, uint32_t cell, span_visitor *visit, void *user);

#endif
