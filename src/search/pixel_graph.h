/* The set pixels of a bit plane as a graph. Pixel x,y is node y * width + x.
 *
 * Moves are four-connected. A one-pixel slanted wall touches itself only at corners, so diagonal
 * moves would pass through it. */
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

#endif
