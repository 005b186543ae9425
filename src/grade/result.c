#include "grade/result.h"

#include <stdarg.h>
#include <stdio.h>

mazeimg_status begin_grade(mazeimg_context *context, const maze *board, mazeimg_grade *grade)
{
    *grade = (mazeimg_grade){.result = MAZEIMG_RESULT_NO_ATTEMPT,
                             .unit = board->is_blocks ? MAZEIMG_UNIT_BLOCK : MAZEIMG_UNIT_CELL,
                             .at = board->start.at,
                             .steps = -1,
                             .shortest = (int64_t)board->solution.count - 1};
    if (cell_of_end(board, board->start) == NO_CELL || cell_of_end(board, board->end) == NO_CELL)
        return FAIL(context, MAZEIMG_NO_ENDS, "the maze needs a start and an end to grade by");
    if (board->solution.count == 0)
        return FAIL(context, MAZEIMG_NO_ROUTE, "the maze has no route, so no answer can be right");
    return MAZEIMG_OK;
}

void set_result(mazeimg_grade *grade, mazeimg_result result, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(grade->reason, sizeof grade->reason, format, arguments);
    va_end(arguments);
    grade->result = result;
}

void set_progress(mazeimg_grade *grade, const maze *board, uint32_t cell, uint32_t steps_left)
{
    grade->at = grid_point_of(&board->cells, cell);
    grade->progress = steps_left ? fmax(1 - steps_left / fmax((double)grade->shortest, 1), 0) : 1;
}
