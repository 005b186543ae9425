/* Weighs one reading's route against what the other readings of that maze make of it. A true route
 * shows in most of them, and a flaw or a false mark in few. */
#ifndef VISION_JUDGE_JURY_H
#define VISION_JUDGE_JURY_H

#include "vision/judge/docket.h"

/* Confidence: below the first a route is refused, and below the second it has a warning. */
#define REFUSED_BELOW 0.5
#define DOUBTFUL_BELOW 0.85

/* In a share of the readings, each counts for as much as it is likely to be the maze. */
enum {
    JURY_ROUTE, /* its own odds */
    JURY_MAZE,
    JURY_PAIR,
    JURY_LEAD,
    JURY_GIVEN,
    JURY_BLOCKED,
    JURY_SIZE,
    JURY_LENGTH,
    JURY_ON_RIM,
    JURY_IS_LATTICE,
    JURY_IS_DISTANT,
    JURY_RIVALS,         /* how many readings there are */
    JURY_OUTSHONE,       /* by how much another is likelier as a maze */
    JURY_AREA,           /* against that one's */
    JURY_CORRIDOR,       /* how unlike that one's */
    JURY_SUPPORT,        /* the best odds of the same route from the same reader */
    JURY_OTHER_SUPPORT,  /* and from another */
    JURY_OTHER_WAY,      /* of another route between the same ends */
    JURY_OTHER_ENDS,     /* and between others */
    JURY_SHARE_AGREEING, /* that give the same route */
    JURY_SHARE_LONGER,   /* that give a longer one or none, between the same ends */
    JURY_SHARE_SHORTER,
    JURY_SHARE_SEEING,  /* that have both ends as candidates */
    JURY_SHARE_FLOORED, /* and on their main floor */
    JURY_FEATURES
};

/* The entries of a docket that are `eligible`, and a verdict for each. */
typedef struct {
    const docket *list;
    const verdict *verdicts;
    const bool *eligible;
} jury;

/* Of an entry whose verdict has ends. */
void describe_standing(const jury *panel, size_t entry, float features[JURY_FEATURES]);

typedef struct {
    const proposal *maze; /* NULL if there is none */
    verdict route;
    double confidence;
} ruling_on_maze;

/* The entry whose route is likeliest. Where no route is likely, it is the likeliest maze. */
ruling_on_maze choose_reading(const jury *panel);

#endif
