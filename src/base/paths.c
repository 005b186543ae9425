#include "base/paths.h"

#include <errno.h>
#include <limits.h>
#include <string.h>
#include <sys/stat.h>

bool is_standard_output(const char *path)
{
    return strcmp(path, "-") == 0 || strcmp(path, "/dev/stdout") == 0 ||
           strcmp(path, "/dev/fd/1") == 0;
}

bool is_device_or_pipe(const char *path)
{
    struct stat facts;
    return stat(path, &facts) == 0 && (S_ISCHR(facts.st_mode) || S_ISFIFO(facts.st_mode));
}

/* Another process may be making the same folder, so what counts is that it is there afterwards. */
static bool make_folder(const char *path)
{
    if (mkdir(path, NEW_FOLDER_MODE) == 0) return true;
    const int cause = errno == EEXIST ? ENOTDIR : errno;
    struct stat facts;
    if (stat(path, &facts) == 0 && S_ISDIR(facts.st_mode)) return true;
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
