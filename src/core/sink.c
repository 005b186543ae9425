#include "core/sink.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum {
    PROGRESS_INTERVAL = 1 << 16, /* bytes */
    LINE_CAPACITY = 512,         /* of one sink_printf */
};

void sink_fail(sink *out, mazeimg_status status, const char *message)
{
    if (out->status == MAZEIMG_OK) out->status = FAIL(out->context, status, "%s", message);
}

void sink_out_of_memory(sink *out)
{
    if (out->status == MAZEIMG_OK) out->status = out_of_memory(out->context);
}

void sink_write(sink *out, const void *data, size_t size)
{
    if (out->status != MAZEIMG_OK || size == 0) return;
    if (out->send)
        out->send(out, data, size);
    else if (!byte_list_append(&out->memory, data, size))
        sink_out_of_memory(out);
    const bool due = out->written % PROGRESS_INTERVAL + size >= PROGRESS_INTERVAL;
    out->written += size;
    if (due && out->status == MAZEIMG_OK)
        out->status = report_progress(out->context, out->written, 0);
}

void sink_text(sink *out, const char *text)
{
    sink_write(out, text, strlen(text));
}

void sink_printf(sink *out, const char *format, ...)
{
    char line[LINE_CAPACITY];
    va_list arguments;
    va_start(arguments, format);
    const int length = vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    if (length < 0 || length >= LINE_CAPACITY)
        sink_fail(out, MAZEIMG_CANNOT_WRITE, "a line of output is too long");
    else
        sink_write(out, line, (size_t)length);
}

file_mark mark_after(uint32_t checksum, size_t ending_size)
{
    file_mark mark;
    snprintf(mark.text, sizeof mark.text, MARK_WORDS "%08" PRIx32,
             checksum ^ (uint32_t)ending_size);
    return mark;
}

void sink_end_with_mark(sink *out, const char *opening, const char *closing, const char *ending)
{
    if (out->is_marked) {
        sink_text(out, opening);
        sink_text(out, mark_after(out->checksum, strlen(closing) + strlen(ending)).text);
        sink_text(out, closing);
    }
    sink_text(out, ending);
}

mazeimg_status write_memory(mazeimg_context *context, sink_writer *writer, const void *subject,
                            void **data, size_t *size)
{
    sink out = {.context = context};
    writer(&out, subject);
    sink_write(&out, "", 1);
    if (out.status != MAZEIMG_OK) {
        free(out.memory.items);
        return out.status;
    }
    *data = out.memory.items;
    *size = out.memory.count - 1;
    return MAZEIMG_OK;
}

void mazeimg_free(void *data)
{
    free(data);
}
