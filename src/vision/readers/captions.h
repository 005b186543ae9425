/* Tells a grid's board from what is written round it. */
#ifndef VISION_READERS_CAPTIONS_H
#define VISION_READERS_CAPTIONS_H

#include "maze/signs.h"

/* The commonest sign on the grid's rim. */
uint8_t paper_sign(const sign_grid *text);

typedef struct {
    const sign_grid *text;
    const bool *is_patterned; /* for each sign, as a letter is */
    uint8_t paper;
    bool is_usual[MOST_SIGNS];
    bool is_text; /* or sprites: then bars of plain colour are no part of the maze either */
    rect board;   /* what is left once margins, captions and line numbers are cut off */
} page_layout;

/* Fills in all but the first two fields. */
void lay_out_page(page_layout *all);

/* A letter that stands alone beside the board may be an end. */
bool is_in_caption(const page_layout *all, point p);

#endif
