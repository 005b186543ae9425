/* Weighs one reading's route against what the other readings of that maze make of it. A true route
 * shows in most of them, and a flaw or a false mark in few. */
#ifndef VISION_SCORE_AGREEMENT_H
#define VISION_SCORE_AGREEMENT_H

#include "vision/score/proposal_list.h"

/* Confidence: below the first a route is refused, and below the second it has a warning. */
#define REFUSED_BELOW 0.65
#define DOUBTFUL_BELOW 0.85

/* In a share of the readings, each counts for as much as it is likely to be the maze. */
enum {
    AGREEMENT_ROUTE, /* its own odds */
    AGREEMENT_MAZE,
    AGREEMENT_PAIR,
    AGREEMENT_LEAD,
    AGREEMENT_GIVEN,
    AGREEMENT_BLOCKED,
    AGREEMENT_SIZE,
    AGREEMENT_LENGTH,
    AGREEMENT_ON_RIM,
    AGREEMENT_IS_LATTICE,
    AGREEMENT_IS_DISTANT,
    AGREEMENT_RIVALS,         /* how many readings there are */
    AGREEMENT_OUTSHONE,       /* by how much another is likelier as a maze */
    AGREEMENT_AREA,           /* against that one's */
    AGREEMENT_CORRIDOR,       /* how unlike that one's */
    AGREEMENT_SUPPORT,        /* the best odds of the same route from the same reader */
    AGREEMENT_OTHER_SUPPORT,  /* and from another */
    AGREEMENT_OTHER_WAY,      /* of another route between the same ends */
    AGREEMENT_OTHER_ENDS,     /* and between others */
    AGREEMENT_SHARE_AGREEING, /* that give the same route */
    AGREEMENT_SHARE_LONGER,   /* that give a longer one or none, between the same ends */
    AGREEMENT_SHARE_SHORTER,
    AGREEMENT_SHARE_SEEING,  /* that have both ends as candidates */
    AGREEMENT_SHARE_FLOORED, /* and on their main floor */
    AGREEMENT_IS_CELLS,
    AGREEMENT_FAINT_DETOUR,
    AGREEMENT_FEATURES
};

/* The entries of a proposal_list that are `eligible`, and a route_score for each. */
typedef struct {
    const proposal_list *list;
    const route_score *routes;
    bool *eligible;
} rival_set;

/* Makes ineligible each reading that a rival shows to be false, so that it has no say either. */
void rule_out_readings(const rival_set *rivals);

/* Of an entry whose route_score has ends. */
void describe_agreement(const rival_set *rivals, size_t entry, float features[AGREEMENT_FEATURES]);

typedef struct {
    const proposal *maze; /* NULL if there is none */
    route_score route;
    double confidence;
} chosen_reading;

/* The entry whose route is likeliest. Where no route is likely, it is the likeliest maze. */
chosen_reading choose_reading(const rival_set *rivals);

#endif
