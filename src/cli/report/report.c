#include "cli/report/report.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/utf8.h"

#define BOLD_RED "\033[1;31m"
#define BOLD_YELLOW "\033[1;33m"
#define PLAIN "\033[0m"

void print_for_terminal(FILE *stream, const char *text)
{
    while (*text) {
        uint32_t character;
        const size_t length = decode_utf8(text, &character);
        if (length && !is_control(character)) {
            fwrite(text, 1, length, stream);
            text += length;
        } else {
            fprintf(stream, "\\x%02X", (unsigned char)*text++);
        }
    }
}

static bool wants_color(void)
{
    const char *no_color = getenv("NO_COLOR"), *terminal = getenv("TERM");
    return isatty(STDERR_FILENO) && !(no_color && *no_color) && terminal &&
           strcmp(terminal, "dumb") != 0;
}

void print_labelled(bool is_error, const char *label, const char *message)
{
    const char *color = is_error ? BOLD_RED : BOLD_YELLOW;
    const bool colored = wants_color();
    fprintf(stderr, "mazeimg: %s%s:%s ", colored ? color : "", label, colored ? PLAIN : "");
    print_for_terminal(stderr, message);
    fputc('\n', stderr);
}

static void write_to_stream(void *stream, const void *text, size_t length)
{
    fwrite(text, 1, length, stream);
}

json_writer begin_json(FILE *stream)
{
    json_writer json = {.write = write_to_stream, .user = stream};
    json_open_object(&json, NULL);
    return json;
}

void open_notice(json_writer *json, const char *key, const char *code, const char *message)
{
    json_open_object(json, key);
    json_put_text(json, "code", code);
    json_put_text(json, "message", message);
}

void put_error(json_writer *json, const invocation *call, mazeimg_status status)
{
    open_notice(json, "error", mazeimg_status_code(status), error_message(call));
    if (status == MAZEIMG_NO_ENDS)
        json_put_points(json, "candidates", call->candidates, call->candidate_count);
    json_close_object(json);
}

void report_failure(const invocation *call, mazeimg_status status)
{
    print_labelled(true, "error", error_message(call));
    if (!call->wants_json) return;
    json_writer json = begin_json(stdout);
    put_error(&json, call, status);
    json_close_object(&json);
}

void report_warning(void *user, const char *code, const char *message)
{
    invocation *call = user;
    if (!has_option(call, "quiet") && !call->holds_warnings)
        print_labelled(false, "warning", message);
    if (!call->wants_json && !call->holds_warnings) return;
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

void warn_user(invocation *call, const char *code, const char *format, ...)
{
    char message[ERROR_CAPACITY];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    report_warning(call, code, message);
}

char *close_memory_stream(FILE *stream, char **text)
{
    const bool whole = !ferror(stream);
    if (fclose(stream) == 0 && whole) return *text;
    free(*text);
    return NULL;
}

void finish_json(json_writer *json, const invocation *call)
{
    json_open_array(json, "warnings");
    for (const warning *each = call->warnings; each; each = each->next) {
        open_notice(json, NULL, each->code, each->message);
        json_close_object(json);
    }
    if (call->lost_warnings) {
        open_notice(json, NULL, "no_memory", "out of memory, so this list lacks some warnings");
        json_close_object(json);
    }
    json_close_array(json);
    json_close_object(json);
}

void report_summary(const invocation *call, const char *format, ...)
{
    if (has_option(call, "quiet")) return;
    char line[ERROR_CAPACITY];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    print_for_terminal(stderr, line);
    fputc('\n', stderr);
}
