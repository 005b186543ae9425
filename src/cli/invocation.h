/* One run of the program: its parsed command line, and what it has to report. */
#ifndef CLI_INVOCATION_H
#define CLI_INVOCATION_H

#include "cli/options.h"

enum { ERROR_CAPACITY = 4096, MOST_SUGGESTED_ENDS = 32 };

typedef struct warning {
    struct warning *next;
    const char *code;
    char message[];
} warning;

typedef struct invocation {
    const command *command;
    /* The last value of each option, "" for a switch that is on, NULL if it was not given. */
    const char *values[OPTION_COUNT];
    const char **operands, **vias;
    size_t operand_count, via_count;
    mazeimg_context *context;
    warning *warnings, **last_warning;
    mazeimg_point candidates[MOST_SUGGESTED_ENDS]; /* for the JSON of a no_ends error */
    size_t candidate_count;
    bool lost_warnings;         /* for want of memory */
    bool answer_is_no;          /* exit 1, though nothing failed */
    char error[ERROR_CAPACITY]; /* empty: the context has the message */
} invocation;

static inline bool has_option(const invocation *call, option_id id)
{
    return call->values[id] != NULL;
}

/* `words` are those after the program's name. Notes --json even if it fails before that word. */
mazeimg_status parse_command_line(invocation *call, size_t count, char *const *words);
void invocation_release(invocation *call);

#endif
