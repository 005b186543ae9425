/* The manifests are only cut into entries here. An entry is parsed when it is used, which can be on
 * any thread. */
#include "grade/dataset.h"

#include <errno.h>
#include <fnmatch.h>
#include <stdio.h>

typedef struct {
    mazeimg_context *context;
    dataset *set;
    mazeimg_status status;
} folder_reader;

char *path_within(span folder, const char *name)
{
    const size_t size = folder.length + strlen(name) + 2;
    char *path = malloc(size);
    if (name[0] == '/') folder.length = 0;
    if (path)
        snprintf(path, size, "%.*s%s%s", (int)folder.length, folder.at, folder.length ? "/" : "",
                 name);
    return path;
}

mazeimg_status read_json_text(mazeimg_context *context, source *input, provenance from)
{
    const uint64_t most_bytes = UINT64_C(1) << 34;
    mazeimg_status status = source_open(context, input, from);
    if (status == MAZEIMG_OK && starts_as_text(input))
        status = source_read_all(context, input, most_bytes);
    if (status == MAZEIMG_OK) status = decode_text(context, &input->content);
    return blame(context, status, input->name);
}

/* Of the string that the text starts with, with its quotes. */
static size_t string_length(span text)
{
    size_t at = 1;
    while (at < text.length && text.at[at] != '"')
        at += text.at[at] == '\\' ? 2 : 1;
    return min_size(at + 1, text.length);
}

/* Of the object that the text starts with, or 0 if it is cut off. Also reads its "index". */
static size_t scan_entry(span text, double *index)
{
    size_t depth = 0;
    for (size_t at = 0; at < text.length; at++) {
        if (text.at[at] == '{') depth++;
        if (text.at[at] == '}' && --depth == 0) return at + 1;
        if (text.at[at] != '"') continue;
        const span string = {text.at + at, string_length(span_after(text, at))};
        at += string.length - 1;
        if (depth > 1 || !span_is(string, "\"index\"")) continue;
        span value = span_after(text, at + 1);
        value = span_after(value, span_find(value, ":") + 1);
        value.length = span_find(value, ",}\r\n");
        parse_number(trim(value), index);
    }
    return 0;
}

/* A last entry that is cut off is left out, as it is when the batch is finished. */
static mazeimg_status add_entries(mazeimg_context *context, dataset *set, span text)
{
    for (size_t at = span_find(text, "{"), number = 1; at < text.length; number++) {
        double index = -1;
        const size_t length = scan_entry(span_after(text, at), &index);
        if (length == 0) break;
        if (!is_whole_number(index))
            return FAIL(context, MAZEIMG_BAD_INPUT,
                        "entry %zu is not a manifest's: it has no index", number);
        dataset_entry *entries =
            array_reserve(set->entries, &set->capacity, set->count + 1, sizeof *entries);
        if (!entries) return out_of_memory(context);
        set->entries = entries;
        entries[set->count++] = (dataset_entry){(uint64_t)index, set->text.count + at, length};
        at += length + span_find(span_after(text, at + length), "{");
    }
    return MAZEIMG_OK;
}

/* The first text is taken over, as it may be huge. */
static bool keep_text(dataset *set, byte_list *content)
{
    if (set->text.items)
        return !content->count || byte_list_append(&set->text, content->items, content->count);
    set->text = *content;
    *content = (byte_list){0};
    return true;
}

static bool read_if_manifest(void *user, const char *name)
{
    folder_reader *reader = user;
    dataset *set = reader->set;
    if (strcmp(name, "manifest.jsonl") != 0 && fnmatch("manifest-*-of-*.jsonl", name, 0) != 0)
        return true;
    source input = {0};
    mazeimg_context *context = reader->context;
    char *path = path_within((span){set->folder, strlen(set->folder)}, name);
    mazeimg_status status =
        path ? read_json_text(context, &input, (provenance){.path = path}) : out_of_memory(context);
    if (status == MAZEIMG_OK)
        status = blame(context, add_entries(context, set, source_text(&input)), path);
    if (status == MAZEIMG_OK)
        status = status_of_allocation(context, keep_text(set, &input.content));
    source_close(&input);
    free(path);
    reader->status = status;
    return status == MAZEIMG_OK;
}

static int compare_entries(const void *one, const void *other)
{
    const uint64_t a = ((const dataset_entry *)one)->index,
                   b = ((const dataset_entry *)other)->index;
    return (a > b) - (a < b);
}

/* Shards of different splits may list the same maze. */
static void sort_entries(dataset *set)
{
    size_t kept = 1;
    qsort(set->entries, set->count, sizeof *set->entries, compare_entries);
    for (size_t i = 1; i < set->count; i++)
        if (set->entries[i].index != set->entries[kept - 1].index)
            set->entries[kept++] = set->entries[i];
    set->count = kept;
}

static mazeimg_status read_folder(mazeimg_context *context, dataset *set)
{
    folder_reader reader = {context, set, MAZEIMG_OK};
    if (!visit_folder(set->folder, read_if_manifest, &reader))
        return FAIL(context, MAZEIMG_BAD_INPUT, "%s: cannot be read as a batch's folder: %s",
                    set->folder, strerror(errno));
    if (reader.status != MAZEIMG_OK) return reader.status;
    if (set->count == 0)
        return FAIL(context, MAZEIMG_BAD_INPUT,
                    "%s: no manifest.jsonl lists any maze there, so it is no batch's folder",
                    set->folder);
    sort_entries(set);
    return MAZEIMG_OK;
}

mazeimg_status mazeimg_dataset_open(mazeimg_context *context, const char *folder,
                                    mazeimg_dataset **set)
{
    dataset *made = calloc(1, sizeof *made);
    const mazeimg_status status = made && (made->folder = strdup(folder))
                                      ? read_folder(context, made)
                                      : out_of_memory(context);
    if (status != MAZEIMG_OK) mazeimg_dataset_free(made);
    *set = status == MAZEIMG_OK ? made : NULL;
    return status;
}

void mazeimg_dataset_free(mazeimg_dataset *set)
{
    if (!set) return;
    free(set->folder);
    free(set->text.items);
    free(set->entries);
    free(set);
}

size_t mazeimg_dataset_count(const mazeimg_dataset *set)
{
    return set->count;
}

const char *mazeimg_dataset_entry(const mazeimg_dataset *set, size_t place, size_t *length)
{
    *length = place < set->count ? set->entries[place].length : 0;
    return *length ? (const char *)set->text.items + set->entries[place].at : NULL;
}

size_t find_entry(const dataset *set, uint64_t index)
{
    const dataset_entry *found = bsearch(&(dataset_entry){.index = index}, set->entries, set->count,
                                         sizeof *found, compare_entries);
    return found ? (size_t)(found - set->entries) : set->count;
}
