/* A pattern that is accepted gives each frame a whole name of its own. */
#include "movie/frame_names.h"
#include "target.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *pattern = text_of(data, size);
    frame_names names;
    if (parse_frame_pattern(NULL, pattern, &names) == MAZEIMG_OK) {
        char *first = strdup(frame_name(&names, 0));
        const char *last = frame_name(&names, INT32_MAX);
        insist(first && strcmp(first, last) != 0 && strstr(last, "2147483647"));
        insist(mazeimg_format_from_path(last) == MAZEIMG_FORMAT_PNG);
        free(first);
    }
    frame_names_release(&names);
    free(pattern);
    return 0;
}
