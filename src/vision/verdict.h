/* Chooses among the best readings, by what their routes show and their scores cannot. */
#ifndef VISION_VERDICT_H
#define VISION_VERDICT_H

#include "vision/reading.h"

enum { MOST_READINGS = 8 };

/* `best` is in order of falling score, and the first has one. */
bool reach_verdict(const reading_input *input, reading best[MOST_READINGS], reading **winner);

#endif
