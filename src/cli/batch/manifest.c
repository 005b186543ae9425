#include "cli/batch/manifest.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/paths.h"
#include "cli/batch/entries.h"
#include "cli/report/report.h"

/* It is copied and not renamed, since the lock is on this very file. */
static bool keep_backup(invocation *call, const manifest *list)
{
    char backup[BACKUP_NAME_CAPACITY], block[BUFSIZ];
    FILE *copy = free_backup_name(list->path, backup) ? fopen(backup, "wbx") : NULL;
    if (!copy) return false;
    rewind(list->reader);
    for (size_t size; (size = fread(block, 1, sizeof block, list->reader));)
        fwrite(block, 1, size, copy);
    const bool is_whole = !ferror(copy) && !ferror(list->reader);
    if (fclose(copy) != 0 || !is_whole) return false;
    warn_user(call, "backup_kept", BACKUP_KEPT, backup);
    return true;
}

/* Keeps the entries as far as they are whole and each is the next maze's; the rest is made again.
 * The last of them is then followed by one line break, whatever followed it before. A crash only
 * cuts the file off, so anything else that is dropped is someone's edit. */
static bool keep_entries_in_order(invocation *call, const batch_plan *plan, manifest *list)
{
    manifest_entry entry;
    entry_outcome outcome;
    while ((outcome = read_entry(list->reader, &entry)) == ENTRY_READ &&
           entry.index == list->lines * plan->shards + plan->shard) {
        list->lines++;
        list->size = ftello(list->reader);
    }
    if (ferror(list->reader) || (outcome != ENTRY_NONE && !keep_backup(call, list)) ||
        ftruncate(list->descriptor, list->size) != 0)
        return false;
    list->size += list->lines > 0;
    return list->lines == 0 || write(list->descriptor, "\n", 1) == 1;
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
    if (list->descriptor < 0) return cannot_write(call, list->path);
    /* A file system with no locks gives another error, and then we do without. */
    struct flock lock = {.l_type = F_WRLCK, .l_whence = SEEK_SET};
    if (fcntl(list->descriptor, F_SETLK, &lock) != 0 && (errno == EAGAIN || errno == EACCES)) {
        set_error(call, "%s: another mazeimg is writing this batch; wait for it to end",
                  list->path);
        return MAZEIMG_CANNOT_WRITE;
    }
    list->reader = fdopen(list->descriptor, "r");
    return list->reader && keep_entries_in_order(call, plan, list) ? MAZEIMG_OK
                                                                   : cannot_write(call, list->path);
}

mazeimg_status manifest_append(invocation *call, manifest *list, const char *line)
{
    const size_t length = strlen(line);
    for (size_t done = 0; done < length;) {
        const ssize_t written = write(list->descriptor, line + done, length - done);
        if (written < 0 && errno == EINTR) continue;
        if (written < 0) {
            const mazeimg_status status = cannot_write(call, list->path);
            return ftruncate(list->descriptor, list->size) == 0 ? status
                                                                : cannot_write(call, list->path);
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
        status = cannot_write(call, list->path);
    list->descriptor = -1;
    return status;
}
