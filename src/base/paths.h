/* What the library and the program both ask of the file system. Nothing here knows of mazes. */
#ifndef BASE_PATHS_H
#define BASE_PATHS_H

#include <stdbool.h>
#include <string.h>

enum { NEW_FILE_MODE = 0666, NEW_FOLDER_MODE = 0777 }; /* less the umask */

/* "-", or another name for it. */
static inline bool is_standard_output(const char *path)
{
    return strcmp(path, "-") == 0 || strcmp(path, "/dev/stdout") == 0 ||
           strcmp(path, "/dev/fd/1") == 0;
}

/* A link counts as what it leads to, or as OTHER_FILE if that is nothing. "-" is NO_FILE. */
typedef enum { NO_FILE, REGULAR_FILE, FOLDER, DEVICE_OR_PIPE, OTHER_FILE } file_kind;
file_kind kind_of_file(const char *path);

static inline bool is_device_or_pipe(const char *path)
{
    return kind_of_file(path) == DEVICE_OR_PIPE;
}

bool is_same_file(const char *path, const char *other);

/* Calls `visit` with each name in a folder until it returns false. Returns false, and sets errno,
 * if the folder cannot be opened. */
bool visit_folder(const char *path, bool (*visit)(void *user, const char *name), void *user);

/* Creates a folder and those above it, as far as they are missing. Sets errno if it fails. */
bool make_folders(const char *path);

/* The file that a path leads to, which need not exist yet, for the caller to free. */
char *name_behind(const char *path);

/* Whether a file can be written there, or replaced. Sets errno if not. */
bool may_write(const char *path);
const char *why_not_written(int cause);

/* Gives PATH~. An earlier backup may be the only copy of something too, so it first moves on to
 * PATH~1 and so on. Sets errno if that fails. */
enum { BACKUP_NAME_CAPACITY = 4096 + 2 };
#define BACKUP_KEPT "the file that was there is kept as %s"
bool free_backup_name(const char *path, char backup[BACKUP_NAME_CAPACITY]);

/* A file is written in its own folder under one of this process's temporary names, of which each
 * thread needs one. `name` has room for the path and the capacity. Fit for a signal handler. */
enum { TEMPORARY_NAMES = 1024, TEMPORARY_NAME_CAPACITY = 64 };
#define TEMPORARY_PREFIX ".mazeimg-" /* and then the process's number */
void name_temporary(char *name, const char *path, unsigned number);

#endif
