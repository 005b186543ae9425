/* Which part of the board is on the screen, and how large.
 *
 * A character is about twice as tall as it is wide, so lengths are in dots: a column across, and
 * half a row down. */
#ifndef VIEWER_VIEW_H
#define VIEWER_VIEW_H

#include "core/numbers.h"

enum { STATUS_ROWS = 5, ZOOM_LEVELS = 5 };

typedef struct {
    point screen;    /* columns and rows */
    bool has_halves; /* whether a character can show two colours, one above the other */
    point squares;   /* the board's size */
    int32_t zoom;    /* from 0 */
    point offset;    /* of the screen's corner from the board's; negative round a small board */
} board_view;

/* The columns and rows that the board has to itself. */
point view_area(const board_view *view);

/* The dots that a square takes. */
point square_dots(const board_view *view);

/* The square that a dot of the screen shows, which may be off the board. */
point square_under(const board_view *view, point dot);

/* The screen's dot at a square's top left, which may be off the screen. */
point dot_of_square(const board_view *view, point square);

/* Takes the closest zoom that shows a whole board of this size, or else the furthest. */
void view_fit(board_view *view, point squares);

/* Zooms in or out, keeping `anchor` where it is on the screen if the edges allow it. */
void view_zoom(board_view *view, int32_t change, point anchor);
void view_pan(board_view *view, point dots);

/* Pans as little as brings a square on screen. */
void view_reveal(board_view *view, point square);

/* The nearest square to this one that is on the board and wholly on screen. */
point nearest_in_view(const board_view *view, point square);

#endif
