/* Keeps options as they are set, and then reads them into their fields in the table's order. */
#include <stdio.h>

#include "options/options.h"

enum { LONGEST_LIST = 32, LONGEST_ITEM = 200 };

mazeimg_status mazeimg_settings_new(mazeimg_context *context, mazeimg_purpose purpose,
                                    mazeimg_settings **settings)
{
    if (!(*settings = malloc(sizeof **settings))) return out_of_memory(context);
    init_settings(*settings, purpose);
    return MAZEIMG_OK;
}

void mazeimg_settings_free(mazeimg_settings *settings)
{
    if (!settings) return;
    for (given_option *each = settings->given, *next; each; each = next) {
        next = each->next;
        mazeimg_picture_free(each->picture);
        free(each->items);
        free(each);
    }
    mazeimg_config_free(settings->config);
    free(settings->via);
    free(settings->goals);
    free(settings->excluded);
    free(settings);
}

static mazeimg_status add_option(mazeimg_context *context, mazeimg_settings *settings,
                                 const char *name, const char *text, const mazeimg_picture *picture)
{
    const option_row *row = NULL;
    for (size_t i = 0; (row = row_at(i)) && strcmp(row->option.name, name) != 0;)
        i++;
    if (!row || (picture && row->option.kind != MAZEIMG_KIND_PICTURE))
        return FAIL(context, MAZEIMG_BAD_ARGUMENT, "there is no option '%s'%s", name,
                    picture ? " that takes a picture" : "");
    const size_t size = strlen(text) + 1;
    given_option *added = calloc(1, sizeof *added + size);
    if (!added) return out_of_memory(context);
    added->row = row;
    memcpy(added->text, text, size);
    *(settings->given ? settings->last_given : &settings->given) = added;
    settings->last_given = &added->next;
    return picture ? mazeimg_picture_copy(context, picture, &added->picture) : MAZEIMG_OK;
}

mazeimg_status mazeimg_settings_set(mazeimg_context *context, mazeimg_settings *settings,
                                    const char *name, const char *text)
{
    return add_option(context, settings, name, text, NULL);
}

mazeimg_status mazeimg_settings_set_picture(mazeimg_context *context, mazeimg_settings *settings,
                                            const char *name, const mazeimg_picture *picture)
{
    return add_option(context, settings, name, "", picture);
}

/* Its capacity is the power of two that the count has reached. */
mazeimg_status mazeimg_settings_exclude(mazeimg_context *context, mazeimg_settings *settings,
                                        uint64_t hash)
{
    size_t *count = &settings->batch.excluded_count;
    if ((*count & (*count - 1)) == 0) {
        uint64_t *more = realloc(settings->excluded, (*count ? 2 * *count : 1) * sizeof *more);
        if (!more) return out_of_memory(context);
        settings->batch.excluded = settings->excluded = more;
    }
    settings->excluded[(*count)++] = hash;
    return MAZEIMG_OK;
}

static void *place_of(mazeimg_settings *settings, size_t offset)
{
    return (char *)settings + offset;
}

static mazeimg_status read_given(mazeimg_context *context, given_option *given, void *value)
{
    const option_row *row = given->row;
    if (row->option.kind != MAZEIMG_KIND_PICTURE)
        return read_value(context, &row->option, given->text, value, row->size);
    const mazeimg_status status =
        given->picture ? MAZEIMG_OK : mazeimg_picture_load(context, given->text, &given->picture);
    *(const mazeimg_picture **)value = given->picture;
    return status;
}

/* A part of a list or a range. It does not last, so it is a number or a choice. */
static mazeimg_status read_part(mazeimg_context *context, const option_row *row, span part,
                                void *value)
{
    char text[LONGEST_ITEM];
    snprintf(text, sizeof text, "%.*s", (int)min_size(part.length, sizeof text), part.at);
    return read_value(context, &row->option, text, value, row->size);
}

