/* From a picture to the canvas that is read, and its edges. */
#ifndef VISION_CANVAS_PREPARE_H
#define VISION_CANVAS_PREPARE_H

#include "vision/canvas/canvas.h"
#include "vision/canvas/levels.h"

/* Reads a large picture at a smaller scale, which is faster and evens out its grain. */

/* Makes the canvas, `scale` times smaller than the picture. Release it even if this fails. */
bool reduce_picture(canvas *sheet, int32_t *scale, const image *picture, thread_pool *threads);

/* How many times smaller again a canvas is seen from afar; 0 if too little would be left. */
int32_t distant_zoom(point size, int32_t scale);

/* Takes shadows and uneven light out of a photo. */

/* Makes `even` the luma divided by that of the paper round each pixel. Leaves it absent if the
 * light is even already, or the ink is not dark. */
bool even_out_light(level_map *even, const level_map *luma);

/* Where the colour changes by more than the picture's grain. */

/* Starts zeroed; its owner releases `pixels`. */
typedef struct {
    plane pixels;  /* those that differ from their neighbour to the right or below */
    int32_t step;  /* the least difference that counts */
    int32_t grain; /* the usual difference where nothing is drawn */
} edge_map;

bool find_edges(edge_map *edges, const canvas *sheet);

/* Then no reader need try. */
bool is_all_noise(const canvas *sheet);

#endif
