/* The ways to split a text into rows, and a row into cells. None knows what a cell means. */
#ifndef MAZE_TYPED_SPLIT_H
#define MAZE_TYPED_SPLIT_H

#include "core/text.h"

/* From the most particular to the one that takes any text. */
typedef enum {
    IN_BRACKETS, /* a row is an innermost list, on however many lines */
    BY_COMMAS,
    BY_SEMICOLONS,
    BY_TABS,
    BY_BLANKS,
    IN_QUOTES, /* a row is a string, and a cell is a character */
    BY_CHARACTERS,
    SPLITTINGS
} splitting;

static inline bool is_drawn(splitting way)
{
    return way == IN_QUOTES || way == BY_CHARACTERS;
}

static inline bool is_delimited(splitting way)
{
    return way >= BY_COMMAS && way <= BY_TABS;
}

/* What stands in a cell: a character, a whole number that is no digit, or the hash of a word. */
typedef uint32_t sign;
enum { BLANK = ' ', FIRST_WORD = 1 << 24, FIRST_NUMBER = 1 << 28, NUMBER_ZERO = 1 << 29 };

static inline bool is_word(sign each)
{
    return each >= FIRST_WORD && each < FIRST_NUMBER;
}

/* 1.0 and True are the digit 1, NaN is blank, and "start" is S. */
sign sign_of_word(span word);

/* Unrolled, a literal becomes a test of bits, which matters as this is asked of every cell. */
static inline __attribute__((always_inline)) bool sign_is_among(sign each, const char *characters)
{
    bool is_among = false;
#pragma GCC unroll 24
    for (size_t i = 0, count = strlen(characters); i < count; i++)
        is_among |= each == (uint8_t)characters[i];
    return is_among;
}

typedef struct {
    splitting way;
    span rest;
    size_t line; /* from 1 */
    size_t gap;  /* the empty lines before it; in brackets, 2 if it starts another array */
    size_t read; /* cells */
} typed_row;

typedef struct {
    sign looks;
    span text;
} typed_cell;

typedef struct {
    splitting way;
    line_reader lines;
} row_reader;

/* False if the text plainly cannot be split that way. */
bool may_split(splitting way, span text);

bool next_row(row_reader *reader, typed_row *row);
bool next_any_cell(typed_row *row, typed_cell *cell);

/* Most cells of most mazes are a plain character, and each is visited several times. */
static inline bool next_cell(typed_row *row, typed_cell *cell)
{
    const uint8_t first = is_drawn(row->way) && row->rest.length ? (uint8_t)row->rest.at[0] : 0;
    if (first < ' ' || first > INT8_MAX || first == '\\') return next_any_cell(row, cell);
    *cell = (typed_cell){first, {row->rest.at++, 1}};
    row->rest.length--, row->read++;
    return true;
}

#endif
