/* Finds the square lattice that a picture's walls stand on. */
#ifndef VISION_LATTICE_H
#define VISION_LATTICE_H

#include "core/plane.h"

/* Where the walls stand along one direction, in pixels. */
typedef struct {
    int32_t cells;
    double first, pitch; /* the middle of the outer wall, and from there to the next */
    double corridor;
} ruling;

/* The ruling that fits best, however badly. `walls` is cropped to the maze, which is upright. */
bool find_ruling(const plane *walls, bool across, int32_t wall_width, ruling *lines);

static inline double line_at(const ruling *lines, double index)
{
    return lines->first + index * lines->pitch;
}

#endif
