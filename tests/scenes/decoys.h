/* Pictures that hold no maze, and the clutter round those that do. */
#ifndef TESTS_SCENES_DECOYS_H
#define TESTS_SCENES_DECOYS_H

#include "paint.h"

/* Text, a table, a chart, a diagram, a pattern or something like a photo, filling `box`. */
void draw_decoy(image *page, rng *random, rect box, rgba ink);

/* In drawings.c: strokes, icons, sprites, a street map, real text or a grid of digits. */
void draw_simple_picture(image *page, rng *random, rect box, rgba ink);

/* Titles, drawings and borders; or a window's frame and buttons. They keep clear of `maze`. */
void draw_worksheet(image *page, rng *random, rect maze, double corridor, rgba ink);
void draw_window(image *page, rng *random, rect maze, rgba ink);

/* In surrounds.c. The last two cover the whole page. */
void draw_axes(image *page, rng *random, rect maze, bool has_frame);
void draw_loud_frame(image *page, rng *random, rect maze, rgba paper);
void draw_pale_illustration(image *page, rng *random, rgba paper);

#endif
