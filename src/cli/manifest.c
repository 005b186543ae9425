#include "cli/manifest.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <fnmatch.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/paths.h"
#include "cli/report.h"

/* Until a manifest has a line to tell which batch it is, an empty file does, by its name. */
#define CLAIM ".batch-"

static bool find_number(const char *line, const char *key, int base, uint64_t *number)
{
    const char *at = strstr(line, key);
    if (at) *number = strtoull(at + strlen(key), NULL, base);
    return at != NULL;
}

static void note_batch(folder_survey *found, uint64_t seed, uint64_t fingerprint)
{
    found->foreign |= found->known && fingerprint != found->fingerprint;
    found->known = true;
    found->seed = seed;
    found->fingerprint = fingerprint;
}

static void read_first_line(DIR *folder, const char *name, folder_survey *found)
{
    const int descriptor = openat(dirfd(folder), name, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    FILE *file = descriptor >= 0 ? fdopen(descriptor, "r") : NULL;
    if (!file) {
        if (descriptor >= 0) close(descriptor);
        found->foreign = true;
        return;
    }
    char *line = NULL;
    size_t capacity = 0;
    const ssize_t length = getline(&line, &capacity, file);
    static const char opening[] = "{\"grid\"";
    if (length > 0 && line[length - 1] == '\n') {
        uint64_t seed = 0, fingerprint = 0;
        found->foreign |= !find_number(line, "\"batch_seed\": ", 10, &seed) ||
                          !find_number(line, "\"batch\": \"", 16, &fingerprint);
        note_batch(found, seed, fingerprint);
    } else if (length > 0) {
        found->foreign |=
            strncmp(line, opening,
                    (size_t)length < strlen(opening) ? (size_t)length : strlen(opening)) != 0;
    }
    free(line);
    fclose(file);
}

static bool has_entry(DIR *folder, const char *pattern)
{
    rewinddir(folder);
    for (const struct dirent *entry; (entry = readdir(folder));)
        if (fnmatch(pattern, entry->d_name, 0) == 0) return true;
    return false;
}

static void read_claim(const char *name, folder_survey *found)
{
    char *rest = NULL;
    const uint64_t seed = strtoull(name + strlen(CLAIM), &rest, 10);
    note_batch(found, seed, strtoull(rest + (*rest == '-'), NULL, 16));
}

/* Mazes are looked for first: another shard may be starting, and its manifest precedes its mazes.
 */
folder_survey survey_folder(const char *folder)
{
    folder_survey found = {0};
    DIR *entries = opendir(folder);
    if (!entries) return found;
    found.has_mazes = has_entry(entries, "maze-[0-9][0-9][0-9][0-9][0-9][0-9]*");
    rewinddir(entries);
    for (const struct dirent *entry; (entry = readdir(entries));) {
        if (strncmp(entry->d_name, CLAIM, strlen(CLAIM)) == 0) read_claim(entry->d_name, &found);
        if (strcmp(entry->d_name, "manifest.jsonl") != 0 &&
            fnmatch("manifest-*-of-*.jsonl", entry->d_name, 0) != 0)
            continue;
        found.has_manifest = true;
        read_first_line(entries, entry->d_name, &found);
    }
    closedir(entries);
    return found;
}

static mazeimg_status cannot_write(invocation *call, const manifest *list)
{
    set_error(call, "%s: cannot be written: %s", list->path, strerror(errno));
    return MAZEIMG_CANNOT_WRITE;
}

/* Keeps the lines as far as they are whole and each is the next maze's; the rest is made again. */
static bool keep_lines_in_order(const batch_plan *plan, manifest *list, FILE *file)
{
    char *line = NULL;
    size_t capacity = 0;
    uint64_t index = 0;
    for (ssize_t length; (length = getline(&line, &capacity, file)) > 0 &&
                         line[length - 1] == '\n' && find_number(line, "\"index\": ", 10, &index) &&
                         index == list->lines * plan->shards + plan->shard;) {
        list->lines++;
        list->size += length;
    }
    free(line);
    return !ferror(file) && ftruncate(list->descriptor, list->size) == 0;
}

static bool stake_claim(const batch_plan *plan, manifest *list)
{
    snprintf(list->claim, sizeof list->claim, "%s/" CLAIM "%" PRIu64 "-%" PRIx64, plan->folder,
             plan->request.recipe.seed, plan->fingerprint);
    const int descriptor = open(list->claim, O_WRONLY | O_CREAT | O_CLOEXEC, NEW_FILE_MODE);
    return descriptor >= 0 && close(descriptor) == 0;
}

mazeimg_status manifest_open(invocation *call, const batch_plan *plan, manifest *list)
{
    const size_t capacity = strlen(plan->folder) + 80;
    *list = (manifest){.path = malloc(capacity), .descriptor = -1};
    if (!list->path) return memory_error(call);
    if (plan->sharded)
        snprintf(list->path, capacity, "%s/manifest-%" PRIu64 "-of-%" PRIu64 ".jsonl", plan->folder,
                 plan->shard, plan->shards);
    else
        snprintf(list->path, capacity, "%s/manifest.jsonl", plan->folder);
    list->descriptor = open(list->path, O_RDWR | O_CREAT | O_APPEND | O_CLOEXEC, NEW_FILE_MODE);
    if (list->descriptor < 0) return cannot_write(call, list);
    /* A file system with no locks gives another error, and then we do without. */
    struct flock lock = {.l_type = F_WRLCK, .l_whence = SEEK_SET};
    if (fcntl(list->descriptor, F_SETLK, &lock) != 0 && (errno == EAGAIN || errno == EACCES)) {
        set_error(call, "%s: another mazeimg is writing this batch; wait for it to end",
                  list->path);
        return MAZEIMG_CANNOT_WRITE;
    }
    list->reader = fdopen(list->descriptor, "r");
    return list->reader && stake_claim(plan, list) && keep_lines_in_order(plan, list, list->reader)
               ? MAZEIMG_OK
               : cannot_write(call, list);
}

mazeimg_status manifest_append(invocation *call, manifest *list, const char *line)
{
    const size_t length = strlen(line);
    for (size_t done = 0; done < length;) {
        const ssize_t written = write(list->descriptor, line + done, length - done);
        if (written < 0 && errno == EINTR) continue;
        if (written < 0) {
            const mazeimg_status status = cannot_write(call, list);
            return ftruncate(list->descriptor, list->size) == 0 ? status : cannot_write(call, list);
        }
        done += (size_t)written;
    }
    list->size += (off_t)length;
    list->lines++;
    return MAZEIMG_OK;
}

mazeimg_status manifest_close(invocation *call, manifest *list, mazeimg_status status)
{
    if (list->descriptor >= 0 &&
        (list->reader ? fclose(list->reader) : close(list->descriptor)) != 0 &&
        status == MAZEIMG_OK)
        status = cannot_write(call, list);
    if (list->claim[0] && (list->lines > 0 || status == MAZEIMG_OK)) unlink(list->claim);
    list->descriptor = -1;
    return status;
}
