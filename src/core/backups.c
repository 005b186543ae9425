#include "core/backups.h"

#include <errno.h>
#include <limits.h>
#include <stdio.h>

#include "base/paths.h"
#include "core/sink.h"

enum { BLOCK_BYTES = 4096 };

static bool has_mark(const char *head, size_t size)
{
    for (size_t at = 0; at + strlen(ANSWER_MARK) <= size; at++)
        if (memcmp(head + at, ANSWER_MARK, strlen(ANSWER_MARK)) == 0) return true;
    return false;
}

static bool is_dispensable(FILE *old, FILE *new)
{
    char theirs[BLOCK_BYTES], ours[BLOCK_BYTES];
    size_t size = fread(theirs, 1, sizeof theirs, old);
    if (size == 0 || has_mark(theirs, size)) return !ferror(old);
    while (fread(ours, 1, sizeof ours, new) == size && memcmp(ours, theirs, size) == 0) {
        if (size < sizeof theirs) return !ferror(old);
        size = fread(theirs, 1, sizeof theirs, old);
    }
    return false;
}

static bool is_worth_keeping(const char *temporary, const char *target)
{
    FILE *old = fopen(target, "rb"), *new = fopen(temporary, "rb");
    const bool worth = !old || !new || !is_dispensable(old, new);
    if (old) fclose(old);
    if (new) fclose(new);
    return worth;
}

/* An earlier backup may be the only copy of something too, so it moves on to NAME~1 and so on. */
static bool make_way(const char *backup)
{
    char older[PATH_MAX + 32];
    if (kind_of_file(backup) == NO_FILE) return true;
    unsigned number = 0;
    do
        snprintf(older, sizeof older, "%s%u", backup, ++number);
    while (kind_of_file(older) != NO_FILE);
    return rename(backup, older) == 0;
}

bool replace_with_backup(mazeimg_context *context, const char *temporary, const char *target)
{
    char backup[PATH_MAX + 2];
    if (!is_worth_keeping(temporary, target)) return rename(temporary, target) == 0;
    snprintf(backup, sizeof backup, "%s~", target);
    if (!make_way(backup) || rename(target, backup) != 0) return false;
    if (rename(temporary, target) != 0) {
        const int cause = errno;
        rename(backup, target);
        errno = cause;
        return false;
    }
    warn(context, "backup_kept", "the file that was there is kept as %s", backup);
    return true;
}
