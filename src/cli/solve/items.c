#include "cli/solve/items.h"

#include <limits.h>
#include <search.h>
#include <stdio.h>
#include <stdlib.h>
#include <strings.h>

#include "base/paths.h"
#include "cli/commands/outputs.h"

#define SOLVED "-solved"
#define ROUTE "-route"

static char *joined(const char *folder, const char *name)
{
    const size_t length = strlen(folder), capacity = length + strlen(name) + 2;
    char *path = malloc(capacity);
    if (path)
        snprintf(path, capacity, "%s%s%s", folder, length && folder[length - 1] != '/' ? "/" : "",
                 name);
    return path;
}

static const char *name_of(const char *path)
{
    return strrchr(path, '/') ? strrchr(path, '/') + 1 : path;
}

/* With its dot; the name's end if it has none. */
static const char *extension_of(const char *name)
{
    const char *dot = strrchr(name, '.');
    return dot && dot > name ? dot : name + strlen(name);
}

/* Takes over the input. */
static bool append(item_list *list, solve_item item)
{
    if (item.input && list->count == list->capacity) {
        solve_item *items = realloc(list->items, (2 * list->count + 16) * sizeof *items);
        if (items) list->items = items, list->capacity = 2 * list->count + 16;
    }
    if (!item.input || list->count == list->capacity) {
        free(item.input);
        return false;
    }
    list->items[list->count++] = item;
    return true;
}

static bool is_picture_name(const char *name)
{
    static const char *const extensions[] = {
        ".png", ".jpg", ".jpeg", ".jfif", ".bmp",  ".gif", ".webp", ".pbm",  ".pgm", ".ppm", ".pnm",
        ".pdf", ".svg", ".heic", ".heif", ".avif", ".tif", ".tiff", ".svgz", ".psd", ".tga"};
    for (size_t i = 0; i < COUNT_OF(extensions); i++)
        if (strcasecmp(extension_of(name), extensions[i]) == 0) return name[0] != '.';
    return false;
}

typedef struct {
    item_list *files;
    const char *folder;
    bool holds_answers, ok;
} folder_listing;

static bool list_file(void *user, const char *name)
{
    folder_listing *listing = user;
    const bool is_answer = strstr(name, SOLVED ".") || strstr(name, ROUTE ".");
    if (!is_picture_name(name) || (listing->holds_answers && is_answer)) return true;
    return listing->ok =
               append(listing->files, (solve_item){.input = joined(listing->folder, name)});
}

static int compare_inputs(const void *a, const void *b)
{
    return strcmp(((const solve_item *)a)->input, ((const solve_item *)b)->input);
}

/* What cannot be listed stays as an input, which then fails with the reason. */
static mazeimg_status list_files(invocation *call, const char *into, item_list *files)
{
    for (size_t i = 0; i < call->operand_count; i++) {
        const char *path = call->operands[i];
        const size_t before = files->count;
        folder_listing listing = {files, path, is_same_file(path, into), true};
        if (strcmp(path, "-") == 0)
            return USAGE_ERROR(call,
                               "--into names each answer after its input, and '-' has no name");
        if (!visit_folder(path, list_file, &listing))
            listing.ok = append(files, (solve_item){.input = strdup(path)});
        if (!listing.ok) return memory_error(call);
        if (files->count > before)
            qsort(files->items + before, files->count - before, sizeof *files->items,
                  compare_inputs);
    }
    if (files->count) return MAZEIMG_OK;
    set_error(call, "%s: the folder holds no pictures", call->operands[0]);
    return MAZEIMG_BAD_INPUT;
}

static bool add_pages(invocation *call, const char *path, item_list *list)
{
    page_list pages = {0};
    const bool is_counted = list_pages(call, path, &pages) == MAZEIMG_OK;
    call->error[0] = '\0';
    bool ok = is_counted || append(list, (solve_item){strdup(path), .is_uncounted = true});
    for (uint32_t i = 0; ok && is_counted && i < pages.count; i++)
        ok = append(list, (solve_item){strdup(path), NULL, pages.items[i], pages.total > 1, false});
    free(pages.items);
    return ok;
}

/* In any letter case, as some disks do not tell those apart. */
static int compare_names(const void *a, const void *b)
{
    return strcasecmp(a, b);
}

/* NAME-solved, or if that is taken NAME-EXT-solved, and then with a number too. */
static bool name_answer(solve_item *item, size_t position, const char *folder, const char *ending,
                        void **taken)
{
    const char *name = name_of(item->input), *extension = extension_of(name);
    char page[16] = "", extra[NAME_MAX + 32] = "", answer[3 * NAME_MAX];
    if (item->is_of_several) snprintf(page, sizeof page, "-%u", (unsigned)item->page.number);
    for (size_t attempt = 0;; attempt++) {
        snprintf(answer, sizeof answer, "%.*s%s%s%s", (int)(extension - name), name, extra, page,
                 ending);
        if (!tfind(answer, taken, compare_names)) break;
        const int used = snprintf(extra, sizeof extra, "-%.*s", NAME_MAX, extension + !!*extension);
        if (attempt)
            snprintf(extra + used, sizeof extra - (size_t)used, "-%zu", position + attempt);
    }
    item->output = joined(folder, answer);
    return item->output && tsearch(name_of(item->output), taken, compare_names);
}

static bool lies_in(const char *path, const char *folder)
{
    char *twin = joined(folder, name_of(path));
    const bool is_there = !twin || is_same_file(twin, path);
    free(twin);
    return is_there;
}

static bool name_answers(item_list *list, const char *folder, const char *ending)
{
    void *taken = NULL;
    bool ok = true;
    for (size_t i = 0; ok && i < list->count; i++)
        if (lies_in(list->items[i].input, folder))
            ok = tsearch(name_of(list->items[i].input), &taken, compare_names);
    for (size_t i = 0; ok && i < list->count; i++)
        ok = name_answer(&list->items[i], i, folder, ending, &taken);
    while (taken)
        tdelete(*(void **)taken, &taken, compare_names);
    return ok;
}

mazeimg_status list_items(invocation *call, const char *folder, mazeimg_format format,
                          item_list *list)
{
    item_list files = {0};
    mazeimg_status status = list_files(call, folder, &files);
    for (size_t i = 0; status == MAZEIMG_OK && i < files.count; i++)
        if (!add_pages(call, files.items[i].input, list)) status = memory_error(call);
    items_release(&files);
    char ending[32];
    snprintf(ending, sizeof ending, "%s.%s", format == MAZEIMG_FORMAT_ROUTE ? ROUTE : SOLVED,
             extension_of_format(format));
    if (status == MAZEIMG_OK && !name_answers(list, folder, ending)) status = memory_error(call);
    return status;
}

void items_release(item_list *list)
{
    for (size_t i = 0; i < list->count; i++) {
        free(list->items[i].input);
        free(list->items[i].output);
    }
    free(list->items);
}
