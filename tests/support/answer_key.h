/* Checks a route through our own render of a maze whose true solution is known. */
#ifndef TESTS_ANSWER_KEY_H
#define TESTS_ANSWER_KEY_H

#include "fixtures.h"
#include "vision/shapes/projection.h"

typedef struct {
    const maze *board;
    const mazeimg_style *style;  /* of the plain render; may be NULL */
    const projection *to_render; /* from the picture that was solved; NULL if they are the same */
} answer_key;

/* NULL if the route joins the maze's ends, in either direction, by a shortest way, through passages
 * only; otherwise what is wrong with it. */
const char *route_fault(const answer_key *key, const mazeimg_route *route);

/* Of a cell. The style may be NULL. */
point middle_in_render(const maze *board, const mazeimg_style *style, point cell);

/* Saves the picture if the environment variable KEEP_FAILURE holds an absolute path. */
void keep_failure(const image *picture);

/* Solves the picture, and fails the test unless the route is right. The caller frees it. */
mazeimg_route *solved_rightly(const answer_key *key, const image *picture,
                              const mazeimg_solve_options *options);

#endif
