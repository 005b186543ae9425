/* What a solve call is asked, and what it returns. */
#ifndef SEARCH_ROUTE_H
#define SEARCH_ROUTE_H

#include "core/context.h"
#include "image/image.h"
#include "line/smooth.h"

struct mazeimg_route {
    mazeimg_ends ends;
    uint64_t steps, cost, visited;
    uint64_t bridges;        /* in the whole maze */
    uint64_t diagonal_steps; /* among the steps */
    point_list points;
    stretch_list drawn;   /* through a picture: the line itself, unless that is just the points */
    index_list cells;     /* through a maze: every cell of the way */
    char *path;           /* and a letter for each move, if its grid is square */
    point_list waypoints; /* through a picture that has a path */
    plane blocks;         /* through a typed maze: its walls, from the origin */
    uint8_t *weights;     /* and each cell's weight, if it had any */
    point extent;         /* the size of what was solved */
    int32_t corridor;     /* pixels: the usual width of the corridors along the route */
    double doubt;         /* 1 - its confidence */
    rect box;             /* through a picture: that of its maze */
    size_t maze_number;
    point origin;             /* from which the drawn line counts */
    int64_t cell_steps;       /* through a picture on a lattice; otherwise not above 0 */
    const char *end_names[2]; /* such as "a gap"; NULL for a point that was given */
};

/* Fills in the defaults and checks each value that can be checked without the maze. With goals and
 * no end, the first goal becomes the end. */
mazeimg_status import_solve_options(mazeimg_context *context, const mazeimg_solve_options *given,
                                    mazeimg_solve_options *options);

/* Fails with BAD_ARGUMENT unless the route was found in a picture of this size. */
mazeimg_status check_route(mazeimg_context *context, const image *picture,
                           const mazeimg_route *route);

/* Frees the route and sets it to NULL unless `status` is OK. Returns `status`. */
mazeimg_status keep_route_if_found(mazeimg_status status, mazeimg_route **route);

#endif
