/* Stands in for base/paths.c and core/files.c where there is no file system. */
#include "core/files.h"

#include <errno.h>

#define NO_FILES "this build of the library has no files; use the calls for memory"

file_kind kind_of_file(const char *path)
{
    (void)path;
    return NO_FILE;
}

bool is_same_file(const char *path, const char *other)
{
    (void)path, (void)other;
    return false;
}

bool make_folders(const char *path)
{
    (void)path;
    errno = ENOSYS;
    return false;
}

bool visit_folder(const char *path, bool (*visit)(void *user, const char *name), void *user)
{
    (void)visit, (void)user;
    return make_folders(path);
}

mazeimg_status open_file(mazeimg_context *context, source *input, const char *path)
{
    *input = (source){.name = path};
    return FAIL(context, MAZEIMG_BAD_INPUT, NO_FILES);
}

mazeimg_status check_destination(mazeimg_context *context, const char *path)
{
    return path ? FAIL(context, MAZEIMG_CANNOT_WRITE, "%s: " NO_FILES, path) : MAZEIMG_OK;
}

mazeimg_status write_file(mazeimg_context *context, const char *path, bool keeps_backup,
                          sink_writer *writer, const void *subject)
{
    (void)keeps_backup, (void)writer, (void)subject;
    return check_destination(context, path);
}
