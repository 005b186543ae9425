/* What the library and the program both ask of the file system. Nothing here knows of mazes. */
#ifndef BASE_PATHS_H
#define BASE_PATHS_H

#include <stdbool.h>

enum { NEW_FILE_MODE = 0666, NEW_FOLDER_MODE = 0777 }; /* less the umask */

/* "-", or another name for it. */
bool is_standard_output(const char *path);
bool is_device_or_pipe(const char *path);

/* Creates a folder and those above it, as far as they are missing. Sets errno if it fails. */
bool make_folders(const char *path);

#endif
