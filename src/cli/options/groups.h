/* Turns whole groups of options into the library's structs. */
#ifndef CLI_OPTIONS_GROUPS_H
#define CLI_OPTIONS_GROUPS_H

#include "cli/invocation.h"

/* The options, and what their pointers refer to. Starts zeroed. */
typedef struct {
    mazeimg_solve_options options;
    mazeimg_point start, end, *via;
    const char **via_text;
    mazeimg_rect crop;
    mazeimg_picture *weights;
    bool may_race; /* set by the caller: --solver may be a list */
    mazeimg_solver solvers[MAZEIMG_MAX_RACERS];
    size_t solver_count;
} search_request;

/* Release the request even if this fails. */
mazeimg_status read_search(invocation *call, search_request *request);
void search_release(search_request *request);

mazeimg_status read_style(invocation *call, mazeimg_style *style);

/* Sets the context's limits. */
mazeimg_status read_limits(invocation *call, mazeimg_context *context);

/* Fails if an option of the group was given, rather than ignore it. */
mazeimg_status refuse_group(invocation *call, option_group group, const char *reason);

/* A picture keeps its own look, and a maze has no pixels to read. */
mazeimg_status refuse_options_of_other_input(invocation *call, bool is_picture);

/* For a command none of whose outputs is a still picture. */
void warn_of_idle_answers(invocation *call);

#endif
