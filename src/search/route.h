/* What a solve call is asked, and what it returns. */
#ifndef SEARCH_ROUTE_H
#define SEARCH_ROUTE_H

#include "core/array.h"
#include "core/context.h"

struct mazeimg_route {
    mazeimg_ends ends;
    uint64_t steps, visited;
    point_list points;
    point extent;     /* the size of what was solved */
    int32_t corridor; /* pixels: the usual width of the corridors along the route */
};

/* Fills in the defaults and checks each value that can be checked without the maze. */
mazeimg_status import_solve_options(mazeimg_context *context, const mazeimg_solve_options *given,
                                    mazeimg_solve_options *options);

/* Appends `next`, unless it repeats the last point; a point that the line merely passes through on
 * its way is dropped. */
bool polyline_extend(point_list *line, point next);

#endif
