#include "cli/invocation.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/paths.h"

enum { EXIT_DONE = 0, EXIT_ANSWER_IS_NO = 1, EXIT_USAGE = 2, EXIT_INPUT = 3, EXIT_OUTPUT = 4 };

const char *option_text(const invocation *call, const char *name)
{
    for (size_t i = 0; i < call->given_count; i++)
        if (strcmp(call->given[i].option->name, name) == 0) return call->given[i].text;
    return NULL;
}

mazeimg_status read_own(const invocation *call, const char *name, int64_t *value)
{
    const char *text = option_text(call, name);
    return text ? mazeimg_option_read(call->context, find_option(call->command, name), text, value)
                : MAZEIMG_OK;
}

void set_error(invocation *call, const char *format, ...)
{
    char error[ERROR_CAPACITY]; /* the arguments may quote the old one */
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error, sizeof error, format, arguments);
    va_end(arguments);
    memcpy(call->error, error, strlen(error) + 1);
}

mazeimg_status blame_input(invocation *call, mazeimg_status status, const char *path)
{
    if (status != MAZEIMG_OK)
        set_error(call, "%s: %s", strcmp(path, "-") == 0 ? "standard input" : path,
                  mazeimg_context_message(call->context));
    return status;
}

mazeimg_status cannot_make_folder(invocation *call, const char *path)
{
    set_error(call, "%s: the folder cannot be made: %s", path, strerror(errno));
    return MAZEIMG_CANNOT_WRITE;
}

mazeimg_status cannot_write(invocation *call, const char *path)
{
    if (errno == ENOMEM) return memory_error(call);
    set_error(call, "%s: cannot be written: %s", path, why_not_written(errno));
    return MAZEIMG_CANNOT_WRITE;
}

static void spell_for_command(void *user, mazeimg_term term, const char *name, const char *value,
                              char *text, size_t capacity)
{
    (void)user;
    if (term == MAZEIMG_TERM_ACTION)
        snprintf(text, capacity, "'mazeimg %s'", name);
    else if (term == MAZEIMG_TERM_SOURCE)
        snprintf(text, capacity, "(%s)", name);
    else
        snprintf(text, capacity, "%s--%s%s%s", term == MAZEIMG_TERM_NEXT_OPTION ? " " : "", name,
                 value ? " " : "", value ? value : "");
}

mazeimg_status prepare_context(const invocation *call, mazeimg_context *context)
{
    int64_t pixels = 0, cells = 0;
    mazeimg_context_on_spelling(context, spell_for_command, NULL);
    if (read_own(call, "max-pixels", &pixels) || read_own(call, "max-cells", &cells))
        return MAZEIMG_BAD_ARGUMENT;
    if (pixels) mazeimg_context_set_max_pixels(context, (uint64_t)pixels);
    if (cells) mazeimg_context_set_max_cells(context, (uint64_t)cells);
    mazeimg_context_set_author(context, call->command->name);
    mazeimg_context_set_backups(context, call->command->replaces_mazes
                                             ? MAZEIMG_BACKUPS_ALL_BUT_MAZES
                                             : MAZEIMG_BACKUPS_ALL);
    return MAZEIMG_OK;
}

const char *error_message(const invocation *call)
{
    return call->error[0] ? call->error : mazeimg_context_message(call->context);
}

int exit_code(mazeimg_status status)
{
    switch (status) {
    case MAZEIMG_OK: return EXIT_DONE;
    case MAZEIMG_NO_ROUTE:
    case MAZEIMG_NO_ENDS:
    case MAZEIMG_NO_MAZE:
    case MAZEIMG_EXHAUSTED: return EXIT_ANSWER_IS_NO;
    case MAZEIMG_BAD_ARGUMENT: return EXIT_USAGE;
    case MAZEIMG_BAD_INPUT:
    case MAZEIMG_TOO_LARGE: return EXIT_INPUT;
    default: return EXIT_OUTPUT;
    }
}

void raise_exit_code(invocation *call, mazeimg_status status)
{
    if (exit_code(status) > call->least_exit_code) call->least_exit_code = exit_code(status);
}

void forget_findings(invocation *call)
{
    call->error[0] = '\0';
    call->candidate_count = 0;
    while (call->warnings) {
        warning *first = call->warnings;
        call->warnings = first->next;
        free(first);
    }
}

void invocation_release(invocation *call)
{
    forget_findings(call);
    mazeimg_context_free(call->context);
    free(call->operands);
    free(call->given);
    mazeimg_settings_free(call->settings);
}
