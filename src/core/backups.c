#include "core/backups.h"

#include <errno.h>
#include <libdeflate.h>
#include <stdio.h>

#include "base/paths.h"
#include "core/sink.h"
#include "core/source.h"

enum { BLOCK_BYTES = 1 << 14 };

/* Whether the file's first `size` bytes give the mark that follows them. */
static bool gives_mark(FILE *file, off_t size, uint32_t author, bytes rest)
{
    char block[BLOCK_BYTES];
    uint32_t checksum = author;
    rewind(file);
    for (size_t count = 1; size > 0 && count > 0; size -= (off_t)count) {
        count = fread(block, 1, size < BLOCK_BYTES ? (size_t)size : BLOCK_BYTES, file);
        checksum = libdeflate_crc32(checksum, block, count);
    }
    return size == 0 && bytes_match(rest, 0, mark_after(checksum, rest.size - MARK_LENGTH).text);
}

static bool is_unedited(FILE *file, uint32_t author)
{
    uint8_t last[MARK_LENGTH + LONGEST_ENDING];
    if (fseeko(file, -(off_t)sizeof last, SEEK_END) != 0) rewind(file);
    const off_t start = ftello(file);
    const bytes tail = {last, fread(last, 1, sizeof last, file)};
    for (size_t at = 0; at + MARK_LENGTH <= tail.size; at++)
        if (bytes_match(tail, at, MARK_WORDS))
            return gives_mark(file, start + (off_t)at, author, bytes_slice(tail, at, SIZE_MAX));
    return false;
}

/* As is a file that is empty, the same, or was cut off by a crash. */
static bool is_start_of(FILE *old, FILE *new)
{
    char theirs[BLOCK_BYTES], ours[BLOCK_BYTES];
    rewind(old);
    for (size_t size; (size = fread(theirs, 1, sizeof theirs, old));)
        if (fread(ours, 1, size, new) != size || memcmp(ours, theirs, size) != 0) return false;
    return !ferror(old);
}

static bool is_worth_keeping(const char *temporary, const char *target, uint32_t author)
{
    FILE *old = fopen(target, "rb"), *new = fopen(temporary, "rb");
    const bool worth = !old || !new || !(is_unedited(old, author) || is_start_of(old, new));
    if (old) fclose(old);
    if (new) fclose(new);
    return worth;
}

bool replace_with_backup(mazeimg_context *context, const char *temporary, const char *target)
{
    char backup[BACKUP_NAME_CAPACITY];
    if (!is_worth_keeping(temporary, target, author_key(context)))
        return rename(temporary, target) == 0;
    if (!free_backup_name(target, backup) || rename(target, backup) != 0) return false;
    if (rename(temporary, target) != 0) {
        const int cause = errno;
        rename(backup, target);
        errno = cause;
        return false;
    }
    warn(context, "backup_kept", BACKUP_KEPT, backup);
    return true;
}
