/* How good a maze a survey has found. `missing` is how many of its ends were not given. */
#ifndef VISION_SCORE_H
#define VISION_SCORE_H

#include "vision/survey.h"

/* For comparing outlines round the same ink: leaving its gaps aside, and with them. */
double survey_substance(const survey *result);
double survey_score(const survey *result, int32_t corridor);

/* For comparing readings of one picture. 0: it is no maze. */
double reading_score(const survey *seen, int32_t corridor, size_t missing);

/* One gap, and nothing yet for the other end; and what such a score becomes if it has a centre. */
bool has_lone_gap(const survey *seen, size_t missing);
double score_with_centre(double score);

/* Well formed, with next to no floor cut off; or so ill formed that a user should check the route.
 */
bool is_sound(const survey *seen);
bool is_doubtful(const survey *seen);

#endif
