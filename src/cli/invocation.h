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
    const option *option;
    const char *text; /* "" for a switch */
} given_value;

typedef struct invocation {
    const command *command;
    const char **operands;
    given_value *given; /* in order; of an option that does not repeat, only the last value */
    size_t operand_count, given_count;
    mazeimg_settings *settings; /* once they are read */
    mazeimg_structs chosen;     /* which they own */
    mazeimg_context *context;
    warning *warnings, **last_warning;
    mazeimg_point candidates[MOST_SUGGESTED_ENDS]; /* for the JSON of a no_ends error */
    size_t candidate_count;
    bool wants_json;            /* known even if the command line is wrong */
    bool lost_warnings;         /* for want of memory */
    bool holds_warnings;        /* they are kept for a summary, and not printed */
    int least_exit_code;        /* though the command as a whole did not fail */
    char error[ERROR_CAPACITY]; /* empty: the context has the message */
} invocation;

/* NULL if it was not given. */
const char *option_text(const invocation *call, const char *name);

static inline bool has_option(const invocation *call, const char *name)
{
    return option_text(call, name) != NULL;
}

/* One of the command's own whole numbers or choices. It is left alone if it was not given. */
mazeimg_status read_own(const invocation *call, const char *name, int64_t *value);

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

/* Gives a context the command's words, its limits and its rule for replacing files. */
mazeimg_status prepare_context(const invocation *call, mazeimg_context *context);

const char *error_message(const invocation *call);

int exit_code(mazeimg_status status);
void raise_exit_code(invocation *call, mazeimg_status status);

/* The error, its candidates and the warnings, before another input is tried. */
void forget_findings(invocation *call);
void invocation_release(invocation *call);

#endif
