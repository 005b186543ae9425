/* One run of the program: its parsed command line, and what it has to report. */
#ifndef CLI_INVOCATION_H
#define CLI_INVOCATION_H

#include "cli/options/options.h"

enum { ERROR_CAPACITY = 4096, MOST_SUGGESTED_ENDS = 32 };

typedef struct warning {
    struct warning *next;
    const char *code;
    char message[];
} warning;

typedef struct {
    option_id id;
    const char *text;
} given_value;

typedef struct invocation {
    const command *command;
    /* The last value of each option, "" for a switch that is on, NULL if it was not given. */
    const char *values[OPTION_COUNT];
    const char **operands;
    given_value *repeats; /* every value of the options that may be repeated, in order */
    size_t operand_count, repeat_count;
    mazeimg_context *context;
    warning *warnings, **last_warning;
    mazeimg_point candidates[MOST_SUGGESTED_ENDS]; /* for the JSON of a no_ends error */
    size_t candidate_count;
    bool lost_warnings;         /* for want of memory */
    bool holds_warnings;        /* they are kept for a summary, and not printed */
    int least_exit_code;        /* though the command as a whole did not fail */
    char error[ERROR_CAPACITY]; /* empty: the context has the message */
} invocation;

static inline bool has_option(const invocation *call, option_id id)
{
    return call->values[id] != NULL;
}

/* Records why the command failed, for report_failure. */
void set_error(invocation *call, const char *format, ...) PRINTF_LIKE(2, 3);

/* A macro, so that static analysis sees the result. */
#define USAGE_ERROR(call, ...) (set_error(call, __VA_ARGS__), MAZEIMG_BAD_ARGUMENT)

static inline mazeimg_status memory_error(invocation *call)
{
    set_error(call, "out of memory");
    return MAZEIMG_NO_MEMORY;
}

/* Names the input in a failure of the library that does not name it. Returns `status`. */
mazeimg_status blame_input(invocation *call, mazeimg_status status, const char *path);

/* With the cause in errno. */
mazeimg_status cannot_make_folder(invocation *call, const char *path);
mazeimg_status cannot_write(invocation *call, const char *path);

/* Sets the rule for what the command replaces, on each context that writes for it. */
void protect_files(const invocation *call, mazeimg_context *context);

const char *error_message(const invocation *call);

int exit_code(mazeimg_status status);
void raise_exit_code(invocation *call, mazeimg_status status);

/* The error, its candidates and the warnings, before another input is tried. */
void forget_findings(invocation *call);
void invocation_release(invocation *call);

#endif
