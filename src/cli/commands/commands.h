/* The one table of commands. Each is a file of this folder. */
#ifndef CLI_COMMANDS_COMMANDS_H
#define CLI_COMMANDS_COMMANDS_H

#include "cli/options/options.h"

extern const command solve_command, generate_command, render_command, check_command,
    extract_command, animate_command, batch_command, grade_command, book_command, play_command;

/* Ends with NULL. */
extern const command *const commands[];

#endif
