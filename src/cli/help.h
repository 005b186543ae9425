#ifndef CLI_HELP_H
#define CLI_HELP_H

#include "cli/options.h"

void print_overview(void);
void print_command_help(const command *chosen);

#endif
