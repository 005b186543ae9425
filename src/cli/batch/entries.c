#include "cli/batch/entries.h"

#include <jansson.h>
#include <stdlib.h>

static bool is_count(double number)
{
    return number >= 0 && number <= (double)MAZEIMG_MAX_SEED;
}

static bool unpack(json_t *object, manifest_entry *entry)
{
    double index = 0, seed = 0; /* jq may write a large whole number with an exponent */
    const char *fingerprint = NULL;
    if (json_unpack(object, "{sFsFss}", "index", &index, "batch_seed", &seed, "batch",
                    &fingerprint) != 0 ||
        !is_count(index) || !is_count(seed))
        return false;
    *entry = (manifest_entry){(uint64_t)index, (uint64_t)seed, strtoull(fingerprint, NULL, 16)};
    return true;
}

/* Leaves the object NULL unless one is read. */
static entry_outcome read_object(FILE *file, json_t **object)
{
    const bool opens = fscanf(file, "\xEF\xBB\xBF") != EOF /* a byte order mark, if any */ &&
                       fscanf(file, " ") != EOF && ungetc(getc(file), file) == '{';
    *object = opens ? json_loadf(file, JSON_DISABLE_EOF_CHECK, NULL) : NULL;
    return *object ? ENTRY_READ : feof(file) ? ENTRY_NONE : ENTRY_FOREIGN;
}

entry_outcome read_entry(FILE *file, manifest_entry *entry)
{
    json_t *object = NULL;
    entry_outcome outcome = read_object(file, &object);
    if (object && !unpack(object, entry)) outcome = ENTRY_FOREIGN;
    json_decref(object);
    return outcome;
}

entry_outcome read_hash(FILE *file, uint64_t *hash)
{
    json_t *object = NULL;
    entry_outcome outcome = read_object(file, &object);
    const char *digits = json_string_value(json_object_get(object, "hash"));
    char *rest = NULL;
    if (digits) *hash = strtoull(digits, &rest, 16);
    if (object && (!digits || rest == digits || *rest)) outcome = ENTRY_FOREIGN;
    json_decref(object);
    return outcome;
}
