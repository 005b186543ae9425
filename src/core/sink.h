/* Where output goes: memory, or a file that files.h has opened.
 *
 * A sink remembers its first failure and ignores what follows, so writers need not check each
 * write, and codecs that drop write errors cannot hide one. */
#ifndef CORE_SINK_H
#define CORE_SINK_H

#include "core/array.h"
#include "core/context.h"

/* A mark stands within a file's last bytes. Its eight digits come from its author, from all that
 * precedes it and from the number of bytes that follow it, so no edit leaves it valid. */
#define MARK_WORDS "mazeimg checksum "
enum { MARK_LENGTH = sizeof MARK_WORDS - 1 + 8, LONGEST_ENDING = 64 };

typedef struct {
    char text[MARK_LENGTH + 1];
} file_mark;

typedef struct sink {
    mazeimg_context *context;
    mazeimg_status status;
    /* NULL: the bytes collect in `memory`, which the owner frees. */
    void (*send)(struct sink *out, const void *data, size_t size);
    void *file;
    byte_list memory;
    uint64_t written;
    bool is_marked;    /* then a format that can hold a mark writes one */
    uint32_t checksum; /* of the author and what is written, if so */
} sink;

void sink_write(sink *out, const void *data, size_t size);
void sink_text(sink *out, const char *text);
void sink_printf(sink *out, const char *format, ...) PRINTF_LIKE(2, 3);

/* The mark that follows bytes with this checksum, and precedes `ending_size` more. */
file_mark mark_after(uint32_t checksum, size_t ending_size);

/* Ends a file with `ending`. If it is to be marked, a comment comes first. */
void sink_end_with_mark(sink *out, const char *opening, const char *closing, const char *ending);

/* Records a writer's own failure, unless there was an earlier one. */
void sink_fail(sink *out, mazeimg_status status, const char *message);
void sink_out_of_memory(sink *out);

typedef void sink_writer(sink *out, const void *subject);

/* Runs `writer` into new memory, whose bytes are followed by a zero. */
mazeimg_status write_memory(mazeimg_context *context, sink_writer *writer, const void *subject,
                            void **data, size_t *size);

#endif
