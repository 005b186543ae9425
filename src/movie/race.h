/* Several solvers search one maze side by side, at one pace. */
#ifndef MOVIE_RACE_H
#define MOVIE_RACE_H

#include "movie/film.h"

/* The solvers are the film's racers. */
mazeimg_status film_race(film *reel, const maze *board, const mazeimg_solve_options *options,
                         const mazeimg_style *style);

#endif
