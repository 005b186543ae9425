/* From a polyline near the corridors' middle to the line that a careful hand would draw. */
#ifndef LINE_SMOOTH_H
#define LINE_SMOOTH_H

#include "line/curve.h"
#include "line/polyline.h"

typedef struct {
    curve shape;
    double corridor; /* its width there; 0 if the stretch runs exactly along a square corridor */
} stretch;

/* Starts zeroed. */
typedef struct {
    stretch *items;
    size_t count, capacity;
} stretch_list;

/* Appends the line to `drawn`, and to `points` a polyline that follows it to within about a pixel.
 * Keeps both ends, and never lets the line touch a wall. A square line keeps its straights and its
 * corners, and loses only hooks and jogs. Of any other, `corners` loses its stair steps. */
bool smooth_line(const corridors *maze, point_list *corners, bool is_square, point_list *points,
                 stretch_list *drawn);

#endif
