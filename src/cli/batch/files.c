#include "cli/batch/files.h"

#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* How a whole file of each format that is slow to make again ends. */
static const char *last_bytes_of(mazeimg_format format)
{
    switch (format) {
    case MAZEIMG_FORMAT_PDF: return "%%EOF\n";
    case MAZEIMG_FORMAT_ROUTE:
    case MAZEIMG_FORMAT_PNG: return "IEND\xAE\x42\x60\x82";
    case MAZEIMG_FORMAT_JPEG: return "\xFF\xD9";
    case MAZEIMG_FORMAT_GIF: return ";";
    case MAZEIMG_FORMAT_SVG: return "</svg>\n";
    default: return NULL;
    }
}

static bool ends_with(const char *path, off_t size, const char *ending)
{
    char tail[16];
    const size_t length = strlen(ending);
    const int file = open(path, O_RDONLY | O_CLOEXEC, 0);
    const bool does = file >= 0 &&
                      pread(file, tail, length, size - (off_t)length) == (ssize_t)length &&
                      memcmp(tail, ending, length) == 0;
    if (file >= 0) close(file);
    return does;
}

/* A batch's files are not synced, so a crash can leave one empty or cut off. */
static bool is_whole(mazeimg_context *context, const batch_plan *plan, const batch_file *file,
                     const mazeimg_maze *maze, const char *path)
{
    struct stat facts;
    if (stat(path, &facts) != 0 || facts.st_size == 0) return false;
    if (last_bytes_of(file->format))
        return ends_with(path, facts.st_size, last_bytes_of(file->format));
    mazeimg_route *route = NULL;
    void *data = NULL;
    size_t size = 0;
    if (file->solved) mazeimg_maze_solve(context, maze, NULL, &route);
    const bool is_known = !mazeimg_maze_save_memory(context, maze, route, plan->chosen.style,
                                                    file->format, &data, &size);
    mazeimg_route_free(route);
    free(data);
    return is_known && (size_t)facts.st_size >= size;
}

mazeimg_status write_batch_files(mazeimg_context *context, const batch_plan *plan,
                                 const mazeimg_recipe *recipe, const mazeimg_maze *maze,
                                 uint64_t index, bool trusted)
{
    mazeimg_route *route = NULL;
    mazeimg_status status = MAZEIMG_OK;
    for (const batch_file *file = plan->files;
         status == MAZEIMG_OK && file < plan->files + plan->file_count; file++) {
        char path[PATH_MAX + 64]; /* the folder exists, so its name is under PATH_MAX */
        snprintf(path, sizeof path, "%s/" FILE_NAME, plan->folder, index, file->ending);
        if (trusted && is_whole(context, plan, file, maze, path)) continue;
        if (file->solved && !route) status = mazeimg_maze_solve(context, maze, NULL, &route);
        if (status != MAZEIMG_OK) break;
        status = file->format == MAZEIMG_FORMAT_GIF
                     ? mazeimg_recipe_animate(context, recipe, NULL, plan->chosen.style, NULL, path,
                                              NULL, 0)
                     : mazeimg_maze_save(context, maze, file->solved ? route : NULL,
                                         plan->chosen.style, path, file->format);
    }
    mazeimg_route_free(route);
    return status;
}
