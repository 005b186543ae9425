#include "core/files.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    NAME_ATTEMPTS = 10000, /* other threads may be writing to the same folder */
    PERMISSION_BITS = 0777,
};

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
} replacement;

static void fail_with_errno(sink *out)
{
    if (out->status != MAZEIMG_OK) return;
    const char *cause = errno == ENOENT   ? "its folder does not exist"
                        : errno == EISDIR ? "it is a folder"
                                          : strerror(errno);
    out->status = FAIL(out->context, MAZEIMG_CANNOT_WRITE, "cannot be written: %s", cause);
}

static void send_to_file(sink *out, const void *data, size_t size)
{
    if (fwrite(data, 1, size, out->file) != size) fail_with_errno(out);
}

/* Creates a new file in the target's folder, since a rename cannot cross file systems. mkstemp
 * would ignore the umask, and the umask cannot be read safely beside other threads. */
static int create_temporary(replacement *names)
{
    const char *slash = strrchr(names->target, '/');
    const int folder_length = slash ? (int)(slash + 1 - names->target) : 0;
    const size_t capacity = (size_t)folder_length + 64;
    char *name = malloc(capacity);
    for (int attempt = 0; name && attempt < NAME_ATTEMPTS; attempt++) {
        snprintf(name, capacity, "%.*s.mazeimg-%ld-%d.tmp", folder_length, names->target,
                 (long)getpid(), attempt);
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

/* What a symbolic link to a file that does not exist yet points at; for anything else, the path. */
static char *name_behind(const char *path)
{
    char link[PATH_MAX];
    const ssize_t length = readlink(path, link, sizeof link);
    if (length <= 0) return strdup(path);
    const char *slash = link[0] == '/' ? NULL : strrchr(path, '/');
    const size_t capacity = strlen(path) + (size_t)length + 1;
    char *name = malloc(capacity);
    if (name)
        snprintf(name, capacity, "%.*s%.*s", slash ? (int)(slash + 1 - path) : 0, path, (int)length,
                 link);
    return name;
}

/* A replaced file keeps its permissions, and a symbolic link keeps pointing at it. */
static FILE *open_replacement(const char *path, const struct stat *existing, replacement *names)
{
    if (existing && access(path, W_OK) != 0) return NULL;
    names->target = existing ? realpath(path, NULL) : name_behind(path);
    const int descriptor = names->target ? create_temporary(names) : -1;
    if (descriptor < 0) return NULL;
    if (existing) fchmod(descriptor, existing->st_mode & PERMISSION_BITS);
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
    if (!path || is_standard_output(path) || is_device_or_pipe(path)) return MAZEIMG_OK;
    const char *slash = strrchr(path, '/');
    char *folder = slash ? strndup(path, (size_t)(slash + 1 - path)) : strdup(".");
    if (!folder) return out_of_memory(context);
    sink probe = {.context = context};
    if (access(path, W_OK) != 0 && (errno != ENOENT || access(folder, W_OK) != 0))
        fail_with_errno(&probe);
    free(folder);
    return blame(context, probe.status, path);
}

static void finish(sink *out, const replacement *names)
{
    if (out->file && (out->file == stdout ? fflush(stdout) : fclose(out->file)) != 0)
        fail_with_errno(out);
    if (!names->temporary) return;
    if (out->status == MAZEIMG_OK && rename(names->temporary, names->target) != 0)
        fail_with_errno(out);
    if (out->status != MAZEIMG_OK) unlink(names->temporary);
}

mazeimg_status write_file(mazeimg_context *context, const char *path, sink_writer *writer,
                          const void *subject)
{
    replacement names = {0};
    sink out = {.context = context, .send = send_to_file, .file = open_output(path, &names)};
    if (out.file)
        writer(&out, subject);
    else if (errno == ENOMEM)
        sink_out_of_memory(&out);
    else
        fail_with_errno(&out);
    finish(&out, &names);
    free(names.target);
    free(names.temporary);
    return blame(context, out.status, strcmp(path, "-") == 0 ? "standard output" : path);
}
