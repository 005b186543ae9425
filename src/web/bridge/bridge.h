/* What the page's worker calls. Arguments are numbers, strings and arrays. Most calls hand over
 * one JSON report or more, and some also hand over data. */
#ifndef WEB_BRIDGE_BRIDGE_H
#define WEB_BRIDGE_BRIDGE_H

#include "base/json.h"

#ifdef __wasm__
#define EXPORT(name, ...) __attribute__((export_name(#name))) void name(__VA_ARGS__)
#else /* only for the linters */
#define EXPORT(name, ...)                                                                          \
    void name(__VA_ARGS__);                                                                        \
    void name(__VA_ARGS__)
#endif

/* The context that all calls share. */
mazeimg_context *bridge_context(void);

/* Opens the report's object. Finishing it adds the warnings, and the error unless `status` is OK.
 */
json_writer *begin_report(void);
void finish_report(mazeimg_status status);

static inline mazeimg_status memory_status(bool sufficed)
{
    return sufficed ? MAZEIMG_OK : MAZEIMG_NO_MEMORY;
}

static inline mazeimg_format format_named(const char *name)
{
    return (mazeimg_format)mazeimg_enum_value(MAZEIMG_ENUM_FORMAT, name);
}

/* Takes over memory from malloc. */
void hand_data(void *data, size_t size);

/* Hands over RGBA as the data, and reports the width and height. Frees the picture. */
mazeimg_status hand_picture(json_writer *json, mazeimg_picture *picture);

/* Room for data that the caller fills, or NULL. */
void *room_for_data(size_t size);

#endif
