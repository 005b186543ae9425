/* Turns the options that say which mazes a batch or a book has into the library's struct. */
#ifndef CLI_OPTIONS_CHOICE_H
#define CLI_OPTIONS_CHOICE_H

#include "cli/options/recipe.h"

enum { LONGEST_LIST = 32 };

/* The options, and what their pointers refer to. Starts zeroed. */
typedef struct {
    mazeimg_batch_options options;
    mazeimg_grid grids[LONGEST_LIST];
    mazeimg_generator generators[LONGEST_LIST];
    uint64_t *excluded; /* each maze's hash, then its layout_hash */
} choice_request;

/* Also reads the recipe, which is the first maze's. Release both
 * even if this fails. */
mazeimg_status read_choice_of_mazes(invocation *call, choice_request *choice,
                                    recipe_request *first);
void choice_release(choice_request *choice);

#endif
