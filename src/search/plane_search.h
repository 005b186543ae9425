/* Searches over the set pixels of a bit plane. Pixel x,y is node y * width + x.
 *
 * Moves are four-connected. A one-pixel slanted wall touches itself only at corners, so diagonal
 * moves would pass through it. */
#ifndef SEARCH_PLANE_SEARCH_H
#define SEARCH_PLANE_SEARCH_H

#include "core/plane.h"
#include "search/search.h"

static inline uint32_t node_of_pixel(const plane *floor, point pixel)
{
    return (uint32_t)pixel.y * (uint32_t)floor->width + (uint32_t)pixel.x;
}

static inline point pixel_of_node(const plane *floor, uint32_t node)
{
    return (point){(int32_t)(node % (uint32_t)floor->width),
                   (int32_t)(node / (uint32_t)floor->width)};
}

/* The plane as the general solvers see it. It must outlive the graph. */
graph plane_graph(const plane *floor);

/* Breadth-first search in two bits a pixel, walls included. Both ends must be set pixels. */
bool plane_bfs(const plane *floor, point start, point goal, search_result *result);

/* Uses plane_bfs for BFS, and the general solvers for the rest. */
bool search_plane(const plane *floor, mazeimg_solver solver, point start, point goal,
                  search_result *result);

#endif
