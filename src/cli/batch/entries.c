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
    const char *hash = NULL, *fingerprint = NULL;
    if (json_unpack(object, "{sFsFssss}", "index", &index, "batch_seed", &seed, "hash", &hash,
                    "batch", &fingerprint) != 0 ||
        !is_count(index) || !is_count(seed))
        return false;
    *entry = (manifest_entry){(uint64_t)index, strtoull(hash, NULL, 16), (uint64_t)seed,
                              strtoull(fingerprint, NULL, 16)};
    return true;
}

entry_outcome read_entry(FILE *file, manifest_entry *entry)
{
    fscanf(file, "\xEF\xBB\xBF"); /* a byte order mark, if there is one */
    const bool opens = fscanf(file, " ") != EOF && ungetc(getc(file), file) == '{';
    if (!opens) return feof(file) ? ENTRY_NONE : ENTRY_FOREIGN;
    json_t *object = json_loadf(file, JSON_DISABLE_EOF_CHECK, NULL);
    if (!object) return feof(file) ? ENTRY_NONE : ENTRY_FOREIGN;
    const bool is_ours = unpack(object, entry);
    json_decref(object);
    return is_ours ? ENTRY_READ : ENTRY_FOREIGN;
}
