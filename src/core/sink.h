/* Where output goes: memory, or a file that files.h has opened.
 *
 * A sink remembers its first failure and ignores what follows, so writers need not check each
 * write, and codecs that drop write errors cannot hide one. */
#ifndef CORE_SINK_H
#define CORE_SINK_H

#include "core/array.h"
#include "core/context.h"

/* Stands near the start of an answer, which may then be replaced without a backup. */
#define ANSWER_MARK "An answer by mazeimg"

typedef struct sink {
    mazeimg_context *context;
    mazeimg_status status;
    /* NULL: the bytes collect in `memory`, which the owner frees. */
    void (*send)(struct sink *out, const void *data, size_t size);
    void *file;
    byte_list memory;
    uint64_t written;
} sink;

void sink_write(sink *out, const void *data, size_t size);
void sink_text(sink *out, const char *text);
void sink_printf(sink *out, const char *format, ...) PRINTF_LIKE(2, 3);

/* Records a writer's own failure, unless there was an earlier one. */
void sink_fail(sink *out, mazeimg_status status, const char *message);
void sink_out_of_memory(sink *out);

typedef void sink_writer(sink *out, const void *subject);

/* Runs `writer` into new memory, whose bytes are followed by a zero. */
mazeimg_status write_memory(mazeimg_context *context, sink_writer *writer, const void *subject,
                            void **data, size_t *size);

#endif
