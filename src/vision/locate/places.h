/* The parts of a picture that may hold a maze: those where edges crowd. That leaves out the page,
 * the table, window frames and borders, so that they have no say in a maze's colours or lattice. */
#ifndef VISION_LOCATE_PLACES_H
#define VISION_LOCATE_PLACES_H

#include "vision/canvas/prepare.h"

enum { MOST_PLACES = 4 };

typedef struct {
    rect box;
    double share;   /* of the picture's edges */
    double tilt;    /* of its straight lines, in radians clockwise, within an eighth of a turn */
    bool is_square; /* its lines mostly meet at right angles */
} place;

typedef struct {
    place items[MOST_PLACES]; /* the busiest first */
    size_t count;
} place_list;

/* A blank picture has none. */
bool find_places(place_list *places, const canvas *sheet, const edge_map *edges);

#endif
