#include "image/load.h"

#include "core/files.h"
#include "image/typed.h"

static mazeimg_status load_any(mazeimg_context *context, source *input, image **picture)
{
    if (looks_like_picture(source_bytes(input)) || !starts_as_text(input))
        return load_picture(context, input, picture);
    const mazeimg_status status = read_maze_text(context, input);
    if (status != MAZEIMG_OK) return status;
    return looks_typed(source_text(input)) ? load_typed(context, source_text(input), picture)
                                           : load_picture(context, input, picture);
}

static mazeimg_status load(mazeimg_context *context, provenance from, image **picture)
{
    *picture = NULL;
    source input;
    mazeimg_status status = source_open(context, &input, from);
    if (status == MAZEIMG_OK) status = load_any(context, &input, picture);
    blame(context, status, input.name);
    source_close(&input);
    return status;
}

mazeimg_status mazeimg_picture_load(mazeimg_context *context, const char *path,
                                    mazeimg_picture **picture)
{
    return load(context, (provenance){.path = path}, picture);
}

mazeimg_status mazeimg_picture_load_memory(mazeimg_context *context, const void *data, size_t size,
                                           mazeimg_picture **picture)
{
    return load(context, (provenance){.memory = {data, size}}, picture);
}
