/* What the libFuzzer targets share. `make fuzz` runs them. */
#ifndef FUZZ_TARGET_H
#define FUZZ_TARGET_H

#include <stdlib.h>
#include <string.h>

#include "mazeimg.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* Traps, which libFuzzer reports with the input and the line. */
#define insist(condition) ((condition) ? (void)0 : __builtin_trap())

/* Its limits keep each input quick. */
static inline mazeimg_context *small_context(void)
{
    mazeimg_context *context = mazeimg_context_new();
    insist(mazeimg_context_set_max_cells(context, 400) == MAZEIMG_OK);
    insist(mazeimg_context_set_max_pixels(context, 100000) == MAZEIMG_OK);
    return context;
}

/* Every failure must come with a message. */
static inline bool succeeds(const mazeimg_context *context, mazeimg_status status)
{
    insist(status == MAZEIMG_OK || *mazeimg_context_message(context));
    return status == MAZEIMG_OK;
}

/* The input as a string, for the caller to free. */
static inline char *text_of(const uint8_t *data, size_t size)
{
    char *text = calloc(size + 1, 1);
    insist(text);
    return memcpy(text, data, size);
}

static inline void save_and_discard(mazeimg_context *context, const mazeimg_maze *maze,
                                    const mazeimg_route *route, const mazeimg_style *style,
                                    mazeimg_format format)
{
    void *saved = NULL;
    size_t size = 0;
    succeeds(context, mazeimg_maze_save_memory(context, maze, route, style, format, &saved, &size));
    free(saved);
}

#endif
