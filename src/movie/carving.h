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
    film *reel; /* NULL during the rehearsal */
    period part;
    maze_stage *board;
    const maze *finished;
    cell_tracker cells;
    uint32_t head;
} carving;

/* `user` is the carving. */
void hear_generator(void *user, step heard);

/* Runs the generator again, on film. */
void film_carving(carving *work, film *reel, period part, maze_stage *board,
                  const mazeimg_recipe *recipe);

#endif
