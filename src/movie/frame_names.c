#include "movie/frame_names.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/paths.h"
#include "core/numbers.h"

enum { MOST_DIGITS = 9 };

/* Copies up to the first % that is not doubled, and returns that. */
static const char *copy_literal(char *to, const char *from)
{
    for (; *from && (*from != '%' || from[1] == '%'); from++) {
        *to++ = *from;
        from += *from == '%';
    }
    *to = '\0';
    return from;
}

mazeimg_status parse_frame_pattern(mazeimg_context *context, const char *pattern,
                                   frame_names *names)
{
    const size_t capacity = strlen(pattern) + MOST_DIGITS + 2;
    *names = (frame_names){malloc(capacity), malloc(capacity), 1, malloc(capacity), capacity};
    if (!names->before || !names->after || !names->name) return out_of_memory(context);
    const char *rest = copy_literal(names->before, pattern);
    const bool padded = rest[0] && rest[1] == '0' && rest[2] >= '1' && rest[2] <= '0' + MOST_DIGITS;
    if (padded) names->digits = rest[2] - '0';
    if (*rest) rest += padded ? 3 : 1;
    if (*rest == 'd' && !*copy_literal(names->after, rest + 1) && !strchr(names->after, '/') &&
        mazeimg_format_from_path(names->after) == MAZEIMG_FORMAT_PNG)
        return MAZEIMG_OK;
    return FAIL(context, MAZEIMG_BAD_ARGUMENT,
                "%s: an animation is NAME.gif, or PNG frames with one %%d or %%04d in their name, "
                "such as frames/%%04d.png",
                pattern);
}

void frame_names_release(frame_names *names)
{
    free(names->before);
    free(names->after);
    free(names->name);
    *names = (frame_names){0};
}

const char *frame_name(frame_names *names, int32_t frame)
{
    snprintf(names->name, names->capacity, "%s%0*d%s", names->before, names->digits, frame,
             names->after);
    return names->name;
}

/* -1 for a file that is not one of the frames. `stem` is where a name starts after its folder. */
static int32_t number_of(frame_names *names, size_t stem, const char *file)
{
    const size_t length = strlen(names->before + stem);
    if (strncmp(file, names->before + stem, length) != 0) return -1;
    const long number = strtol(file + length, NULL, 10);
    if (number < 0 || number > INT32_MAX) return -1;
    return strcmp(frame_name(names, (int32_t)number) + stem, file) == 0 ? (int32_t)number : -1;
}

typedef struct {
    frame_names *names;
    size_t stem;
    int32_t count, stale, first_stale;
    const char *input;
    bool replaces_input;
} inspection;

static bool inspect_file(void *user, const char *file)
{
    inspection *found = user;
    const int32_t number = number_of(found->names, found->stem, file);
    if (number >= found->count) {
        found->stale++;
        found->first_stale = min_int(number, found->first_stale);
    } else if (number >= 0 && found->input) {
        found->replaces_input = is_same_file(found->names->name, found->input);
    }
    return !found->replaces_input;
}

static mazeimg_status inspect_folder(mazeimg_context *context, const char *folder, inspection found)
{
    visit_folder(folder, inspect_file, &found);
    if (found.replaces_input)
        return FAIL(context, MAZEIMG_BAD_ARGUMENT,
                    "%s: this frame would replace the input; choose another name",
                    found.names->name);
    if (found.stale)
        warn(context, "stale_frames",
             "%d later frame%s from %s on, left by an earlier run, would be taken for part of this "
             "one",
             found.stale, found.stale == 1 ? "" : "s", frame_name(found.names, found.first_stale));
    return MAZEIMG_OK;
}

mazeimg_status prepare_frame_folder(mazeimg_context *context, frame_names *names, int32_t count,
                                    const char *input)
{
    const char *slash = strrchr(names->before, '/');
    const size_t stem = slash ? (size_t)(slash + 1 - names->before) : 0;
    char *path = slash ? strndup(names->before, stem) : strdup(".");
    mazeimg_status status = status_of_allocation(context, path != NULL);
    if (path && !make_folders(path))
        status = FAIL(context, MAZEIMG_CANNOT_WRITE, "%s: the folder cannot be made: %s", path,
                      strerror(errno));
    if (status == MAZEIMG_OK)
        status = inspect_folder(context, path,
                                (inspection){names, stem, count, 0, INT32_MAX, input, false});
    free(path);
    return status;
}
