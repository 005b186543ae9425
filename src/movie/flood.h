/* Shows a search as a flood that is coloured by distance, on cells and on pixels alike.
 *
 * The search runs twice: once to learn how long it is and how far it gets, and once on film. */
#ifndef MOVIE_FLOOD_H
#define MOVIE_FLOOD_H

#include "movie/film.h"
#include "movie/timeline.h"

typedef struct {
    void (*paint)(void *user, uint32_t node, tint color);
    void *user;
    uint32_t *distances; /* one for each node, zeroed; its owner frees them */
    uint64_t visits, shown;
    uint32_t furthest;
    bool is_rehearsed;
    film *reel; /* NULL if the painter keeps the time */
    period part;
} flood;

/* `user` is the flood. */
void hear_search(void *user, step heard);

/* Ends the rehearsal. */
void flood_roll(flood *water, film *reel, period part, size_t node_count);

/* From the start outwards. The stage must be up to date. */
void dim_flood(film *reel, period part);

#endif
