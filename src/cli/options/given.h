/* Passes the options that were given to the library. */
#ifndef CLI_OPTIONS_GIVEN_H
#define CLI_OPTIONS_GIVEN_H

#include "cli/invocation.h"

/* Sets the invocation's settings, and the structs that they give. */
mazeimg_status read_settings(invocation *call, mazeimg_purpose purpose);

/* Fails if an option of the group was given, rather than ignore it. */
mazeimg_status refuse_group(invocation *call, unsigned group, const char *reason);

/* A picture keeps its own look, unless it was typed. For a maze, which has no pixels to read, it
 * is NULL. */
mazeimg_status refuse_options_of_other_input(invocation *call, const mazeimg_picture *picture);

#endif
