/* How hard a maze is: the work of a modelled solver, on a scale from 1 to 10.
 *
 * A seed's maze with a given difficulty is kept for good, so the model may never change. */
#ifndef MAZE_DIFFICULTY_H
#define MAZE_DIFFICULTY_H

#include "maze/maze.h"

enum { LEAST_DIFFICULTY = 1, MOST_DIFFICULTY = 10 };

static inline bool is_difficulty(double value)
{
    return value >= LEAST_DIFFICULTY && value <= MOST_DIFFICULTY;
}

/* In moves. The maze has a solution. Returns false when out of memory. */
bool measure_work(const maze *board, double *work);

/* The work grows 1.9 times with each whole step. A difficulty is rounded to one decimal. */
double difficulty_of_work(double work);
double work_of_difficulty(double difficulty);

#endif
