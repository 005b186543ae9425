/* Gets a batch's maze back from its entry in the manifest. */
#include <inttypes.h>

#include "grade/dataset.h"
#include "maze/file/config_values.h"
#include "maze/file/maze_file.h"

static span text_of(const json_t *entry, const char *key)
{
    const char *text = json_string_value(json_object_get(entry, key));
    return text ? (span){text, strlen(text)} : (span){"", 0};
}

const char *file_of_item(const dataset_item *item, const char *endings)
{
    const json_t *files = json_object_get(item->entry, "files");
    for (size_t i = 0; i < json_array_size(files); i++) {
        const char *name = json_string_value(json_array_get(files, i));
        if (!name || strncmp(name, "maze-", strlen("maze-")) != 0) continue;
        const char *number = name + strlen("maze-"),
                   *ending = number + strspn(number, "0123456789");
        if (span_among((span){ending, strlen(ending)}, endings)) return name;
    }
    return NULL;
}

/* A manifest from before 1.2.0 has only the seed. That is enough unless the batch had other
 * options, which the hash then shows. */
static mazeimg_status generate_again(mazeimg_context *context, dataset_item *item)
{
    mazeimg_recipe recipe;
    mazeimg_recipe_init(&recipe, sizeof recipe);
    point start, end;
    double seed = 0;
    if (json_unpack(item->entry, "{sFsisis[ii]s[ii]}", "seed", &seed, "width", &recipe.width,
                    "height", &recipe.height, "start", &start.x, &start.y, "end", &end.x,
                    &end.y) != 0 ||
        !is_whole_number(seed) || !find_grid(text_of(item->entry, "grid"), &recipe.grid) ||
        !parse_generator(text_of(item->entry, "generator"), &recipe.generator))
        return FAIL(context, MAZEIMG_BAD_INPUT,
                    "its entry in the manifest does not describe a maze");
    recipe.seed = (uint64_t)seed;
    recipe.rings = recipe.height;
    recipe.start = &start;
    recipe.end = &end;
    return mazeimg_maze_generate(context, &recipe, &item->board);
}

static mazeimg_status load_maze(mazeimg_context *context, dataset_item *item)
{
    const span text = text_of(item->entry, "maze_file"), hash = text_of(item->entry, "hash");
    const char *name = file_of_item(item, ".hex|.json"), *folder = item->set->folder;
    char *path = name ? path_within((span){folder, strlen(folder)}, name) : NULL;
    const mazeimg_status status =
        text.length ? mazeimg_maze_load_memory(context, text.at, text.length, &item->board)
        : !name     ? generate_again(context, item)
        : path      ? mazeimg_maze_load(context, path, &item->board)
                    : out_of_memory(context);
    free(path);
    if (status != MAZEIMG_OK || maze_hash(item->board) == strtoull(hash.at, NULL, 16))
        return status;
    if (text.length || name)
        return FAIL(context, MAZEIMG_BAD_INPUT, "%s is not the maze that the manifest describes",
                    text.length ? "its maze_file" : name);
    return FAIL(context, MAZEIMG_BAD_INPUT,
                "an earlier release left its walls out of the manifest; make the batch again in a "
                "new folder");
}

mazeimg_status load_item(mazeimg_context *context, const dataset *set, size_t place,
                         dataset_item *item)
{
    size_t length = 0;
    json_error_t error;
    const char *text = mazeimg_dataset_entry(set, place, &length);
    if (!text)
        return FAIL(context, MAZEIMG_BAD_ARGUMENT, "the batch has only %zu mazes", set->count);
    item->set = set;
    item->entry = json_loadb(text, length, 0, &error);
    /* It leaves no reason when an allocation fails. */
    if (!item->entry && !error.text[0]) return out_of_memory(context);
    if (!item->entry)
        set_message(context, "its entry in the manifest is not valid JSON: %s", error.text);
    const mazeimg_status status = item->entry ? load_maze(context, item) : MAZEIMG_BAD_INPUT;
    if (status == MAZEIMG_OK || status == MAZEIMG_NO_MEMORY) return status;
    return FAIL(context, status, "maze %" PRIu64 ": %s", set->entries[place].index,
                mazeimg_context_message(context));
}

void item_release(dataset_item *item)
{
    json_decref(item->entry);
    mazeimg_maze_free(item->board);
}

mazeimg_status mazeimg_dataset_maze(mazeimg_context *context, const mazeimg_dataset *set,
                                    size_t place, mazeimg_maze **board)
{
    dataset_item item = {0};
    const mazeimg_status status = load_item(context, set, place, &item);
    *board = status == MAZEIMG_OK ? item.board : NULL;
    if (*board) item.board = NULL;
    item_release(&item);
    return status;
}
