/* The files that one maze is written to, with their answers. */
#ifndef CLI_COMMANDS_TARGETS_H
#define CLI_COMMANDS_TARGETS_H

#include "cli/invocation.h"

typedef struct {
    char *path;
    mazeimg_format format;
    bool solved;
} target;

/* Starts zeroed. */
typedef struct {
    target *items;
    size_t count;
} target_list;

/* Adds the path, and NAME-solved.EXT if --answer asks for it and the format can show a route. */
mazeimg_status add_target(invocation *call, target_list *targets, const char *path,
                          mazeimg_format format);

/* Adds each operand from `first` on, or else standard output. */
mazeimg_status add_named_targets(invocation *call, target_list *targets, size_t first,
                                 mazeimg_format streamed);

/* Refuses targets that are each other, and those that check_output does. */
mazeimg_status check_targets(invocation *call, const target_list *targets, const char *input);

mazeimg_status write_targets(invocation *call, const target_list *targets, const mazeimg_maze *maze,
                             const mazeimg_style *style);

/* Also prints the maze's description, and a summary that starts with `deed`. */
mazeimg_status write_and_report(invocation *call, const target_list *targets,
                                const mazeimg_maze *maze, const mazeimg_style *style,
                                const char *deed);

/* The paths between commas, cut short if there is no room. */
const char *list_targets(const target_list *targets, char *text, size_t capacity);
void targets_release(target_list *targets);

#endif
