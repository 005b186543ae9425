/* Follows a list of moves through a maze. */
#ifndef GRADE_WALK_H
#define GRADE_WALK_H

#include "maze/maze.h"

/* Starts zeroed. */
typedef struct {
    mazeimg_grade grade;
    const maze *board; /* the one that was graded, or `converted` */
    maze *converted;   /* the same maze in the other unit, if the moves are in that */
    uint32_t cell;     /* the last good one */
    unsigned wall;     /* the side of it that a move ran into; MOST_SIDES if there is none */
    bool keeps_cells;  /* set by the caller */
    index_list cells;  /* the good ones in turn */
} graded_walk;

/* As mazeimg_maze_grade_moves, but with `takes_either` an automatic unit may be either for any
 * square maze. Release the walk even if this fails. */
mazeimg_status walk_moves(mazeimg_context *context, const maze *board, const char *text,
                          mazeimg_unit unit, bool takes_either, graded_walk *done);
void graded_walk_release(graded_walk *done);

#endif
