/* A batch's folder, opened for reading. */
#ifndef GRADE_DATASET_H
#define GRADE_DATASET_H

#include <jansson.h>

#include "core/files.h"
#include "core/text.h"
#include "maze/maze.h"

typedef struct {
    uint64_t index;
    size_t at, length; /* in the text */
} dataset_entry;

typedef struct mazeimg_dataset {
    char *folder;
    byte_list text; /* of all its manifests */
    dataset_entry *entries;
    size_t count, capacity;
} dataset;

/* The count if no maze has this number. */
size_t find_entry(const dataset *set, uint64_t index);

/* One maze of a data set. Starts zeroed. */
typedef struct {
    const dataset *set;
    json_t *entry;
    maze *board;
} dataset_item;

/* Fails with BAD_ARGUMENT, BAD_INPUT or TOO_LARGE. Release the item even then. */
mazeimg_status load_item(mazeimg_context *context, const dataset *set, size_t place,
                         dataset_item *item);
void item_release(dataset_item *item);

/* The name of its file that has one of these endings after its number, or NULL. They stand between
 * bars. */
const char *file_of_item(const dataset_item *item, const char *endings);

/* For the caller to free; NULL when out of memory. An absolute name stays as it is. */
char *path_within(span folder, const char *name);

/* Reads a whole file of JSON values as UTF-8. Close the source even if this fails. */
mazeimg_status read_json_text(mazeimg_context *context, source *input, provenance from);

/* Whether a number of JSON is one that a maze of a batch, or its seed, could have. */
static inline bool is_whole_number(double number)
{
    return number >= 0 && number <= (double)MAZEIMG_MAX_SEED && number == floor(number);
}

#endif
