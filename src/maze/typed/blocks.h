/* What a typed maze is read into. */
#ifndef MAZE_TYPED_BLOCKS_H
#define MAZE_TYPED_BLOCKS_H

#include "image/image.h"

/* Only a picture that was loaded and not yet read may have unknown blocks. */
typedef enum { BLOCK_FLOOR, BLOCK_WALL, BLOCK_START, BLOCK_END, BLOCK_UNKNOWN } block_kind;

/* Starts zeroed; its owner releases `blocks`. */
typedef struct {
    image blocks; /* its indices are block kinds */
    bool is_map;  /* so the openings in its border are no exits */
} typed_maze;

#endif
