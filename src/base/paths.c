#include "base/paths.h"

#include <dirent.h>
#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

file_kind kind_of_file(const char *path)
{
    struct stat facts;
    if (strcmp(path, "-") == 0 || lstat(path, &facts) != 0) return NO_FILE;
    if (stat(path, &facts) != 0) return OTHER_FILE;
    if (S_ISREG(facts.st_mode)) return REGULAR_FILE;
    if (S_ISDIR(facts.st_mode)) return FOLDER;
    return S_ISCHR(facts.st_mode) || S_ISFIFO(facts.st_mode) ? DEVICE_OR_PIPE : OTHER_FILE;
}

bool is_same_file(const char *path, const char *other)
{
    struct stat a, b;
    return stat(path, &a) == 0 && stat(other, &b) == 0 && a.st_dev == b.st_dev &&
           a.st_ino == b.st_ino;
}

bool visit_folder(const char *path, bool (*visit)(void *user, const char *name), void *user)
{
    DIR *folder = opendir(path);
    if (!folder) return false;
    for (const struct dirent *entry; (entry = readdir(folder));)
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0 &&
            !visit(user, entry->d_name))
            break;
    closedir(folder);
    return true;
}

/* Another process may be making the same folder, so what counts is that it is there afterwards. */
static bool make_folder(const char *path)
{
    if (mkdir(path, NEW_FOLDER_MODE) == 0) return true;
    const int cause = errno == EEXIST ? ENOTDIR : errno;
    if (kind_of_file(path) == FOLDER) return true;
    errno = cause;
    return false;
}

bool make_folders(const char *path)
{
    char partial[PATH_MAX];
    for (size_t length = 1; length < strlen(path) && length < sizeof partial; length++) {
        if (path[length] != '/') continue;
        memcpy(partial, path, length);
        partial[length] = '\0';
        if (!make_folder(partial)) return false;
    }
    return make_folder(path);
}

static size_t folder_length(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? (size_t)(slash + 1 - path) : 0;
}

char *name_behind(const char *path)
{
    char link[PATH_MAX];
    const ssize_t length = readlink(path, link, sizeof link);
    if (length <= 0) return strdup(path);
    if (access(path, F_OK) == 0) return realpath(path, NULL);
    const size_t capacity = strlen(path) + (size_t)length + 1;
    char *name = malloc(capacity);
    if (name)
        snprintf(name, capacity, "%.*s%.*s", link[0] == '/' ? 0 : (int)folder_length(path), path,
                 (int)length, link);
    return name;
}

/* In a folder such as /tmp, a file is replaced only by its owner or the folder's. */
static bool may_rename_onto(const char *path, const char *folder)
{
    struct stat file, place;
    const uid_t self = geteuid();
    if (access(folder, W_OK | X_OK) != 0) return false;
    if (stat(path, &file) != 0 || stat(folder, &place) != 0 || !(place.st_mode & S_ISVTX))
        return true;
    errno = EPERM;
    return self == 0 || self == file.st_uid || self == place.st_uid;
}

bool may_write(const char *path)
{
    const file_kind kind = kind_of_file(path);
    if (is_standard_output(path) || kind == DEVICE_OR_PIPE) return true;
    errno = EISDIR;
    if (kind == FOLDER || (access(path, W_OK) != 0 && errno != ENOENT)) return false;
    char *target = name_behind(path);
    if (!target) return false;
    target[folder_length(target)] = '\0';
    const bool may = may_rename_onto(path, *target ? target : ".");
    free(target);
    return may;
}

const char *why_not_written(int cause)
{
    return cause == ENOENT   ? "its folder does not exist"
           : cause == EISDIR ? "it is a folder"
                             : strerror(cause);
}

bool free_backup_name(const char *path, char backup[BACKUP_NAME_CAPACITY])
{
    char older[BACKUP_NAME_CAPACITY + 16];
    snprintf(backup, BACKUP_NAME_CAPACITY, "%s~", path);
    if (kind_of_file(backup) == NO_FILE) return true;
    unsigned number = 0;
    do
        snprintf(older, sizeof older, "%s%u", backup, ++number);
    while (kind_of_file(older) != NO_FILE);
    return rename(backup, older) == 0;
}

static char *append_number(char *to, unsigned long number)
{
    unsigned long unit = 1;
    while (number / unit >= 10)
        unit *= 10;
    for (; unit; unit /= 10)
        *to++ = (char)('0' + number / unit % 10);
    return to;
}

void name_temporary(char *name, const char *path, unsigned number)
{
    memcpy(name, path, folder_length(path));
    name = stpcpy(name + folder_length(path), TEMPORARY_PREFIX);
    name = stpcpy(append_number(name, (unsigned long)getpid()), "-");
    stpcpy(append_number(name, number), ".tmp");
}
