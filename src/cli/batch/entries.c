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

static bool unpack_hash(const json_t *object, const char *key, uint64_t *hash)
{
    const char *digits = json_string_value(json_object_get(object, key));
    char *rest = NULL;
    if (digits) *hash = strtoull(digits, &rest, 16);
    return digits && rest != digits && !*rest;
}

/* A stored manifest may have no layout_hash, but it follows from the hash and the ends. */
static bool unpack_hashes(json_t *object, maze_hashes *found)
{
    const bool has_hash = unpack_hash(object, "hash", &found->hash);
    mazeimg_point start, end;
    if (unpack_hash(object, "layout_hash", &found->layout)) {
        if (!has_hash) found->hash = found->layout;
        return true;
    }
    if (!has_hash) return false;
    const bool has_ends = json_unpack(object, "{s[ii]s[ii]}", "start", &start.x, &start.y, "end",
                                      &end.x, &end.y) == 0;
    found->layout = has_ends ? mazeimg_layout_hash(found->hash, &start, &end) : found->hash;
    return true;
}

entry_outcome read_hashes(FILE *file, maze_hashes *found)
{
    json_t *object = NULL;
    entry_outcome outcome = read_object(file, &object);
    if (object && !unpack_hashes(object, found)) outcome = ENTRY_FOREIGN;
    json_decref(object);
    return outcome;
}
