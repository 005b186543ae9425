#include "cli/options/given.h"

#include <errno.h>

#include "cli/batch/entries.h"
#include "cli/input/input.h"

static mazeimg_status read_excluded(invocation *call, const char *path)
{
    FILE *file = fopen(path, "r");
    entry_outcome outcome = ENTRY_NONE;
    size_t count = 0;
    bool ok = true;
    for (maze_hashes each; ok && file && (outcome = read_hashes(file, &each)) == ENTRY_READ;
         count++)
        ok = !mazeimg_settings_exclude(NULL, call->settings, each.hash) &&
             !mazeimg_settings_exclude(NULL, call->settings, each.layout);
    if (!file || ferror(file))
        set_error(call, "%s: cannot be read: %s", path,
                  errno == EISDIR ? "name the manifest in this folder" : strerror(errno));
    else if (outcome == ENTRY_FOREIGN)
        set_error(call, "%s: entry %zu is not a manifest's: JSON in UTF-8, with a hash", path,
                  count + 1);
    else if (ok && count == 0)
        set_error(call, "%s: is empty, so it would exclude nothing", path);
    if (file) fclose(file);
    return !ok ? memory_error(call) : call->error[0] ? MAZEIMG_BAD_INPUT : MAZEIMG_OK;
}

/* A picture is loaded here, since it may need a converter. */
static mazeimg_status pass_option(invocation *call, const given_value *given)
{
    const option *known = given->option;
    if (is_own_option(known))
        return strcmp(known->name, "exclude") == 0 ? read_excluded(call, given->text) : MAZEIMG_OK;
    if (known->kind != MAZEIMG_KIND_PICTURE)
        return mazeimg_settings_set(call->context, call->settings, known->name, given->text);
    mazeimg_picture *picture = NULL;
    mazeimg_status status = load_input(call, given->text, &picture, NULL);
    if (status == MAZEIMG_OK)
        status = mazeimg_settings_set_picture(call->context, call->settings, known->name, picture);
    mazeimg_picture_free(picture);
    return status;
}

mazeimg_status read_settings(invocation *call, mazeimg_purpose purpose)
{
    mazeimg_status status = mazeimg_settings_new(call->context, purpose, &call->settings);
    for (size_t i = 0; status == MAZEIMG_OK && i < call->given_count; i++)
        status = pass_option(call, &call->given[i]);
    return status == MAZEIMG_OK ? mazeimg_settings_finish(call->context, call->settings,
                                                          &call->chosen, sizeof call->chosen)
                                : status;
}

mazeimg_status refuse_group(invocation *call, unsigned group, const char *reason)
{
    for (size_t i = 0; i < call->given_count; i++)
        if (call->given[i].option->group == group)
            return USAGE_ERROR(call, "--%s does not apply: %s", call->given[i].option->name,
                               reason);
    return MAZEIMG_OK;
}

mazeimg_status refuse_options_of_other_input(invocation *call, const mazeimg_picture *picture)
{
    if (!picture) return refuse_group(call, MAZEIMG_GROUP_PICTURE, "there is no picture to read");
    return mazeimg_picture_text(picture, &(size_t){0})
               ? MAZEIMG_OK
               : refuse_group(call, MAZEIMG_GROUP_MAZE_STYLE,
                              "the input is a picture, which keeps its own look");
}
