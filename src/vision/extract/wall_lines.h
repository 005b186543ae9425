/* Finds the square lattice that a picture's walls stand on. */
#ifndef VISION_EXTRACT_WALL_LINES_H
#define VISION_EXTRACT_WALL_LINES_H

#include "core/plane.h"

/* Where the walls stand along one direction, in pixels. */
typedef struct {
    int32_t cells;
    double first, pitch; /* the middle of the outer wall, and from there to the next */
    double corridor;
} wall_lines;

/* The lines that fit best, however badly. `walls` is cropped to the maze, which is upright. */
bool find_wall_lines(const plane *walls, bool across, int32_t wall_width, wall_lines *lines);

static inline double line_at(const wall_lines *lines, double index)
{
    return lines->first + index * lines->pitch;
}

#endif
