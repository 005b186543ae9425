/* What `solve --into` has to do: each picture or page, and the name of its answer. */
#ifndef CLI_SOLVE_ITEMS_H
#define CLI_SOLVE_ITEMS_H

#include "cli/input/pages.h"

typedef struct {
    char *input, *output;
    input_page page;
    bool is_of_several; /* pages of one file, which follow each other */
    bool is_uncounted;  /* its pages could not be counted, and trying again will say why */
} solve_item;

/* Starts zeroed. */
typedef struct {
    solve_item *items;
    size_t count, capacity;
} item_list;

/* From the operands, of which a folder stands for the pictures in it. No two outputs are the same,
 * and none is an input. Release the list even if this fails. */
mazeimg_status list_items(invocation *call, const char *folder, mazeimg_format format,
                          item_list *list);
void items_release(item_list *list);

#endif
