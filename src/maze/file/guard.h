/* Keeps an output from destroying what someone would miss. The checks fail with BAD_ARGUMENT. */
#ifndef MAZE_FILE_GUARD_H
#define MAZE_FILE_GUARD_H

#include "core/files.h"

/* A config and a maze file are often both NAME.txt, and easily mixed up. */
mazeimg_status check_not_a_config(mazeimg_context *context, const char *path);

/* A path that a config names must be free or hold a maze file, as the config may be a stranger's.
 */
mazeimg_status check_output_file(mazeimg_context *context, const char *path);

/* Every output is written through this, which keeps what it replaces as the context asks. */
mazeimg_status write_output(mazeimg_context *context, destination to, sink_writer *writer,
                            const void *subject);

/* Whether its outer wall is closed all round. */
bool is_bordered(const mazeimg_maze *board);

#endif
