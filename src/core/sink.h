/* Where output goes: a file that appears only once it is whole, a stream, or memory.
 *
 * A sink remembers its first failure and ignores what follows, so writers need not check each
 * write, and codecs that drop write errors cannot hide one. */
#ifndef CORE_SINK_H
#define CORE_SINK_H

#include <stdio.h>

#include "base/paths.h"
#include "core/array.h"
#include "core/context.h"

typedef struct {
    mazeimg_context *context;
    mazeimg_status status;
    FILE *file; /* NULL: the bytes collect in `memory`, which the owner frees */
    byte_list memory;
    uint64_t written;
} sink;

void sink_write(sink *out, const void *data, size_t size);
void sink_text(sink *out, const char *text);
void sink_printf(sink *out, const char *format, ...) PRINTF_LIKE(2, 3);

/* Records a writer's own failure, unless there was an earlier one. */
void sink_fail(sink *out, mazeimg_status status, const char *message);
void sink_out_of_memory(sink *out);

/* Fails with CANNOT_WRITE if the path's folder is missing, or it may not be written. NULL, which
 * stands for memory, passes. */
mazeimg_status check_destination(mazeimg_context *context, const char *path);

typedef void sink_writer(sink *out, const void *subject);

/* Runs `writer` with `path` as its sink. After a failure the path is as it was before. */
mazeimg_status write_file(mazeimg_context *context, const char *path, sink_writer *writer,
                          const void *subject);

/* A file; or with no path, new memory whose bytes are followed by a zero. */
typedef struct {
    const char *path;
    void **data;
    size_t *size;
} destination;

/* Leaves the results empty, as they are to be after a failure. */
static inline destination to_memory(void **data, size_t *size)
{
    *data = NULL;
    *size = 0;
    return (destination){NULL, data, size};
}

mazeimg_status write_output(mazeimg_context *context, destination to, sink_writer *writer,
                            const void *subject);

#endif
