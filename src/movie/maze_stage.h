/* A maze on a stage, whose cells change colour and whose walls come and go. */
#ifndef MOVIE_MAZE_STAGE_H
#define MOVIE_MAZE_STAGE_H

#include "movie/stage.h"

/* Starts zeroed. */
typedef struct {
    stage *set;
    rect place;        /* its part of the stage */
    scene view;        /* of `shown` */
    maze shown;        /* the finished maze, but with walls of its own as they stand so far */
    uint8_t *tints;    /* what each cell is to show; painted only when a frame is taken */
    uint32_t *pending; /* the cells whose tint has changed since */
    size_t pending_count;
} maze_stage;

/* An empty stage of this size, for scenes like this one. Release it even if this fails. */
mazeimg_status create_maze_set(mazeimg_context *context, stage *set, const scene *view,
                               position size, bool has_labels);

/* Starts from the finished maze, or with all walls closed if it is `uncarved`. Borrows the set,
 * `view` and what that refers to. Release the maze's stage even if this fails. */
mazeimg_status maze_stage_create(mazeimg_context *context, maze_stage *board, stage *set,
                                 rect place, const scene *view, bool uncarved);
void maze_stage_release(maze_stage *board);

void tint_cell(maze_stage *board, uint32_t cell, tint color);
tint tint_of_cell(const maze_stage *board, uint32_t cell);
void paint_pending_cells(maze_stage *board);

void show_wall(maze_stage *board, uint32_t cell, uint32_t other, bool closed);

/* Opens every wall between two cells that are part of the finished maze. */
void clear_walls(maze_stage *board, const maze *finished);

/* Shows the ends, the points to pass and the weights. With no search, which is NULL, the marks are
 * those of a still picture. */
void show_task(maze_stage *board, const mazeimg_solve_options *search);

/* As tint_cell, but a cell that an earlier leg has flooded does not go back to the frontier. */
void flood_cell(void *board, uint32_t cell, tint color);

void show_route_cell(maze_stage *board, size_t index);

#endif
