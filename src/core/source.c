#include "core/source.h"

#include <inttypes.h>
#include <string.h>

enum { HEAD_BYTES = 4096, BLOCK_BYTES = 1 << 16 };

static mazeimg_status read_block(mazeimg_context *context, source *input, size_t wanted)
{
    byte_list *content = &input->content;
    uint8_t *items = array_reserve(content->items, &content->capacity, content->count + wanted, 1);
    if (!items) return out_of_memory(context);
    content->items = items;
    size_t size = wanted;
    const mazeimg_status status = input->fetch(context, input, items + content->count, &size);
    content->count += size;
    input->has_ended = size < wanted;
    return status;
}

static mazeimg_status fetch_from_memory(mazeimg_context *context, source *input, uint8_t *to,
                                        size_t *size)
{
    (void)context;
    const bytes next = bytes_slice(input->memory, input->content.count, *size);
    if (next.size) memcpy(to, next.data, next.size);
    *size = next.size;
    return MAZEIMG_OK;
}

mazeimg_status source_read_head(mazeimg_context *context, source *input)
{
    return read_block(context, input, HEAD_BYTES);
}

mazeimg_status open_memory(mazeimg_context *context, source *input, bytes memory)
{
    *input = (source){.name = input->own_name.text, .fetch = fetch_from_memory, .memory = memory};
    input->own_name = spell(context, MAZEIMG_TERM_SOURCE, "memory", NULL);
    return source_read_head(context, input);
}

mazeimg_status source_read_all(mazeimg_context *context, source *input, uint64_t most)
{
    mazeimg_status status = MAZEIMG_OK;
    while (status == MAZEIMG_OK && input->content.count <= most && !input->has_ended)
        status = read_block(context, input, BLOCK_BYTES);
    if (status == MAZEIMG_OK && input->content.count > most)
        return FAIL(context, MAZEIMG_TOO_LARGE, "the file is over the limit of %" PRIu64 " bytes",
                    most);
    return status;
}

void source_close(source *input)
{
    if (input->file) input->close(input->file);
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
