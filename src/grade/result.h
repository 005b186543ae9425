/* What grading moves and grading a picture both end in. */
#ifndef GRADE_RESULT_H
#define GRADE_RESULT_H

#include "maze/maze.h"

/* No attempt yet, at the start. Fails with NO_ENDS or NO_ROUTE if the maze cannot be solved. */
mazeimg_status begin_grade(mazeimg_context *context, const maze *board, mazeimg_grade *grade);

void set_result(mazeimg_grade *grade, mazeimg_result result, const char *format, ...)
    PRINTF_LIKE(3, 4);

/* Makes `cell` the last good one. The end is `steps_left` from it. */
void set_progress(mazeimg_grade *grade, const maze *board, uint32_t cell, uint32_t steps_left);

static inline uint32_t start_cell(const maze *board)
{
    return board->solution.items[0];
}

static inline uint32_t end_cell(const maze *board)
{
    return board->solution.items[board->solution.count - 1];
}

#endif
