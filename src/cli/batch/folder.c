#include "cli/batch/folder.h"

#include <errno.h>
#include <fcntl.h>
#include <fnmatch.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "base/paths.h"
#include "cli/batch/entries.h"

#define CLAIM ".batch-"

enum { SURELY_STALE = 600 }; /* seconds since a temporary file was written to */

typedef struct {
    const char *folder;
    bool is_locked; /* so that no other batch is just entering it */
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

static bool is_unheld(int descriptor)
{
    return flock(descriptor, LOCK_EX | LOCK_NB) == 0;
}

/* A batch that ends meanwhile removes its claim before it lets go of it. */
static bool is_abandoned(int descriptor)
{
    struct stat facts;
    return is_unheld(descriptor) && fstat(descriptor, &facts) == 0 && facts.st_nlink > 0;
}

/* One that was left by a batch which never wrote a maze stands for nothing. */
static void read_claim(folder_survey *found, const char *name)
{
    char path[PATH_MAX], *rest = NULL;
    snprintf(path, sizeof path, "%s/%s", found->folder, name);
    const int descriptor = found->has_mazes ? -1 : open(path, O_RDWR | O_NONBLOCK | O_CLOEXEC, 0);
    const bool is_void = descriptor >= 0 && is_abandoned(descriptor);
    if (is_void && found->is_locked) unlink(path);
    if (descriptor >= 0) close(descriptor);
    if (is_void) return;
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
static folder_survey survey_folder(const char *folder, bool is_locked)
{
    folder_survey found = {.folder = folder, .is_locked = is_locked};
    visit_folder(folder, look_for_maze, &found);
    visit_folder(folder, look_for_batch, &found);
    return found;
}

static mazeimg_status check_owner(invocation *call, const batch_plan *plan)
{
    const folder_survey found = survey_folder(plan->folder, true);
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
    return MAZEIMG_OK;
}

/* A shard's neighbours may be on other machines, whose processes we cannot see. */
static bool remove_if_stale(void *user, const char *name)
{
    const batch_plan *plan = user;
    char path[PATH_MAX];
    struct stat facts;
    if (fnmatch(TEMPORARY_PREFIX "[0-9]*-[0-9]*.tmp", name, 0) != 0) return true;
    snprintf(path, sizeof path, "%s/%s", plan->folder, name);
    const pid_t writer = (pid_t)strtol(name + strlen(TEMPORARY_PREFIX), NULL, 10);
    const bool is_gone =
        !plan->sharded && (writer == getpid() || (kill(writer, 0) != 0 && errno == ESRCH));
    if (is_gone || (stat(path, &facts) == 0 && time(NULL) - facts.st_mtime > SURELY_STALE))
        unlink(path);
    return true;
}

static mazeimg_status stake_claim(invocation *call, const batch_plan *plan, folder_claim *claim)
{
    snprintf(claim->path, sizeof claim->path, "%s/" CLAIM "%" PRIu64 "-%" PRIx64, plan->folder,
             plan->chosen.recipe->seed, plan->fingerprint);
    claim->descriptor = open(claim->path, O_RDWR | O_CREAT | O_CLOEXEC, NEW_FILE_MODE);
    if (claim->descriptor < 0) return cannot_write(call, claim->path);
    flock(claim->descriptor, LOCK_SH);
    return MAZEIMG_OK;
}

/* Where a folder cannot be locked, looking again after staking still keeps two batches apart. */
mazeimg_status claim_folder(invocation *call, batch_plan *plan, folder_claim *claim)
{
    const folder_survey found = survey_folder(plan->folder, false);
    uint64_t *seed = &plan->chosen.recipe->seed;
    if (found.known && !found.is_mixed && *seed == MAZEIMG_FRESH_SEED) *seed = found.seed;
    mazeimg_status status = seal_batch_plan(call, plan, found.known ? &found.fingerprint : NULL);
    if (status != MAZEIMG_OK) return status;
    if (!make_folders(plan->folder)) return cannot_make_folder(call, plan->folder);
    const int door = open(plan->folder, O_RDONLY | O_CLOEXEC, 0);
    const bool is_locked = door >= 0 && flock(door, LOCK_EX) == 0;
    status = check_owner(call, plan);
    if (status == MAZEIMG_OK) status = stake_claim(call, plan, claim);
    if (status == MAZEIMG_OK && !is_locked && (status = check_owner(call, plan)) != MAZEIMG_OK)
        unlink(claim->path);
    if (door >= 0) close(door);
    if (status == MAZEIMG_OK) visit_folder(plan->folder, remove_if_stale, plan);
    return status;
}

void give_up_claim(const batch_plan *plan, folder_claim *claim, bool is_listed)
{
    if (claim->descriptor < 0) return;
    const folder_survey found = is_listed ? (folder_survey){0} : survey_folder(plan->folder, false);
    if (is_listed || (!found.has_mazes && is_unheld(claim->descriptor))) unlink(claim->path);
    close(claim->descriptor);
    claim->descriptor = -1;
}