/* Points the row's field at room for `count` values. Returns NULL when out of memory. */
static char *add_list(mazeimg_settings *settings, given_option *owner, size_t count)
{
    owner->items = calloc(count, owner->row->size);
    memcpy(place_of(settings, owner->row->first), &owner->items, sizeof owner->items);
    *(size_t *)place_of(settings, owner->row->second) = count;
    return owner->items;
}

static mazeimg_status read_list(mazeimg_context *context, mazeimg_settings *settings,
                                given_option *given)
{
    const option_row *row = given->row;
    span rest = {given->text, strlen(given->text)};
    size_t count = 1;
    for (size_t i = 0; i < rest.length; i++)
        count += rest.at[i] == ',';
    if (count > LONGEST_LIST)
        return refuse_value(context, row->option.name, given->text, "at most 32 names");
    char *items = add_list(settings, given, count);
    mazeimg_status status = status_of_allocation(context, items != NULL);
    for (size_t i = 0; status == MAZEIMG_OK && i < count; i++) {
        const span part = {rest.at, span_find(rest, ",")};
        status = read_part(context, row, part, items + i * row->size);
        rest = span_after(rest, part.length + 1);
    }
    return status;
}

static mazeimg_status read_repeats(mazeimg_context *context, mazeimg_settings *settings,
                                   given_option *last, size_t count)
{
    const option_row *row = last->row;
    char *items = add_list(settings, last, count);
    mazeimg_status status = status_of_allocation(context, items != NULL);
    size_t done = 0;
    for (given_option *each = settings->given; status == MAZEIMG_OK && each; each = each->next)
        if (each->row == row) status = read_given(context, each, items + done++ * row->size);
    return status;
}

/* One value is both its start and its end. */
static mazeimg_status read_range(mazeimg_context *context, mazeimg_settings *settings,
                                 const given_option *given)
{
    const option_row *row = given->row;
    const char *dots = strstr(given->text, ".."), *end = dots ? dots + 2 : given->text;
    const span start = {given->text, dots ? (size_t)(dots - given->text) : strlen(end)};
    const mazeimg_status status = read_part(context, row, start, place_of(settings, row->first));
    return status != MAZEIMG_OK
               ? status
               : read_part(context, row, (span){end, strlen(end)}, place_of(settings, row->second));
}

static mazeimg_status read_row(mazeimg_context *context, mazeimg_settings *settings,
                               const option_row *row)
{
    given_option *last = NULL;
    size_t count = 0;
    for (given_option *each = settings->given; each; each = each->next)
        if (each->row == row) last = each, count++;
    if (!last) return MAZEIMG_OK;
    if (row->set) return row->set(context, settings, last->text);
    if (row->option.repeats) return read_repeats(context, settings, last, count);
    if (row->option.is_list) return read_list(context, settings, last);
    if (row->option.is_range) return read_range(context, settings, last);
    return read_given(context, last, place_of(settings, row->first));
}

mazeimg_status mazeimg_settings_finish(mazeimg_context *context, mazeimg_settings *settings,
                                       mazeimg_structs *structs, size_t size)
{
    const mazeimg_structs own = {size,
                                 &settings->recipe,
                                 &settings->search,
                                 &settings->style,
                                 &settings->animation,
                                 &settings->batch,
                                 &settings->book};
    options_export(structs, size, &own, sizeof own);
    if (settings->is_finished)
        return FAIL(context, MAZEIMG_BAD_ARGUMENT, "the settings were finished before");
    settings->is_finished = true;
    mazeimg_status status = MAZEIMG_OK;
    for (size_t i = 0; status == MAZEIMG_OK && row_at(i); i++)
        status = read_row(context, settings, row_at(i));
    return status == MAZEIMG_OK ? apply_rules(context, settings) : status;
}

uint64_t mazeimg_settings_seed(const mazeimg_settings *settings)
{
    return settings->recipe.seed;
}

mazeimg_solver mazeimg_settings_solver(const mazeimg_settings *settings)
{
    return settings->search.solver;
}
