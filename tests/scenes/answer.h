/* What is known to be true of a maze in a picture, and whether a route agrees with it. */
#ifndef TESTS_SCENES_ANSWER_H
#define TESTS_SCENES_ANSWER_H

#include "core/plane.h"
#include "vision/shapes/projection.h"

/* Starts zeroed. Its points are those of the page, which the picture may show askew. */
typedef struct {
    plane floor;
    point ends[2];
    int32_t reach;      /* about two corridors: a route may stop one and a half of these short */
    bool hides_ends;    /* nothing in the picture shows them */
    uint32_t *walks[2]; /* to each pixel from each end, once the answer is complete */
} answer;

void complete_answer(answer *truth);
void answer_release(answer *truth);

bool is_blocked(const answer *truth);

/* The walk to a point from either end that reaches it; negative if none does. */
double walk_from_end(const answer *truth, position at);

/* Whether two points are at the two ends, in either order, give or take so many reaches. */
#define USUAL_SLACK 1.5
bool are_the_ends(const answer *truth, position a, position b, double reaches);

/* What is wrong with a line, which may run either way; NULL if it is right. `slack` is how many
 * pixels each of its points may be off. */
const char *fault_in_line(const answer *truth, const position *line, size_t count, double slack);

#endif
