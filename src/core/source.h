/* Reads a caller's bytes, or a file that files.h has opened, into memory of our own. */
#ifndef CORE_SOURCE_H
#define CORE_SOURCE_H

#include "core/array.h"
#include "core/context.h"

/* Bytes that belong to someone else. */
typedef struct {
    const uint8_t *data;
    size_t size;
} bytes;

typedef struct source {
    const char *name;  /* for messages */
    spelling own_name; /* which `name` points to if there is no path */
    /* Copies the next `*size` bytes, and lowers that if the input ends. */
    mazeimg_status (*fetch)(mazeimg_context *context, struct source *input, uint8_t *to,
                            size_t *size);
    void (*close)(void *file);
    void *file;
    bytes memory;
    byte_list content; /* what has been read so far */
    bool has_ended;
} source;

/* The first few kilobytes, by which a file of the wrong type, or a device with no end, can be
 * refused without reading it all. Opening a source reads them. */
mazeimg_status source_read_head(mazeimg_context *context, source *input);

/* Close the source even if this fails. */
mazeimg_status open_memory(mazeimg_context *context, source *input, bytes memory);

/* Fails with TOO_LARGE once more than `most` bytes have come. */
mazeimg_status source_read_all(mazeimg_context *context, source *input, uint64_t most);
void source_close(source *input);

static inline bytes source_bytes(const source *input)
{
    return (bytes){input->content.items, input->content.count};
}

/* Whether `text` stands at offset `at`. */
bool bytes_match(bytes content, size_t at, const char *text);

/* An unsigned number of 1 to 4 bytes. Bytes past the end read as zero. */
uint32_t bytes_big_endian(bytes content, size_t at, size_t length);
uint32_t bytes_little_endian(bytes content, size_t at, size_t length);

/* Up to `length` bytes from `at`, cut short by the end. */
bytes bytes_slice(bytes content, size_t at, size_t length);

#endif
