/* A maze on a stage, whose cells change colour and whose walls come and go. */
#ifndef MOVIE_MAZE_STAGE_H
#define MOVIE_MAZE_STAGE_H

#include "movie/stage.h"

/* Starts zeroed. */
typedef struct {
    stage set;
    scene view;        /* of `shown` */
    maze shown;        /* the finished maze, but with walls of its own as they stand so far */
    uint8_t *tints;    /* what each cell is to show; painted only when a frame is taken */
    uint32_t *pending; /* the cells whose tint has changed since */
    size_t pending_count;
} maze_stage;

/* Starts from the finished maze, or with all walls closed if it is `uncarved`. Borrows `view` and
 * what that refers to. Release the stage even if this fails. */
mazeimg_status maze_stage_create(mazeimg_context *context, maze_stage *board, const scene *view,
                                 bool uncarved);
void maze_stage_release(maze_stage *board);

void tint_cell(maze_stage *board, uint32_t cell, tint color);
tint tint_of_cell(const maze_stage *board, uint32_t cell);
void paint_pending_cells(maze_stage *board);

void show_wall(maze_stage *board, uint32_t cell, uint32_t other, bool closed);

/* Opens every wall between two cells that are part of the finished maze. */
void clear_walls(maze_stage *board, const maze *finished);

void mark_cell(maze_stage *board, uint32_t cell, mark_kind kind);
void show_route_cell(maze_stage *board, size_t index);

#endif
