/* What was drawn on a maze's picture, in connected pieces. */
#ifndef GRADE_LINE_INK_H
#define GRADE_LINE_INK_H

#include "grade/line/sheet.h"

#define NO_PIECE UINT32_MAX

enum { LEAST_THRESHOLD = 36 };             /* a contrast that JPEG's noise stays under */
static const double CLEAR_OF_WALLS = 0.25; /* corridors; no smear reaches so far */

/* Starts zeroed. No piece crosses a wall or the maze's outline. */
typedef struct {
    const char *doubt;  /* why ink cannot be told from the rest; or NULL, and the rest is set */
    int threshold;      /* the contrast from which a colour counts as changed */
    int blur;           /* up to this clearance, resizing has smeared the walls over the floor */
    rgba color;         /* the usual one */
    uint32_t *pieces;   /* for each pixel */
    index_list lengths; /* for each piece, the longer side of its box */
} ink_map;

/* Also takes a tint off the sheet's answer. Release the ink even if this fails. */
bool find_ink(sheet *page, ink_map *ink);
void ink_release(ink_map *ink);

#endif
