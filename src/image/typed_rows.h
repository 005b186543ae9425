/* One line of a typed maze, as blocks. */
#ifndef IMAGE_TYPED_ROWS_H
#define IMAGE_TYPED_ROWS_H

#include "core/text.h"

typedef enum { OF_DIGITS, OF_ART, TYPINGS } typing;

typedef enum {
    SIGN_BLANK,
    SIGN_FLOOR,
    SIGN_WALL,
    SIGN_POST, /* a corner or an upright of line art, which marks a column of walls */
    SIGN_STAR, /* a wall if the maze has no other, and otherwise a route that is drawn in */
    SIGN_START,
    SIGN_END,
    SIGN_STRANGE,
    NO_SIGN, /* the line has ended */
} sign;

typedef struct {
    typing way;
    span rest;
    span last;      /* the text of the sign last read */
    bool is_listed; /* its digits stand between commas, blanks or the like */
} row_reader;

row_reader begin_row(typing way, span line);
sign next_sign(row_reader *row);

#endif
