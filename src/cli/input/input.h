/* Loads what a command reads: a picture or a maze file, or a page of a document by its converter.
 */
#ifndef CLI_INPUT_INPUT_H
#define CLI_INPUT_INPUT_H

#include "cli/input/pages.h"

/* `maze` is NULL where only a picture will do. The result that does not apply is left NULL. */
mazeimg_status load_page(invocation *call, const char *path, const input_page *page,
                         mazeimg_picture **picture, mazeimg_maze **maze);

/* The page that --page names, or else the first, with a warning if there are more. */
mazeimg_status load_input(invocation *call, const char *path, mazeimg_picture **picture,
                          mazeimg_maze **maze);

#endif
