/* How wide corridors and walls are, in pixels. Every other length in a picture is judged by these.
 */
#ifndef VISION_SHAPES_WIDTHS_H
#define VISION_SHAPES_WIDTHS_H

#include "core/array.h"
#include "core/plane.h"

/* Within a box that lies in the plane, at whatever angle they run. 0 if there is no corridor. */
int32_t usual_corridor(const plane *walls, rect box);
int32_t usual_wall(const plane *walls, rect box);

/* The usual width of the corridors along a polyline, up to `most`. */
int32_t corridor_along(const plane *walls, const point_list *line, int32_t most);

/* How many clear pixels follow `from` in the direction `move`, up to `most`. */
int32_t clear_run(const plane *walls, point from, point move, int32_t most);

#endif
