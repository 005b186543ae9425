/* Lettering, in the one font that is built in. Text is UTF-8, and sizes are those of the em. */
#ifndef IMAGE_TYPE_H
#define IMAGE_TYPE_H

#include <string.h>

#include "core/context.h"
#include "core/numbers.h"

enum { LONGEST_TEXT = 200, LARGEST_TYPE = 1000 }; /* characters; pixels */

#define CAPITAL_HEIGHT 0.73 /* ems */

/* Fails with BAD_ARGUMENT, naming the character, unless all of the text can be set or is invisible.
 * `role` is what the message calls it. The rest takes only text that has passed. */
mazeimg_status check_lettering(mazeimg_context *context, const char *text, const char *role);

/* In ems. */
double text_width(const char *text);
double words_width(const char *text, size_t length);

/* Such as a variation selector or a zero-width joiner. Setting skips them. */
bool is_invisible(uint32_t character);

/* Whether it is NULL, or has only those and spaces. */
bool is_blank(const char *text);

typedef struct {
    const char *text;
    position at; /* the left end of its baseline */
    double size;
    size_t length; /* of the text, in bytes */
} caption;

static inline caption caption_of(const char *text, position at, double size)
{
    return (caption){text, at, size, strlen(text)};
}

/* Breaks text into lines of at most `width` ems, at spaces where it can. Returns how many there
 * are, and sets the text of the first `capacity`. */
size_t break_lines(const char *text, double width, caption *lines, size_t capacity);

enum { MOST_LINES = 12 };

#define LINE_PITCH 1.25 /* ems */

/* Centred lines. Their places count from the middle of the block's top. */
typedef struct {
    caption lines[MOST_LINES];
    size_t count;
    double height;
} text_block;

/* Sets text that is not blank within `width`: on one line if that has type from `size` down to
 * `least`, and otherwise on several. They are smaller still only if they would be too many. */
text_block set_block(const char *text, double size, double least, double width);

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
