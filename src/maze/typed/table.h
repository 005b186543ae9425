/* Finds the rows of a grid in a text, among titles, headers and notes. */
#ifndef MAZE_TYPED_TABLE_H
#define MAZE_TYPED_TABLE_H

#include "maze/typed/split.h"

typedef struct {
    typed_row cells;
    size_t width; /* up to its last cell that is not blank */
    bool starts_block;
} table_row;

/* Starts zeroed; its owner frees `rows`. They point into the text. */
typedef struct {
    splitting way;
    table_row *rows;
    size_t count, capacity; /* no rows if the text has no grid */
    size_t width;           /* of the widest */
    size_t index_columns;   /* that number the rows */
    size_t split_line;      /* unless 0, where something parts the rows from more of their like */
    bool is_map;            /* a MovingAI map */
} typed_table;

/* Returns false when out of memory. */
bool find_table(span text, typed_table *table);

bool add_table_row(typed_table *table, table_row row);

/* Whether its rows are rather those of a maze file, whose first digits have a west wall. */
bool is_hexadecimal(const typed_table *table);

#endif
