/* Real letters, in the built-in font: words, and the cells of a terminal or an editor. */
#ifndef TESTS_SCENES_LETTERS_H
#define TESTS_SCENES_LETTERS_H

#include "paint.h"

/* `height` is that of its capitals, unless it would then be wider than `widest`. */
void paint_label(brush tool, const char *text, position middle, double height, double widest);

/* Signs beyond ASCII's printable ones. */
enum { SIGN_SQUARE = 1, SIGN_BLOCK, SIGN_COUNT = 128 };

typedef struct {
    position origin, pitch;
    double size, boldness, fullness; /* the em; in pixels; how far wide signs fill their cells */
    float *covers[SIGN_COUNT];       /* of a cell's pixels, for each sign used so far */
} monospace;

monospace random_monospace(rng *random, double cell_width);
void monospace_release(monospace *font);

void type_sign(brush tool, monospace *font, point cell, char sign);
void type_text(brush tool, monospace *font, point cell, const char *text);

/* Random words, numbers and punctuation, in at most `columns` cells. */
void type_words(brush tool, monospace *font, rng *random, point cell, int32_t columns);

#endif
