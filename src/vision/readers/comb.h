/* Finds evenly spaced lines in a profile: a sum for each column of a box, or for each row. */
#ifndef VISION_READERS_COMB_H
#define VISION_READERS_COMB_H

#include "vision/canvas/canvas.h"

enum { ACROSS, DOWN, AXES };

/* Starts zeroed; its owner frees the sums. */
typedef struct {
    int32_t first, length; /* the pixels that it covers */
    float *sums;
} profile;

bool profile_create(profile *along, rect box, int axis);

/* Of the levels; or of the changes in colour, each counted up to `most`, that are met on
 * going along `moving`. */
bool profile_of_levels(profile *along, const level_map *map, rect box, int axis);
bool profile_of_steps(profile *along, const canvas *sheet, rect box, int axis, int moving,
                      uint8_t most);

/* Line n lies at phase + n * pitch, where pixel x reaches from x to x + 1. */
typedef struct {
    double pitch, phase;
    double strength; /* from 0, for a profile that does not repeat, to about 1 */
} comb;

typedef enum {
    PITCH_OF_LINES,      /* narrow peaks count for more than the broad ones that a texture makes */
    PITCH_OF_WEAK_LINES, /* such as the characters of +--+ */
    PITCH_OF_BANDS,      /* such as rows of letters or sprites */
    PITCH_KINDS
} pitch_kind;

/* The spacing at which a profile repeats, roughly. */
bool find_pitch(const profile *along, pitch_kind kind, comb *teeth);

/* Rounds off flat tops, so that a comb settles on their middles. */
void soften(const profile *along);

/* The comb near that pitch whose teeth stand highest. */
comb fit_comb(const profile *along, comb rough);
/* The same, at exactly that pitch. */
comb fit_phase(const profile *along, comb teeth);

/* The profile's mean at the teeth. */
double height_at_teeth(const profile *along, comb teeth);

static inline double tooth_at(comb teeth, double index)
{
    return teeth.phase + index * teeth.pitch;
}

#endif
