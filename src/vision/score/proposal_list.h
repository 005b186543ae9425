/* The proposals that are worth keeping. */
#ifndef VISION_SCORE_PROPOSAL_LIST_H
#define VISION_SCORE_PROPOSAL_LIST_H

#include "vision/score/route_score.h"

typedef struct {
    proposal maze;
    route_score own; /* with no ends given */
    double merit;    /* its best odds, for any ends that have been tried */
} scored_proposal;

/* Starts zeroed. */
typedef struct {
    scored_proposal *items;
    size_t count, capacity;
} proposal_list;

/* Takes over the entry's proposal, and drops the worst of its rivals if it has many. */
bool add_proposal(proposal_list *list, scored_proposal *entry);
/* Likewise all that were read on a canvas `zoom` times smaller than one of this size. */
bool add_distant_proposals(proposal_list *list, proposal_list *distant, int32_t zoom, point size);
void proposal_list_release(proposal_list *list);

bool has_rival(const proposal_list *list, rect box);

/* Minus infinity if it is empty. */
double best_merit(const proposal_list *list);

/* Whether two boxes are near enough the same to be readings of one maze. */
bool are_rivals(rect a, rect b);

#endif
