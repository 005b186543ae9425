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

#include "cli/report.h"

enum { NEW_FILE_MODE = 0666, BLOCK = 1 << 16 };

static bool find_number(const char *line, const char *key, int base, uint64_t *number)
{
    const char *at = strstr(line, key);
    if (at) *number = strtoull(at + strlen(key), NULL, base);
    return at != NULL;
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
        const uint64_t before = found->fingerprint;
        found->foreign |= !find_number(line, "\"batch_seed\": ", 10, &found->seed) ||
                          !find_number(line, "\"batch\": \"", 16, &found->fingerprint) ||
                          (found->known && before != found->fingerprint);
        found->known = true;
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

static bool count_whole_lines(manifest *list)
{
    char block[BLOCK];
    ssize_t length;
    for (off_t at = 0; (length = read(list->descriptor, block, sizeof block)) > 0; at += length) {
        for (ssize_t i = 0; i < length; i++) {
            if (block[i] != '\n') continue;
            list->lines++;
            list->size = at + i + 1;
        }
    }
    return length == 0 && ftruncate(list->descriptor, list->size) == 0;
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
    return count_whole_lines(list) ? MAZEIMG_OK : cannot_write(call, list);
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
    if (list->descriptor >= 0 && close(list->descriptor) != 0 && status == MAZEIMG_OK)
        status = cannot_write(call, list);
    list->descriptor = -1;
    return status;
}
