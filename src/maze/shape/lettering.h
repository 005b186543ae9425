/* Text in letters that are bold enough to hold a maze. */
#ifndef MAZE_SHAPE_LETTERING_H
#define MAZE_SHAPE_LETTERING_H

#include "core/plane.h"

enum { TYPE_PIXELS = 96 }; /* across an em */

typedef struct {
    size_t lines;
    bool has_marks; /* such as dots and accents, which stand apart from their letters */
    bool is_tall;
} lettering;

/* Text is one line as the font has it. But if that would be a strip or has marks, text that
 * `fills_page` is broken into lines of tall letters, with the marks set well apart. Release the
 * plane even if this fails. */
bool draw_lettering(plane *ink, const char *text, bool fills_page, lettering *made);

#endif
