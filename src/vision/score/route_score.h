/* A proposal's ends, and the odds that the route between them is right. */
#ifndef VISION_SCORE_ROUTE_SCORE_H
#define VISION_SCORE_ROUTE_SCORE_H

#include "vision/ends/given.h"
#include "vision/score/pairs.h"

enum {
    ROUTE_MAZE = MAZE_FEATURES, /* the odds of the maze, whose own features come first */
    ROUTE_GIVEN,                /* both ends were given */
    ROUTE_PAIR,                 /* otherwise, the odds of the pair */
    ROUTE_LEAD,                 /* and its lead over the next */
    ROUTE_OFF_FLOOR,            /* how far a given end had to move */
    ROUTE_BLOCKED,
    ROUTE_LENGTH,
    ROUTE_OF_LONGEST, /* its length against the longest walk */
    ROUTE_WINDING,    /* and against the straight line */
    ROUTE_TURNINGS,   /* the side passages that it passes */
    ROUTE_REACHED,    /* the share of the floor that its start reaches */
    ROUTE_ON_RIM,     /* its share that runs along the outline */
    ROUTE_ON_THINGS,
    ROUTE_FAINT_DETOUR, /* how much longer it would be if what is nearly wall were wall */
    ROUTE_FAINT_BLOCKED,
    ROUTE_NARROW_DETOUR, /* and if it could not squeeze through narrow places */
    ROUTE_NARROW_BLOCKED,
    ROUTE_INK_DETOUR, /* and if it went round the barriers, as its line will */
    ROUTE_INK_BLOCKED,
    ROUTE_CROSSINGS,     /* of edges that no wall explains */
    ROUTE_CROSSING_RATE, /* on squared paper there is one in each corridor's width */
    ROUTE_OFF_THINGS,    /* the same, where no thing explains them either */
    ROUTE_FEATURES
};

typedef struct {
    bool has_ends, is_blocked;
    end_candidate ends[2]; /* a given one has no evidence */
    double walk;           /* pixels */
    double odds;           /* minus infinity with no ends */
    float features[ROUTE_FEATURES];
} route_score;

static inline bool crosses_ink(const route_score *route)
{
    return route->features[ROUTE_INK_BLOCKED] > 0;
}

/* The itinerary's pixels are `scale` times finer than the proposal's. `way`, unless NULL, receives
 * the route's nodes. */
bool score_route(route_score *result, const proposal *maze, const itinerary *asked, int32_t scale,
                 index_list *way, thread_pool *threads);

/* Where a stop falls on a proposal's floor. */
point find_stop(const proposal *maze, waypoint stop, int32_t scale);

#endif
