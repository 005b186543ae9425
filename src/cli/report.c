#include "cli/report.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "cli/text.h"

#define BOLD_RED "\033[1;31m"
#define BOLD_YELLOW "\033[1;33m"
#define PLAIN "\033[0m"

void set_error(invocation *call, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(call->error, sizeof call->error, format, arguments);
    va_end(arguments);
}

mazeimg_status blame_input(invocation *call, mazeimg_status status, const char *path)
{
    if (status != MAZEIMG_OK)
        set_error(call, "%s: %s", strcmp(path, "-") == 0 ? "standard input" : path,
                  mazeimg_context_message(call->context));
    return status;
}

static bool wants_color(void)
{
    const char *no_color = getenv("NO_COLOR"), *terminal = getenv("TERM");
    return isatty(STDERR_FILENO) && !(no_color && *no_color) && terminal &&
           strcmp(terminal, "dumb") != 0;
}

static void print_message(const char *color, const char *label, const char *message)
{
    const bool colored = wants_color();
    fprintf(stderr, "mazeimg: %s%s:%s ", colored ? color : "", label, colored ? PLAIN : "");
    print_for_terminal(stderr, message);
    fputc('\n', stderr);
}

void print_json_points(const char *key, const mazeimg_point *points, size_t count)
{
    printf(", \"%s\": [", key);
    for (size_t i = 0; i < count; i++)
        printf("%s[%d, %d]", i ? ", " : "", points[i].x, points[i].y);
    putchar(']');
}

void report_failure(const invocation *call, mazeimg_status status)
{
    const char *message = call->error[0] ? call->error : mazeimg_context_message(call->context);
    print_message(BOLD_RED, "error", message);
    if (!has_option(call, OPTION_JSON)) return;
    fputs("{\"error\": ", stdout);
    begin_json_notice(status == STATUS_EXHAUSTED ? "exhausted" : mazeimg_status_code(status),
                      message);
    if (status == MAZEIMG_NO_ENDS)
        print_json_points("candidates", call->candidates, call->candidate_count);
    puts("}}");
}

void report_warning(void *user, const char *code, const char *message)
{
    invocation *call = user;
    if (!has_option(call, OPTION_QUIET)) print_message(BOLD_YELLOW, "warning", message);
    if (!has_option(call, OPTION_JSON)) return;
    const size_t message_size = strlen(message) + 1, code_size = strlen(code) + 1;
    warning *kept = malloc(sizeof *kept + message_size + code_size);
    call->lost_warnings |= !kept;
    if (!kept) return;
    kept->next = NULL;
    memcpy(kept->message, message, message_size);
    kept->code = memcpy(kept->message + message_size, code, code_size);
    *(call->warnings ? call->last_warning : &call->warnings) = kept;
    call->last_warning = &kept->next;
}

void finish_json(const invocation *call)
{
    fputs(", \"warnings\": [", stdout);
    for (const warning *each = call->warnings; each; each = each->next) {
        begin_json_notice(each->code, each->message);
        fputs(each->next || call->lost_warnings ? "}, " : "}", stdout);
    }
    if (call->lost_warnings) {
        begin_json_notice("no_memory", "out of memory, so this list lacks some warnings");
        putchar('}');
    }
    puts("]}");
}

void report_summary(const invocation *call, const char *format, ...)
{
    if (has_option(call, OPTION_QUIET)) return;
    char line[ERROR_CAPACITY];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    print_for_terminal(stderr, line);
    fputc('\n', stderr);
}
