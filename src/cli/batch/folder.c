#include "cli/batch/folder.h"

#include <errno.h>
#include <fnmatch.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "base/paths.h"
#include "cli/batch/entries.h"

typedef struct {
    const char *folder;
    bool has_manifest, has_mazes;
    bool known; /* a manifest's entry or a claim gives the next two */
    uint64_t seed, fingerprint;
    bool is_mixed;
    char foreign[NAME_MAX + 1]; /* a manifest that is not ours */
} folder_survey;

static void note_batch(folder_survey *found, uint64_t seed, uint64_t fingerprint)
{
    found->is_mixed |= found->known && fingerprint != found->fingerprint;
    found->known = true;
    found->seed = seed;
    found->fingerprint = fingerprint;
}

static void read_manifest(folder_survey *found, const char *name)
{
    char path[PATH_MAX];
    manifest_entry first;
    snprintf(path, sizeof path, "%s/%s", found->folder, name);
    FILE *file = kind_of_file(path) == REGULAR_FILE ? fopen(path, "r") : NULL;
    const entry_outcome outcome = file ? read_entry(file, &first) : ENTRY_FOREIGN;
    if (file) fclose(file);
    found->has_manifest = true;
    if (outcome == ENTRY_READ) note_batch(found, first.batch_seed, first.fingerprint);
    if (outcome == ENTRY_FOREIGN) snprintf(found->foreign, sizeof found->foreign, "%s", name);
}

static void read_claim(folder_survey *found, const char *name)
{
    char *rest = NULL;
    const uint64_t seed = strtoull(name + strlen(CLAIM), &rest, 10);
    note_batch(found, seed, strtoull(rest + (*rest == '-'), NULL, 16));
}

static bool look_for_maze(void *user, const char *name)
{
    folder_survey *found = user;
    found->has_mazes = fnmatch("maze-[0-9][0-9][0-9][0-9][0-9][0-9]*", name, 0) == 0;
    return !found->has_mazes;
}

static bool look_for_batch(void *user, const char *name)
{
    if (fnmatch(CLAIM "*", name, 0) == 0) read_claim(user, name);
    if (strcmp(name, "manifest.jsonl") == 0 || fnmatch("manifest-*-of-*.jsonl", name, 0) == 0)
        read_manifest(user, name);
    return true;
}

/* Mazes are looked for first: another shard may be starting, and its manifest precedes its mazes.
 * A folder that does not exist is an empty one. */
static folder_survey survey_folder(const char *folder)
{
    folder_survey found = {.folder = folder};
    visit_folder(folder, look_for_maze, &found);
    visit_folder(folder, look_for_batch, &found);
    return found;
}

mazeimg_status claim_folder(invocation *call, batch_plan *plan)
{
    const folder_survey found = survey_folder(plan->folder);
    uint64_t *seed = &plan->request.recipe.seed;
    if (found.known && !found.is_mixed && *seed == MAZEIMG_FRESH_SEED) *seed = found.seed;
    const mazeimg_status status = seal_batch_plan(call, plan);
    if (status != MAZEIMG_OK) return status;
    if (found.foreign[0])
        return USAGE_ERROR(call,
                           "%s/%s is not the manifest of a batch, as JSON in UTF-8; choose another "
                           "folder",
                           plan->folder, found.foreign);
    if (found.is_mixed || (found.known && found.fingerprint != plan->fingerprint))
        return USAGE_ERROR(call,
                           "%s holds a batch with another recipe, style or seed, and the two would "
                           "mix; choose another folder",
                           plan->folder);
    if (found.has_mazes && !found.has_manifest)
        return USAGE_ERROR(call,
                           "%s holds mazes that no manifest lists, and they would be replaced; "
                           "choose another folder",
                           plan->folder);
    if (make_folders(plan->folder)) return MAZEIMG_OK;
    set_error(call, "%s: the folder cannot be made: %s", plan->folder, strerror(errno));
    return MAZEIMG_CANNOT_WRITE;
}
