/* The maps of the MovingAI benchmarks, whose header gives their size and fixes their signs. */
#ifndef MAZE_TYPED_MOVINGAI_H
#define MAZE_TYPED_MOVINGAI_H

#include "maze/typed/table.h"

/* Water cannot be entered from the ground, so it is a wall. */
#define MAP_FLOORS ".GS"
#define MAP_WALLS "@OTW"

bool starts_as_map(span text);

/* Fails with BAD_INPUT or TOO_LARGE. Free the table's rows even then. */
mazeimg_status find_map_table(mazeimg_context *context, span text, typed_table *table);

#endif
