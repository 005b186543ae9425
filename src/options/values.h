/* From one value's text to what a field holds. */
#ifndef OPTIONS_VALUES_H
#define OPTIONS_VALUES_H

#include "core/text.h"

/* Fails with BAD_ARGUMENT, as `text` is not what the option wants. */
mazeimg_status refuse_value(mazeimg_context *context, const char *name, const char *text,
                            const char *wanted);

/* Fills `size` bytes. A kind that has no type of its own gives `text` itself. */
mazeimg_status read_value(mazeimg_context *context, const mazeimg_option *option, const char *text,
                          void *value, size_t size);

/* Whether a point is a name or percentages, which only a picture gives a meaning to. */
bool needs_picture(const char *text);

/* `count` whole numbers between commas. */
mazeimg_status read_numbers(mazeimg_context *context, const char *name, const char *text,
                            size_t count, int32_t *numbers);

/* WxH, or N for NxN. Returns how many numbers there were, or 0 for anything else. One too large to
 * hold comes as INT32_MAX. */
int parse_size(span text, point *size);

#endif
