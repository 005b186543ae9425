/* Keeps a maze file from replacing what someone would miss. The checks fail with BAD_ARGUMENT. */
#ifndef MAZE_FILE_GUARD_H
#define MAZE_FILE_GUARD_H

#include "core/context.h"

/* A config and a maze file are often both NAME.txt, and easily mixed up. */
mazeimg_status check_not_a_config(mazeimg_context *context, const char *path);

/* A path that a config names must be free or hold a maze file, as the config may be a stranger's.
 */
mazeimg_status check_output_file(mazeimg_context *context, const char *path);

/* Whether the path is NAME.txt, and anything that it holds is no maze file. */
bool may_be_notes(const char *path);

#endif
