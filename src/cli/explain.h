/* --explain, for each command that reads a picture. */
#ifndef CLI_EXPLAIN_H
#define CLI_EXPLAIN_H

#include "cli/invocation.h"

/* Writes the explanation if one was asked for. Call it before solving, so that it is there when
 * that fails. `output` is the command's own, and may be NULL. */
mazeimg_status explain_picture(invocation *call, const mazeimg_picture *picture,
                               const mazeimg_solve_options *search, const char *input,
                               const char *output);

#endif
