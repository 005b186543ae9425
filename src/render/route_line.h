/* The line of a route through a maze's cells, in pixels. */
#ifndef RENDER_ROUTE_LINE_H
#define RENDER_ROUTE_LINE_H

#include "render/scene.h"

/* Its part for the route's cell number `index`. */
void trace_route_cell(const scene *view, size_t index, const pen *tip);

void trace_route(const scene *view, const pen *tip);

/* Where it passes within an end's cell, whichever way it goes on. */
position pixel_of_end(const scene *view, scene_end end);

#endif
