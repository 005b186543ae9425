/* Which signs of a typed maze are wall, floor and ends. Custom settles most of them. The rest go to
 * the step that reads a picture's cells, and what that leaves in doubt is refused. */
#ifndef MAZE_TYPED_LEGEND_H
#define MAZE_TYPED_LEGEND_H

#include "maze/signs.h"
#include "maze/typed/blocks.h"
#include "maze/typed/layout.h"

typedef struct {
    placed_cell first, last;
    size_t count, on_border; /* blocks */
    block_kind kind;
    bool is_guessed;
} legend_entry;

/* The first sign of every legend is the blank. */
typedef struct {
    sign_grid grid; /* of the entries' indices */
    legend_entry entries[MOST_SIGNS], *end;
} legend;

/* Gives each entry a kind, or fails with BAD_INPUT and leaves some unknown. `walls`, unless NULL,
 * names the signs of the walls, and fails with BAD_ARGUMENT if the maze has none of them. */
mazeimg_status explain_signs(mazeimg_context *context, const typed_layout *layout,
                             const char *walls, legend *signs);

#endif
