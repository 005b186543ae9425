/* Where the colour changes by more than the picture's grain. */
#ifndef VISION_CANVAS_EDGES_H
#define VISION_CANVAS_EDGES_H

#include "vision/canvas/canvas.h"

/* Starts zeroed; its owner releases `pixels`. */
typedef struct {
    plane pixels;  /* those that differ from their neighbour to the right or below */
    int32_t step;  /* the least difference that counts */
    int32_t grain; /* the usual difference where nothing is drawn */
} edge_map;

bool find_edges(edge_map *edges, const canvas *sheet);

#endif
