/* Judges a route through a picture of a maze whose true solution is known. */
#ifndef TESTS_JUDGE_H
#define TESTS_JUDGE_H

#include "fixtures.h"

/* Takes a point of the picture that was solved back to the plain render that it was made from. */
typedef position unwarp(const void *user, position at);

typedef struct {
    const maze *board;
    const mazeimg_style *style; /* of the plain render; may be NULL */
    unwarp *to_render;          /* NULL: the two are the same */
    const void *user;
} answer_key;

/* NULL if the route joins the maze's ends, in either direction, by a shortest way, through passages
 * only; otherwise what is wrong with it. */
const char *route_fault(const answer_key *key, const mazeimg_route *route);

/* Saves the picture if the environment variable KEEP_FAILURE holds an absolute path. */
void keep_failure(const image *picture);

/* Solves the picture, and fails the test unless the route is right. The caller frees it. */
mazeimg_route *solved_rightly(const answer_key *key, const image *picture,
                              const mazeimg_solve_options *options);

#endif
