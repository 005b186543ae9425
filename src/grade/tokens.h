/* The directions and numbers in a text of moves, before it is known which grid they are for. */
#ifndef GRADE_TOKENS_H
#define GRADE_TOKENS_H

#include "core/array.h"
#include "core/text.h"

/* The first four kinds are the sides of a square. */
enum { GOES_IN = SQUARE_SIDES, GOES_CLOCKWISE, GOES_ANTICLOCKWISE, GOES_OUT, NUMBER };

/* What stands between a token and the one before it. */
typedef enum { BY_NOTHING, BY_BLANKS, BY_SIGNS } parting;

typedef struct {
    unsigned kind;
    parting parted;
    span text;
} token;

/* Starts zeroed. */
typedef struct {
    token *items;
    size_t count, capacity;
    size_t directions; /* those that are no number */
} token_list;

/* Fails with BAD_INPUT for a word that is no move. Free the items even then. */
mazeimg_status list_tokens(mazeimg_context *context, const char *text, token_list *tokens);

#endif
