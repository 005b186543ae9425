/* The problems that are found in a maze, on their way to the caller. */
#ifndef MAZE_INSPECTION_H
#define MAZE_INSPECTION_H

#include "maze/maze.h"

typedef struct {
    const maze *board;
    mazeimg_problem_callback *callback;
    void *user;
    uint64_t count;
} inspection;

/* `cell` is NULL for a problem of the whole maze. */
void report_problem(inspection *found, const char *code, const point *cell, const char *format, ...)
    PRINTF_LIKE(4, 5);

#endif
