/* Finds the stretches of a picture's rows that repeat earlier ones. */
#ifndef IMAGE_ENCODE_MATCHES_H
#define IMAGE_ENCODE_MATCHES_H

#include "core/source.h"

enum { LONGEST_MATCH = 258 };

typedef struct {
    size_t at;
    uint32_t length, distance; /* back to the bytes that it repeats */
} match;

/* Starts zeroed. */
typedef struct {
    match *items;
    size_t count, capacity;
} match_list;

/* Lists them in order. Each row has `pitch` bytes. */
bool find_matches(match_list *matches, bytes rows, size_t pitch);

#endif
