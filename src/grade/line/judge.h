/* Grades a line that was drawn on a maze's own picture. */
#ifndef GRADE_LINE_JUDGE_H
#define GRADE_LINE_JUDGE_H

#include "image/image.h"
#include "maze/maze.h"

/* As mazeimg_maze_grade_picture, given the picture that was drawn on and where its cells lie. */
mazeimg_status grade_line(mazeimg_context *context, const maze *board, const image *own,
                          const mazeimg_cell_pixels *place, const image *answer,
                          mazeimg_grade *grade);

#endif
