/* Whether a drawing has been drawn with enough pixels for its finest maze. */
#ifndef CLI_INPUT_DETAIL_H
#define CLI_INPUT_DETAIL_H

#include "mazeimg.h"

/* How many times larger it should be drawn: exactly 1 if it will do. Returns false when out of
 * memory. */
bool find_enlargement(const mazeimg_picture *picture, double *enlargement);

#endif
