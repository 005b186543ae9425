/* Whether an answer still has its maze's walls. */
#ifndef GRADE_LINE_WALLS_H
#define GRADE_LINE_WALLS_H

#include "grade/line/ink.h"

typedef struct {
    size_t all, erased, added;
    uint32_t cell; /* beside the first that was erased or added */
    int contrast;  /* that a wall usually has with its floor */
} wall_survey;

wall_survey survey_walls(const sheet *page, const ink_map *ink);

#endif
