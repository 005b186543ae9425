/* The A-Maze-ing config file: KEY=VALUE lines and # comments. */
#ifndef MAZE_FILE_CONFIG_H
#define MAZE_FILE_CONFIG_H

#include "core/text.h"

/* Puts the file and line before a failure's message if `p` is the config's own entry or exit. Both
 * may be NULL. Returns `status`. */
mazeimg_status blame_config_point(mazeimg_context *context, mazeimg_status status,
                                  const mazeimg_config *config, const point *p);

#endif
