/* Shows a generator at work. Like a flood, it is rehearsed once to learn its length. */
#ifndef MOVIE_CARVING_H
#define MOVIE_CARVING_H

#include "maze/generate/tracker.h"
#include "movie/film.h"
#include "movie/maze_stage.h"
#include "movie/timeline.h"

/* Starts zeroed. */
typedef struct {
    uint64_t changes, moves; /* steps that change a wall, and the rest */
    double done;
    film *reel;
    period part;
    maze_stage *board;
    const maze *finished;
    cell_tracker cells;
    uint32_t head;
} carving;

/* For the rehearsal. `user` is the carving. */
void count_carving_step(void *user, step heard);

/* Of the carving's whole time. */
double share_of_step(const carving *work, step heard);

/* For a caller who kept the steps, and keeps the time. A failure stops the film. */
void begin_carving(carving *work, film *reel, maze_stage *board);
void show_carving_step(carving *work, step heard);
void end_carving(carving *work);

/* Runs the generator again, on film. */
void film_carving(carving *work, film *reel, period part, maze_stage *board,
                  const mazeimg_recipe *recipe);

#endif
