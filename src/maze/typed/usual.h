/* What people usually mean by a sign. */
#ifndef MAZE_TYPED_USUAL_H
#define MAZE_TYPED_USUAL_H

#include "maze/typed/split.h"

enum {
    FIRST_BOX_DRAWING = 0x2500,
    FIRST_BLOCK = 0x2580,
    LIGHT_SHADE = 0x2591,
    LAST_BLOCK = 0x25A0
};

static inline bool is_start_letter(sign each)
{
    return sign_is_among(each, "SsA");
}

static inline bool is_end_letter(sign each)
{
    return sign_is_among(each, "SsAEeBGgF");
}

/* Beyond ASCII: a middle dot, a bullet, a light shade and a white square. */
static inline bool is_usual_floor(sign each)
{
    return each == BLANK || each == '.' || each == '0' || each == 0xB7 || each == 0x2022 ||
           each == LIGHT_SHADE || each == 0x2B1C;
}

/* Beyond ASCII: box drawing, blocks and a black square. */
static inline bool is_usual_wall(sign each)
{
    return each == '#' || each == '1' || each == 'X' || each == 'x' || each == 0x2B1B ||
           (each >= FIRST_BOX_DRAWING && each <= LAST_BLOCK && each != LIGHT_SHADE);
}

/* A level line of line art. Beyond ASCII: light, heavy, dashed and double. */
static inline bool is_dash(sign each)
{
    return each == '-' || each == '_' || each == '=' || each == 0x2500 || each == 0x2501 ||
           each == 0x254C || each == 0x2550;
}

/* An upright or a corner. */
static inline bool is_post(sign each)
{
    return each == '|' || each == '+' ||
           (each >= FIRST_BOX_DRAWING && each < FIRST_BLOCK && !is_dash(each));
}

#endif
