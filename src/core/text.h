/* Text files as people save and type them. */
#ifndef CORE_TEXT_H
#define CORE_TEXT_H

#include <string.h>

#include "core/source.h"

/* A stretch of characters that belong to someone else. */
typedef struct {
    const char *at;
    size_t length;
} span;

/* The arguments for "%.*s" that show the start of a span in a message. */
#define SHOWN(text) (int)min_size((text).length, 60), (text).at

/* Text is UTF-8, or UTF-16 if a byte order mark says so. Leaves it as UTF-8 with no mark, or fails
 * with BAD_INPUT. */
mazeimg_status decode_text(mazeimg_context *context, byte_list *content);

bool starts_as_text(const source *input);

/* Reads and decodes the rest, as far as a maze within the limit could need. */
mazeimg_status read_maze_text(mazeimg_context *context, source *input);

typedef struct {
    span rest;
    size_t number; /* of the line last read, from 1 */
} line_reader;

/* Lines end in LF, CRLF or CR. The second gives the line trimmed. */
bool next_whole_line(line_reader *lines, span *line);
bool next_line(line_reader *lines, span *line);

static inline span source_text(const source *input)
{
    return (span){(const char *)input->content.items, input->content.count};
}

span span_after(span text, size_t count);

/* The index of the first of any of `characters`; the length if there is none. */
size_t span_find(span text, const char *characters);

/* The bytes that a blank at the start takes up, no-break and invisible ones included; else 0. */
size_t blank_length(span text);
span trim(span text);

/* The text before a '#', trimmed. */
span without_comment(span text);

/* If the text starts with a straight or curly quote that is closed, splits it there. */
bool split_quoted(span text, span *inside, span *after);

/* Without a pair of quotes round all of it. */
span unquote(span text);

/* In any letter case. */
bool span_is(span text, const char *word);

/* Whether it is one of `words`, which stand between bars, in any letter case. */
bool span_among(span text, const char *words);

/* A whole number with an optional sign; one too large for int32_t comes as the nearest that fits.
 */
bool parse_whole(span text, int32_t *value);

/* Digits with an optional point and exponent, whatever the caller's locale. */
bool parse_number(span text, double *value);

/* In millimetres. The unit is "mm" or "in". */
bool parse_length(span number, span unit, double *length);

/* "x,y", "(x, y)", "[x, y]", "x;y" or "x y". */
bool parse_pair(span text, point *pair);

#endif
