/* What the signs of a grid mean. The grid may be typed text, or the cells of a picture grouped by
 * their looks. Common signs are wall or floor, rare ones are ends, and a chain is a drawn route. */
#ifndef MAZE_SIGNS_H
#define MAZE_SIGNS_H

#include "core/numbers.h"

enum {
    MOST_SIGNS = 64,
    MOST_COMMON_SIGNS = 6, /* that are tried as walls; any others are floor */
    MOST_OF_RARE_SIGN = 3, /* cells */
    MOST_MEANINGS = 4,
};

typedef struct {
    int32_t columns, rows;
    uint8_t *signs;        /* row by row, each less than MOST_SIGNS */
    uint64_t white, black; /* a bit for each sign that is a plain cell of that colour */
} sign_grid;

typedef enum { SIGN_FLOOR, SIGN_WALL, SIGN_TRAIL, SIGN_END } sign_role;

typedef struct {
    sign_role of[MOST_SIGNS];
    uint8_t usual_floor, usual_wall;
    double
        merit; /* grows with the walls that one connected floor runs along, and its longest way */
} sign_meaning;

/* Starts zeroed. The likeliest come first. */
typedef struct {
    sign_meaning items[MOST_MEANINGS];
    size_t count;
} meaning_list;

/* Lists the ways to read the signs that make most of a maze. Returns false when out of memory. */
bool guess_meanings(const sign_grid *text, meaning_list *meanings);

#endif
