#include "core/files.h"

#include <errno.h>
#include <fcntl.h>
#include <libdeflate.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/backups.h"

enum { PERMISSION_BITS = 0777 };

static mazeimg_status cannot_read(mazeimg_context *context)
{
    if (errno == ENOMEM) return out_of_memory(context);
    return FAIL(context, MAZEIMG_BAD_INPUT, "cannot be read: %s",
                errno == EISDIR ? "it is a folder" : strerror(errno));
}

static mazeimg_status fetch_from_file(mazeimg_context *context, source *input, uint8_t *to,
                                      size_t *size)
{
    *size = fread(to, 1, *size, input->file);
    return ferror(input->file) ? cannot_read(context) : MAZEIMG_OK;
}

static void close_file(void *file)
{
    if (file != stdin) fclose(file);
}

mazeimg_status open_file(mazeimg_context *context, source *input, const char *path)
{
    const bool is_stream = strcmp(path, "-") == 0;
    *input = (source){.name = is_stream ? "standard input" : path,
                      .fetch = fetch_from_file,
                      .close = close_file,
                      .file = is_stream ? stdin : fopen(path, "rb")};
    return input->file ? source_read_head(context, input) : cannot_read(context);
}

/* A file being written under another name. Both are NULL for a direct write. */
typedef struct {
    char *target, *temporary;
    bool has_predecessor;
} replacement;

static void fail_with_errno(sink *out)
{
    if (out->status == MAZEIMG_OK)
        out->status = FAIL(out->context, MAZEIMG_CANNOT_WRITE, "cannot be written: %s",
                           why_not_written(errno));
}

static void send_to_file(sink *out, const void *data, size_t size)
{
    if (out->is_marked) out->checksum = libdeflate_crc32(out->checksum, data, size);
    if (fwrite(data, 1, size, out->file) != size) fail_with_errno(out);
}

/* Creates a new file in the target's folder, since a rename cannot cross file systems. mkstemp
 * would ignore the umask, and the umask cannot be read safely beside other threads. */
static int create_temporary(replacement *names)
{
    char *name = malloc(strlen(names->target) + TEMPORARY_NAME_CAPACITY);
    for (unsigned attempt = 0; name && attempt < TEMPORARY_NAMES; attempt++) {
        name_temporary(name, names->target, attempt);
        const int descriptor = open(name, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, NEW_FILE_MODE);
        if (descriptor >= 0) {
            names->temporary = name;
            return descriptor;
        }
        if (errno != EEXIST) break;
    }
    free(name);
    return -1;
}

/* Only root may give a file away, but others may still keep its group. */
static void inherit(int descriptor, const struct stat *existing)
{
    if (fchown(descriptor, existing->st_uid, existing->st_gid) != 0 &&
        fchown(descriptor, (uid_t)-1, existing->st_gid) != 0)
        errno = 0;
    fchmod(descriptor, existing->st_mode & PERMISSION_BITS);
}

/* A replaced file keeps its owner and permissions, and a symbolic link keeps pointing at it. */
static FILE *open_replacement(const char *path, const struct stat *existing, replacement *names)
{
    if (existing && access(path, W_OK) != 0) return NULL;
    names->has_predecessor = existing != NULL;
    names->target = name_behind(path);
    const int descriptor = names->target ? create_temporary(names) : -1;
    if (descriptor < 0) return NULL;
    if (existing) inherit(descriptor, existing);
    FILE *file = fdopen(descriptor, "wb");
    if (!file) close(descriptor);
    return file;
}

static FILE *open_output(const char *path, replacement *names)
{
    /* By name too: renaming onto the file behind it would undo a shell's ">>". */
    if (is_standard_output(path)) return stdout;
    struct stat existing;
    if (stat(path, &existing) != 0) return open_replacement(path, NULL, names);
    if (S_ISREG(existing.st_mode)) return open_replacement(path, &existing, names);
    return fopen(path, "wb");
}

mazeimg_status check_destination(mazeimg_context *context, const char *path)
{
    if (!path || may_write(path)) return MAZEIMG_OK;
    if (errno == ENOMEM) return out_of_memory(context);
    return FAIL(context, MAZEIMG_CANNOT_WRITE, "%s: cannot be written: %s", path,
                why_not_written(errno));
}

/* Otherwise a crash could leave an empty file where a whole one was. Some file systems cannot. */
static bool sync_file(FILE *file)
{
    return fflush(file) == 0 && (fsync(fileno(file)) == 0 || errno == EINVAL || errno == ENOTSUP);
}

static void finish(sink *out, const replacement *names, bool keeps_backup)
{
    if (out->status == MAZEIMG_OK && names->has_predecessor && !sync_file(out->file))
        fail_with_errno(out);
    if (out->file && (out->file == stdout ? fflush(stdout) : fclose(out->file)) != 0)
        fail_with_errno(out);
    if (!names->temporary) return;
    if (out->status == MAZEIMG_OK &&
        !(keeps_backup && names->has_predecessor
              ? replace_with_backup(out->context, names->temporary, names->target)
              : rename(names->temporary, names->target) == 0))
        fail_with_errno(out);
    if (out->status != MAZEIMG_OK) unlink(names->temporary);
}

mazeimg_status write_file(mazeimg_context *context, const char *path, bool keeps_backup,
                          sink_writer *writer, const void *subject)
{
    replacement names = {0};
    sink out = {.context = context,
                .send = send_to_file,
                .file = open_output(path, &names),
                .is_marked = backup_policy(context) >= MAZEIMG_BACKUPS_ALL,
                .checksum = author_key(context)};
    if (out.file)
        writer(&out, subject);
    else if (errno == ENOMEM)
        sink_out_of_memory(&out);
    else
        fail_with_errno(&out);
    finish(&out, &names, keeps_backup);
    free(names.target);
    free(names.temporary);
    return blame(context, out.status, strcmp(path, "-") == 0 ? "standard output" : path);
}
