#include "core/source.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>

enum { HEAD_BYTES = 4096, BLOCK_BYTES = 1 << 16 };

static mazeimg_status cannot_read(mazeimg_context *context)
{
    if (errno == ENOMEM) return out_of_memory(context);
    return FAIL(context, MAZEIMG_BAD_INPUT, "cannot be read: %s",
                errno == EISDIR ? "it is a folder" : strerror(errno));
}

static mazeimg_status read_block(mazeimg_context *context, source *input, size_t size)
{
    byte_list *content = &input->content;
    uint8_t *items = array_reserve(content->items, &content->capacity, content->count + size, 1);
    if (!items) return out_of_memory(context);
    content->items = items;
    content->count += fread(items + content->count, 1, size, input->file);
    return ferror(input->file) ? cannot_read(context) : MAZEIMG_OK;
}

mazeimg_status source_open(mazeimg_context *context, source *input, provenance from)
{
    if (!from.path) {
        void *data = (void *)(from.memory.size ? from.memory.data : (const uint8_t *)"");
        *input = (source){.name = "(memory)", .file = fmemopen(data, from.memory.size, "r")};
    } else if (strcmp(from.path, "-") == 0) {
        *input = (source){.name = "standard input", .file = stdin};
    } else {
        *input = (source){.name = from.path, .file = fopen(from.path, "rb")};
    }
    return input->file ? read_block(context, input, HEAD_BYTES) : cannot_read(context);
}

mazeimg_status source_read_all(mazeimg_context *context, source *input, uint64_t most)
{
    mazeimg_status status = MAZEIMG_OK;
    while (status == MAZEIMG_OK && input->content.count <= most && !feof(input->file))
        status = read_block(context, input, BLOCK_BYTES);
    if (status == MAZEIMG_OK && input->content.count > most)
        return FAIL(context, MAZEIMG_TOO_LARGE, "the file is over the limit of %" PRIu64 " bytes",
                    most);
    return status;
}

void source_close(source *input)
{
    if (input->file && input->file != stdin) fclose(input->file);
    free(input->content.items);
    *input = (source){0};
}

bool bytes_match(bytes content, size_t at, const char *text)
{
    const size_t length = strlen(text);
    return at <= content.size && length <= content.size - at &&
           memcmp(content.data + at, text, length) == 0;
}

static uint32_t byte_at(bytes content, size_t at)
{
    return at < content.size ? content.data[at] : 0;
}

uint32_t bytes_big_endian(bytes content, size_t at, size_t length)
{
    uint32_t value = 0;
    for (size_t i = 0; i < length; i++)
        value = value << 8 | byte_at(content, at + i);
    return value;
}

uint32_t bytes_little_endian(bytes content, size_t at, size_t length)
{
    uint32_t value = 0;
    for (size_t i = length; i-- > 0;)
        value = value << 8 | byte_at(content, at + i);
    return value;
}

bytes bytes_slice(bytes content, size_t at, size_t length)
{
    if (at >= content.size) return (bytes){content.data, 0};
    return (bytes){content.data + at, min_size(length, content.size - at)};
}
