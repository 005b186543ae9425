/* Lettering, in the one font that is built in. Text is UTF-8, and sizes are those of the em. */
#ifndef IMAGE_TYPE_H
#define IMAGE_TYPE_H

#include "core/context.h"
#include "core/numbers.h"

enum { LONGEST_TEXT = 200, LARGEST_TYPE = 1000 }; /* characters; pixels */

#define CAPITAL_HEIGHT 0.73 /* ems */

/* Fails with BAD_ARGUMENT, naming the character, unless all of the text can be set. `role` is what
 * the message calls it. The rest takes only text that has passed. */
mazeimg_status check_lettering(mazeimg_context *context, const char *text, const char *role);

/* In ems. */
double text_width(const char *text);

typedef struct {
    const char *text;
    position at; /* the left end of its baseline */
    double size;
} caption;

/* Outlines start with a move, are made of lines and quadratic curves, and are filled by the
 * non-zero rule. `control` is NULL unless the piece is curved. */
typedef struct {
    void (*move)(void *user, position to);
    void (*draw)(void *user, const position *control, position to);
    void *user;
} outline_pen;

void trace_caption(const caption *words, const outline_pen *pen);

/* Tells how much of each pixel that the letters touch is covered, up to 255. */
typedef void cover_taker(void *user, point pixel, uint8_t cover);
bool cover_caption(const caption *words, cover_taker *take, void *user);

#endif
