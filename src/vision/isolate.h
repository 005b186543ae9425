/* Tells the maze's own pieces of ink from the titles, frames, arrows and drawings around it. */
#ifndef VISION_ISOLATE_H
#define VISION_ISOLATE_H

#include "vision/survey.h"

/* Surveys the likely sets of pieces and keeps the one that makes the best maze. There must be at
 * least one piece. Adds the work done, in runs and words, to `effort`. Release the survey even if
 * this fails. */
bool isolate_maze(survey *best, const survey_brief *brief, uint64_t *effort);

#endif
