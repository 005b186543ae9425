/* Runs the library's algorithms into a recording, which they leave at its end. */
#ifndef VIEWER_RECORD_H
#define VIEWER_RECORD_H

#include "maze/maze.h"
#include "viewer/recording.h"

typedef struct {
    bool known, found, missed_island;
    uint64_t visited, length, cost; /* squares, and moves between them */
    unsigned from, goal;            /* the stops of the last leg that was searched */
} search_outcome;

/* A step for each square visited, from stop to stop, and then one for each of the route. */
bool record_search(recording *run, const block_board *board, mazeimg_solver solver,
                   search_outcome *outcome);

/* `recipe` has made `finished`, which is on the board. */
mazeimg_status record_carving(mazeimg_context *context, recording *run, const block_board *board,
                              const mazeimg_recipe *recipe, const maze *finished);

#endif
