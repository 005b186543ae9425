/* Reading a picture for a command, and --explain. */
#ifndef CLI_INPUT_EXPLAIN_H
#define CLI_INPUT_EXPLAIN_H

#include "cli/invocation.h"

/* Also notes the candidate ends for a report of failure, and writes the explanation if one is asked
 * for. `output` may be NULL. Free the reading even if this fails. */
mazeimg_status read_and_explain(invocation *call, const mazeimg_picture *picture, const char *input,
                                const char *output, mazeimg_reading **reading);

#endif
