#include "image/load.h"

#include "core/files.h"

static mazeimg_status load(mazeimg_context *context, provenance from, image **picture)
{
    *picture = NULL;
    source input;
    mazeimg_status status = source_open(context, &input, from);
    if (status == MAZEIMG_OK) status = load_picture(context, &input, picture);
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
