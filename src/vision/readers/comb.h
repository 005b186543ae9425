/* Finds evenly spaced lines in a profile: a sum for each column of a box, or for each row. */
#ifndef VISION_READERS_COMB_H
#define VISION_READERS_COMB_H

#include "vision/canvas/canvas.h"

enum { ACROSS, DOWN, AXES };
enum { SMALLEST_PITCH = 4 }; /* pixels */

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
    PITCH_OF_LINES,
    PITCH_OF_SIGNS, /* which may have strokes at a half of it too */
    PITCH_KINDS
} pitch_kind;

/* How like themselves some profiles of one length are at each lag. Its owner frees the sums. */
typedef struct {
    int32_t length, lags;
    float *sums;
} likeness;

bool likeness_create(likeness *alike, int32_t length);
void add_likeness(const likeness *alike, const profile *along);

/* The spacing at which they repeat, roughly. */
comb find_pitch(const likeness *alike, pitch_kind kind);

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
