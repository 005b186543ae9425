#ifndef CLI_OPTIONS_HELP_H
#define CLI_OPTIONS_HELP_H

#include "cli/options/options.h"

void print_overview(const command *const *commands);
void print_command_help(const command *chosen);

#endif
