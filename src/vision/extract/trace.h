/* Fits a square lattice to a maze's ink, and reads each cell and wall off it. */
#ifndef VISION_TRACE_H
#define VISION_TRACE_H

#include "maze/maze.h"
#include "vision/extract/wall_lines.h"
#include "vision/outline/plan.h"
#include "vision/shapes/projection.h"

/* Starts zeroed; its owner frees the maze. */
typedef struct {
    maze *board; /* with no ends; NULL if the walls keep to no lattice */
    projection map;
    wall_lines columns, rows; /* in the map's upright rectangle */
    size_t unclear;           /* cells and walls */
} traced_maze;

/* Tries each place where the lattice may lie. Fails with TOO_LARGE. */
mazeimg_status trace_lattice(mazeimg_context *context, const floor_plan *plan, traced_maze *traced);

/* That of the plan at the cell's middle. */
point pixel_of_cell(const traced_maze *traced, point cell);

#endif
