/* The set pixels of a bit plane as a graph. Pixel x,y is node y * width + x.
 *
 * A one-pixel slanted wall touches itself only at corners. So where diagonal moves are allowed at
 * all, one needs both of the pixels that it passes between. */
#ifndef SEARCH_PIXEL_GRAPH_H
#define SEARCH_PIXEL_GRAPH_H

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

/* `weights` may be NULL. Both must outlive the graph. */
graph plane_graph(const plane *floor, const uint8_t *weights);

/* Their ratio is the square root of 2 to nine places. */
enum { STRAIGHT_COST = 13860, DIAGONAL_COST = 19601 };

/* The same with eight moves, which cost one of those times the weight. */
graph diagonal_graph(const plane *floor, const uint8_t *weights);

static inline bool can_move_diagonally(const plane *floor, point from, point move)
{
    return plane_has(floor, point_plus(from, move)) && plane_get(floor, from.x + move.x, from.y) &&
           plane_get(floor, from.x, from.y + move.y);
}

#endif
