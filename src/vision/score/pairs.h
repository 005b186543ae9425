/* Weighs each two candidates as a maze's ends. A designer puts the ends far apart, and evidence
 * that agrees adds up. */
#ifndef VISION_SCORE_PAIRS_H
#define VISION_SCORE_PAIRS_H

#include "vision/score/proposal.h"

enum {
    /* For each kind of evidence: the stronger end's, the weaker end's, and all that is left over.
     */
    PAIR_EVIDENCE,
    PAIR_WEAKEST = PAIR_EVIDENCE + 3 * EVIDENCE_KINDS, /* the weaker end's, of any kind */
    PAIR_START_COLOR,                                  /* one is green or blue */
    PAIR_END_COLOR,                                    /* one is red */
    PAIR_SMALLER,                                      /* the size of the smaller mark or gap */
    PAIR_LARGER,
    PAIR_CORNER, /* how near to a corner the nearer is */
    PAIR_INNER,  /* and the further */
    PAIR_DEPTH,  /* how far in from the sides the deeper is */
    PAIR_APART,  /* in a straight line, against the maze's diagonal */
    PAIR_WALK,   /* on foot, against the longest walk */
    PAIR_SHORT,  /* how few corridors that is */
    PAIR_BLOCKED,
    PAIR_UNWALKED,       /* the maze has no mesh */
    PAIR_FIRST_AND_LAST, /* of the gaps, in reading order */
    PAIR_RINGED,
    PAIR_POINTED,     /* both are ways in that something points at or stands in */
    PAIR_OTHER_MARKS, /* two solid marks of unlike colours are left over */
    PAIR_LOOKS,       /* for each: the greater of the two, and the lesser */
    PAIR_TIGHTER = PAIR_LOOKS + 2 * LOOKS, /* the elbow room of each */
    PAIR_ROOMIER,
    PAIR_UNLIKE, /* how differently the two look */
    PAIR_SAME_HUE,
    PAIR_OUTDONE,    /* how many other candidates have more evidence than the weaker */
    PAIR_IN_AND_OUT, /* arrows say so */
    PAIR_MARKED_TIP, /* both are marks, and a drawn route ends at one */
    PAIR_FEATURES
};

void describe_pair(const proposal *maze, const candidate_list *ends, size_t a, size_t b,
                   float features[PAIR_FEATURES]);

typedef struct {
    bool found;
    size_t which[2]; /* the start first */
    double odds;
    double lead; /* over the best pair that makes another route */
} end_pair;

#define ANY_CANDIDATE SIZE_MAX

/* The likeliest pair that has the candidate `fixed`. */
end_pair choose_pair(const proposal *maze, const candidate_list *ends, size_t fixed);

/* Copies the candidates, best first. */
size_t rank_candidates(const proposal *maze, point ranked[MOST_CANDIDATES]);

#endif
