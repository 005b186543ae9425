/* All the library's reading and writing of files, and memory in their place. */
#ifndef CORE_FILES_H
#define CORE_FILES_H

#include "base/paths.h"
#include "core/sink.h"
#include "core/source.h"

/* Close the source even if this fails. */
mazeimg_status open_file(mazeimg_context *context, source *input, const char *path);

/* Runs `writer` with `path` as its sink. A file appears only once it is whole, so after a failure
 * the path is as it was before. Callers go through write_output, which decides on backups. */
mazeimg_status write_file(mazeimg_context *context, const char *path, bool keeps_backup,
                          sink_writer *writer, const void *subject);

/* Fails with CANNOT_WRITE if the path's folder is missing, or it may not be written. NULL, which
 * stands for memory, passes. */
mazeimg_status check_destination(mazeimg_context *context, const char *path);

/* A file; or with no path, these bytes. */
typedef struct {
    const char *path;
    bytes memory;
} provenance;

static inline mazeimg_status source_open(mazeimg_context *context, source *input, provenance from)
{
    return from.path ? open_file(context, input, from.path)
                     : open_memory(context, input, from.memory);
}

/* A file; or with no path, new memory. */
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
    return (destination){.data = data, .size = size};
}

#endif
