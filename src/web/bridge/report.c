#include <stdlib.h>

#include "core/array.h"
#include "core/context.h"
#include "web/bridge/bridge.h"

enum {
    MOST_PIXELS = 50000000,
    MOST_CELLS = 250000
}; /* that a phone has the memory and patience for */

/* The worker gives these. */
#define IMPORT(name) __attribute__((import_module("worker"), import_name(#name))) void name
#ifndef __wasm__
#undef IMPORT
#define IMPORT(name) void name
#endif
IMPORT(take_report)(const void *text, size_t length, const void *data, size_t size);
IMPORT(take_warning)(const char *code, const char *message);
IMPORT(take_progress)(double share);
IMPORT(take_room)(void *room);

static byte_list report;
static json_writer writer;
static void *handed;
static size_t handed_size;

static void pass_warning(void *user, const char *code, const char *message)
{
    (void)user;
    take_warning(code, message);
}

/* The page cancels by ending the worker. */
static bool pass_progress(void *user, uint64_t done, uint64_t total)
{
    (void)user;
    take_progress(total ? (double)done / (double)total : -1);
    return true;
}

mazeimg_context *bridge_context(void)
{
    static mazeimg_context *context;
    if (context) return context;
    if (!(context = mazeimg_context_new())) abort();
    mazeimg_context_on_warning(context, pass_warning, NULL);
    mazeimg_context_on_progress(context, pass_progress, NULL);
    mazeimg_context_set_max_pixels(context, MOST_PIXELS);
    mazeimg_context_set_max_cells(context, MOST_CELLS);
    return context;
}

/* The worker takes a trap for a lack of memory. */
static void add_to_report(void *user, const void *text, size_t length)
{
    if (!byte_list_append(user, text, length)) abort();
}

json_writer *begin_report(void)
{
    report.count = 0;
    writer = (json_writer){.write = add_to_report, .user = &report};
    json_open_object(&writer, NULL);
    return &writer;
}

void finish_report(mazeimg_status status)
{
    if (status != MAZEIMG_OK) {
        json_open_object(&writer, "error");
        json_put_text(&writer, "code", mazeimg_status_code(status));
        json_put_text(&writer, "message", mazeimg_context_message(bridge_context()));
        json_close_object(&writer);
    }
    json_close_object(&writer);
    take_report(report.items, report.count, handed, handed_size);
    hand_data(NULL, 0);
}

void hand_data(void *data, size_t size)
{
    free(handed);
    handed = data;
    handed_size = data ? size : 0;
}

void *room_for_data(size_t size)
{
    hand_data(malloc(size), size);
    return handed;
}

mazeimg_status hand_picture(json_writer *json, mazeimg_picture *picture)
{
    const int32_t width = mazeimg_picture_width(picture), height = mazeimg_picture_height(picture);
    uint8_t *samples = room_for_data(4 * (size_t)width * (size_t)height);
    if (samples) mazeimg_picture_pixels(picture, samples);
    mazeimg_picture_free(picture);
    json_put_optional(json, "width", width);
    json_put_optional(json, "height", height);
    return status_of_allocation(bridge_context(), samples != NULL);
}

/* For an argument that is a string or bytes. The room is NULL when out of memory. */
EXPORT(reserve, size_t size)
{
    take_room(malloc(size));
}

EXPORT(release, void *room)
{
    free(room);
}

EXPORT(list_names, void)
{
    static const struct {
        const char *key;
        mazeimg_enum which;
    } lists[] = {{"grid", MAZEIMG_ENUM_GRID},
                 {"generator", MAZEIMG_ENUM_GENERATOR},
                 {"shape", MAZEIMG_ENUM_SHAPE},
                 {"theme", MAZEIMG_ENUM_THEME}};
    json_writer *json = begin_report();
    for (size_t i = 0; i < COUNT_OF(lists); i++) {
        json_open_array(json, lists[i].key);
        for (int32_t value = 0; value < mazeimg_enum_count(lists[i].which); value++)
            json_put_text(json, NULL, mazeimg_enum_name(lists[i].which, value));
        json_close_array(json);
    }
    finish_report(MAZEIMG_OK);
}
