#include "base/paths.h"

#include <dirent.h>
#include <errno.h>
#include <limits.h>
#include <sys/stat.h>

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
