#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "core/context.h"

enum { NEW_FOLDER_MODE = 0777 };

/* Another process may be making the same folder, so what counts is that it is there afterwards. */
static bool make_one(const char *path)
{
    if (mkdir(path, NEW_FOLDER_MODE) == 0) return true;
    const int cause = errno == EEXIST ? ENOTDIR : errno;
    struct stat facts;
    if (stat(path, &facts) == 0 && S_ISDIR(facts.st_mode)) return true;
    errno = cause;
    return false;
}

mazeimg_status mazeimg_make_folder(mazeimg_context *context, const char *path)
{
    char *partial = strdup(path);
    if (!partial) return out_of_memory(context);
    bool made = true;
    for (char *slash = partial; made && *slash && (slash = strchr(slash + 1, '/'));) {
        *slash = '\0';
        made = make_one(partial);
        *slash = '/';
    }
    made = made && make_one(path);
    if (!made) set_message(context, "%s: the folder cannot be made: %s", path, strerror(errno));
    free(partial);
    return made ? MAZEIMG_OK : MAZEIMG_CANNOT_WRITE;
}
