/* Undoes the turn and the perspective of a photographed rectangle. */
#ifndef VISION_RECTIFY_H
#define VISION_RECTIFY_H

#include "core/plane.h"

/* A projective map from an upright rectangle of `size` pixels into the picture. */
typedef struct {
    point size;
    position origin, across, down, lean;
} projection;

projection projection_of_box(rect box);

/* Clockwise from the top left. */
projection projection_through(const position at[SQUARE_SIDES]);

/* Through the four corners of the set pixels, of which there must be some. */
projection projection_of_corners(const plane *bits);

position project(const projection *map, position at);
/* For the middles of a word's pixels. */
void project_row(const projection *map, point first, position places[WORD_BITS]);
void unproject_all(const projection *map, position *points, size_t count);
bool rectify(plane *upright, const plane *bits, const projection *map);

#endif
