#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "web/bridge/bridge.h"

enum {
    MOST_PIXELS = 50000000,
    MOST_CELLS = 250000
}; /* that a phone has the memory and patience for */

/* The groups of options that a link may hold, and the others that the page has fields for. */
enum {
    RECIPE_GROUPS = MAZEIMG_GROUP_RECIPE | MAZEIMG_GROUP_ENDS,
    LINK_GROUPS =
        RECIPE_GROUPS | MAZEIMG_GROUP_STYLE | MAZEIMG_GROUP_MAZE_STYLE | MAZEIMG_GROUP_PAPER,
    FORM_GROUPS = LINK_GROUPS | MAZEIMG_GROUP_BOOK | MAZEIMG_GROUP_CHOICE,
};

/* The worker gives these. */
#define IMPORT(name) __attribute__((import_module("worker"), import_name(#name))) void name
#ifndef __wasm__
#undef IMPORT
#define IMPORT(name) void name
#endif
IMPORT(take_report)(const void *text, size_t length, const void *data, size_t size);
IMPORT(take_warning)(const char *code, const char *message, bool is_doubt);
IMPORT(take_progress)(double share);
IMPORT(take_room)(void *room);

static FILE *report;
static char *report_text;
static size_t report_size;
static json_writer writer;
static void *handed;
static size_t handed_size;

static void pass_warning(void *user, const char *code, const char *message)
{
    (void)user;
    take_warning(code, message, mazeimg_warning_is_doubt(code));
}

/* The page cancels by ending the worker. */
static bool pass_progress(void *user, uint64_t done, uint64_t total)
{
    (void)user;
    take_progress(total ? (double)done / (double)total : -1);
    return true;
}

/* The form's fields go by the options' names. The page has no limits to raise, and no commands. */
static void spell_for_page(void *user, mazeimg_term term, const char *name, const char *value,
                           char *text, size_t capacity)
{
    (void)user, (void)value;
    if (term == MAZEIMG_TERM_SOURCE) snprintf(text, capacity, "the file");
    for (size_t i = 0; term == MAZEIMG_TERM_OPTION && mazeimg_option_at(i); i++)
        if (mazeimg_option_at(i)->group & FORM_GROUPS &&
            strcmp(mazeimg_option_at(i)->name, name) == 0)
            snprintf(text, capacity, "the %s", name);
}

mazeimg_context *bridge_context(void)
{
    static mazeimg_context *context;
    if (context) return context;
    if (!(context = mazeimg_context_new())) abort();
    mazeimg_context_on_warning(context, pass_warning, NULL);
    mazeimg_context_on_progress(context, pass_progress, NULL);
    mazeimg_context_on_spelling(context, spell_for_page, NULL);
    mazeimg_context_set_max_pixels(context, MOST_PIXELS);
    mazeimg_context_set_max_cells(context, MOST_CELLS);
    return context;
}

/* The worker takes a trap for a lack of memory. */
static void add_to_report(void *user, const void *text, size_t length)
{
    if (fwrite(text, 1, length, user) != length) abort();
}

json_writer *begin_report(void)
{
    if (!(report = open_memstream(&report_text, &report_size))) abort();
    writer = (json_writer){.write = add_to_report, .user = report};
    json_open_object(&writer, NULL);
    return &writer;
}

void finish_report(mazeimg_status status)
{
    if (status != MAZEIMG_OK) {
        json_open_object(&writer, "error");
        json_put_text(&writer, "code", mazeimg_status_code(status));
        json_put_text(&writer, "message",
                      status == MAZEIMG_NO_MEMORY ? "out of memory"
                                                  : mazeimg_context_message(bridge_context()));
        json_close_object(&writer);
    }
    json_close_object(&writer);
    if (fclose(report) != 0) abort();
    take_report(report_text, report_size, handed, handed_size);
    free(report_text);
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
    return memory_status(samples != NULL);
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

/* Those that make or draw a maze and need no file, so that a link can hold them. */
EXPORT(list_options, void)
{
    const mazeimg_option *each = NULL;
    json_writer *json = begin_report();
    json_open_array(json, "options");
    for (size_t i = 0; (each = mazeimg_option_at(i)); i++) {
        if (!(each->group & LINK_GROUPS) || each->kind == MAZEIMG_KIND_FILE ||
            each->kind == MAZEIMG_KIND_PICTURE)
            continue;
        json_open_object(json, NULL);
        json_put_text(json, "name", each->name);
        json_put_truth(json, "isSwitch", each->kind == MAZEIMG_KIND_SWITCH);
        json_put_truth(json, "isOfRecipe", each->group & RECIPE_GROUPS);
        json_open_array(json, "choices");
        for (int32_t value = 0;
             each->kind == MAZEIMG_KIND_CHOICE && value < mazeimg_enum_count(each->choices);
             value++)
            json_put_text(json, NULL, mazeimg_enum_name(each->choices, value));
        json_close_array(json);
        json_close_object(json);
    }
    json_close_array(json);
    finish_report(MAZEIMG_OK);
}
