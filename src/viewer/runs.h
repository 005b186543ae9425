/* The viewer's commands that start, pace and end a run. */
#ifndef VIEWER_RUNS_H
#define VIEWER_RUNS_H

#include "viewer/state.h"

enum { NORMAL_SPEED = 4 };

/* Ends the run and takes its marks off the board. */
void end_run(viewer *self);

/* As end_run, for a board that has changed: no earlier search holds for it. */
void forget_runs(viewer *self);

void start_search(viewer *self, mazeimg_solver solver);

/* Searches with every solver at once, and replays the one that visited least. */
void start_all_searches(viewer *self);

/* Whether all solvers have run on this board, this one arrived, and none that did visited less. */
bool visited_least(const viewer *self, mazeimg_solver solver);

/* Takes over a board in place of its own. */
void take_board(viewer *self, block_board board, uint64_t seed);

/* Puts a maze on the board. After a failure the old one is still there. */
mazeimg_status take_maze(mazeimg_context *context, viewer *self, const maze *source);

/* Puts the recipe's maze on the board, and moves the recipe on to the next seed. */
mazeimg_status take_next_maze(mazeimg_context *context, viewer *self, bool animated);

void toggle_pause(viewer *self);
void take_step(viewer *self, bool forward);
void change_speed(viewer *self, bool faster);
void pass_time(viewer *self, int32_t milliseconds);

const char *speed_name(const viewer *self);

#endif
