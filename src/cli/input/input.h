/* Loads what a command reads: a picture or a maze file, or a page of a document by its converter.
 */
#ifndef CLI_INPUT_INPUT_H
#define CLI_INPUT_INPUT_H

#include "cli/invocation.h"

/* 1 for anything that has no pages. */
mazeimg_status count_pages(invocation *call, const char *path, uint32_t *count);

/* The pages that --page leaves of a file, counted from 1. */
mazeimg_status choose_pages(invocation *call, const char *path, uint32_t *first, uint32_t *last,
                            uint32_t *count);

/* `maze` is NULL where only a picture will do. The result that does not apply is left NULL. */
mazeimg_status load_page(invocation *call, const char *path, uint32_t page,
                         mazeimg_picture **picture, mazeimg_maze **maze);

/* The page that --page names, or else the first, with a warning if there are more. */
mazeimg_status load_input(invocation *call, const char *path, mazeimg_picture **picture,
                          mazeimg_maze **maze);

#endif
