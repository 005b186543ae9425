/* One page of a book: its heading, its numbered mazes and its own number. */
#ifndef RENDER_WRITE_BOOK_PAGE_H
#define RENDER_WRITE_BOOK_PAGE_H

#include "render/write/pdf.h"

/* What all the pages of puzzles, or all those of answers, have in common. */
typedef struct {
    mazeimg_style style; /* of each maze */
    const char *heading; /* or NULL */
    size_t per_page;
    double gutter; /* millimetres */
    bool shows_routes;
} book_part;

/* How many columns so many mazes stand in on an upright page; 0 if no page holds that many. */
size_t columns_of(int32_t per_page);

/* The room for each maze, if no type is smaller than this. */
position room_of_maze(const book_part *part, double least_type);

/* Draws the open page. `first` is the number of its first maze, and `folio` its own. */
mazeimg_status print_page(pdf_file *pdf, const book_part *part, const maze *const *mazes,
                          size_t count, uint64_t first, uint64_t folio);

#endif
