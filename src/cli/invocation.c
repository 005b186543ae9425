#include "cli/invocation.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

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

void forget_warnings(invocation *call)
{
    while (call->warnings) {
        warning *first = call->warnings;
        call->warnings = first->next;
        free(first);
    }
}

void invocation_release(invocation *call)
{
    forget_warnings(call);
    mazeimg_context_free(call->context);
    free(call->operands);
    free(call->repeats);
}
