/* Several solvers search one maze side by side, or several generators each carve one. */
#ifndef MOVIE_RACE_H
#define MOVIE_RACE_H

#include "movie/film.h"

/* The solvers are the film's racers. */
mazeimg_status race_solvers(film *reel, const maze *board, const mazeimg_solve_options *options,
                            const mazeimg_style *style);

/* Likewise its generators. The recipe was imported. */
mazeimg_status race_generators(film *reel, mazeimg_recipe recipe,
                               const mazeimg_solve_options *options, const mazeimg_style *style);

#endif
