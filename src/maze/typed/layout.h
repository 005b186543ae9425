/* From a table's cells to square blocks. A drawing is often wider than its blocks: between the
 * posts of line art, or with each block typed twice or followed by a space. */
#ifndef MAZE_TYPED_LAYOUT_H
#define MAZE_TYPED_LAYOUT_H

#include "maze/typed/table.h"

/* Starts zeroed. It does not depend on which signs are
 * walls, so a point is the same block whatever they are. */
typedef struct {
    typed_table table;
    uint8_t *columns; /* what is known of each of the table's */
    size_t width, height;
    bool is_line_art;
    bool is_underscored;    /* a row of text is a row of cells and the row of walls below them */
    bool starts_with_walls; /* of such a drawing, whose first row has no cells */
    sign post;              /* that line art has at its corners */
} typed_layout;

/* The text has a table. Fails with BAD_INPUT for rows that do not fit together, or with TOO_LARGE.
 * Release the layout even then. */
mazeimg_status lay_out(mazeimg_context *context, span text, typed_layout *layout);
void layout_release(typed_layout *layout);

/* A cell, or the part of it that falls in one block. */
typedef struct {
    typed_cell cell;
    point block;
    size_t line, column; /* from 1 */
    bool is_under;       /* it is the lower half of a cell */
    bool is_middle;      /* of the cells in its block */
    bool is_on_post;
} placed_cell;

/* Visits them in the order of the text. A short row ends in blanks that have no text. */
typedef void cell_visitor(void *user, const placed_cell *placed);
void visit_cells(const typed_layout *layout, cell_visitor *visit, void *user);

#endif
