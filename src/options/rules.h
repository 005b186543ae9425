/* The options that are more than a field, and what options mean for each other. */
#ifndef OPTIONS_RULES_H
#define OPTIONS_RULES_H

#include "options/types.h"

option_setter set_phases, set_config, set_fit, set_paper;

/* Once every value has been read. */
mazeimg_status apply_rules(mazeimg_context *context, mazeimg_settings *settings);

#endif
