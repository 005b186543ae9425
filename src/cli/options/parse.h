/* From the words of a command line to its command, operands and options' text. */
#ifndef CLI_OPTIONS_PARSE_H
#define CLI_OPTIONS_PARSE_H

#include "cli/invocation.h"

/* `commands` ends with NULL, and `words` are those after the program's name. Notes --json even if
 * it fails before that word. */
mazeimg_status parse_command_line(invocation *call, const command *const *commands, size_t count,
                                  char *const *words);

#endif
